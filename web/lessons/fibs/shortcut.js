// Naming the cards in the head: two of them, and then three or four.

import { html, useState } from "../../vendor/preact.js";
import { useCall } from "../../core/api.js";
import { Segmented } from "../../widgets/controls.js";
import { Pending } from "../../widgets/notices.js";
import { Chapter, shown } from "../parts/chapter.js";
import { Decoder, TotalChoice } from "./decoder.js";
import { Findings } from "./findings.js";
import { Totals } from "./totals.js";

/** @typedef {import("./packet.js").Check} Check */

export function Shortcut() {
  const [total, setTotal] = useState(11);
  const call = useCall("sums/check", {});
  /** @type {Check | undefined} */
  const check = shown(call);
  if (!check) return html`<${Pending} call=${call} />`;

  const text = `
    There is no table to learn. The rows never meet, so the total tells you its row, however
    many Fibonacci cards there are.

    !The higher card is the largest value strictly below the total. What is left is the other card.

    “Strictly” matters. The spectator holds two cards, so a total is never one card by itself.

    Checking is a job of its own. Only ${check.totals.length} totals can happen, and any other is a
    *slip*. If what is left is no card, name nothing: go over the rules, and ask for a recount.`;
  const tries = [
    ["13: is it the king?", () => setTotal(13)],
    ["3: is it the three?", () => setTotal(3)],
    ["12: a slip", () => setTotal(12)],
  ];
  return html`
    <${Chapter} title="One subtraction" text=${text} tries=${tries}>
      <${TotalChoice} check=${check} total=${total} onTotal=${setTotal} />
      <${Decoder} check=${check} total=${total} cards />
    <//>
  `;
}

export function MoreCards() {
  const [{ take, total }, setCase] = useState({ take: 3, total: 14 });
  const call = useCall("sums/check", { take });
  /** @type {Check | undefined} */
  const check = shown(call);
  if (!check) return html`<${Pending} call=${call} />`;

  const whole = check.values.reduce((sum, value) => sum + value);
  const text = `
    Let the spectator take three cards, and the trick very nearly survives. Find the one total
    where it does not.

    The cards left behind are the hand's *complement*. The whole packet makes ${whole}, so if a hand of
    three makes exactly half of that, its complement does too.

    You might expect four cards to be worse. But four cards leave a pair behind, and you know how
    to name a pair.

    !To name a big hand, name what was left behind.`;
  const tries = [
    ["Three cards make 16", () => setCase({ take: 3, total: 16 })],
    ["Four cards make 21", () => setCase({ take: 4, total: 21 })],
  ];
  return html`
    <${Chapter} title="Three fail, but four work" text=${text} tries=${tries}>
      <${Segmented} label="Cards taken" options=${[2, 3, 4].map((size) => [size, size])} value=${take}
        onChange=${(/** @type {number} */ size) => setCase({ take: size, total })} />
      <div class="panel"><${Totals} check=${check} mark=${total} /></div>
      <${Findings} check=${check} />
      <${TotalChoice} check=${check} total=${total} onTotal=${(/** @type {number} */ said) => setCase({ take, total: said })} />
      <${Decoder} check=${check} total=${total} />
    <//>
  `;
}
