// The trick's reading of a total beside Zeckendorf's.

import { html, useState } from "../../vendor/preact.js";
import { useCall } from "../../core/api.js";
import { Pending } from "../../widgets/notices.js";
import { Chapter, Reading, shown } from "../parts/chapter.js";
import { Blocks } from "./blocks.js";
import { TotalChoice } from "./decoder.js";
import { valuesOf } from "./packet.js";

const TEXT = `
  You may have met *Zeckendorf's theorem*: every positive whole number is a sum of different
  Fibonacci numbers in exactly one way, if no two of them may be neighbours.

  It sounds like the reason for the trick, and it is not. Zeckendorf takes as many terms as he needs,
  and forbids neighbours. The trick takes exactly two, and neighbours are welcome.

  !Each reading is the only one under its own rules, and the rules differ.`;

/** @param {{ title: string, rules: string, total: number, terms: number[], scale: number }} props */
const Side = ({ title, rules, total, terms, scale }) => html`
  <div class="panel stack">
    <div><h3>${title}</h3><p class="muted small">${rules}</p></div>
    <p class="big-sum">${terms.length ? `${total} = ${terms.join(" + ")}` : `${total}: no hand`}</p>
    <${Blocks} terms=${terms} over=${terms.length ? 0 : total} scale=${scale} />
  </div>
`;

export function Zeckendorf() {
  const [said, setSaid] = useState(13);
  const checking = useCall("sums/check", {});
  const call = useCall("sums/decode", { total: said });
  /** @type {import("./packet.js").Check | undefined} */
  const check = shown(checking);
  /** @type {import("./packet.js").Decoding | undefined} */
  const decoding = shown(call);
  if (!check || !decoding) return html`<${Pending} call=${check ? call : checking} />`;

  const { total, hands, zeckendorf, zeckendorf_agrees: agrees } = decoding;
  const sides = { total, scale: Math.max(...check.totals) };
  const remark = agrees
    ? "The readings agree: two terms, and they are not neighbours."
    : hands.length
      ? "The readings differ: the two cards are neighbours, which Zeckendorf forbids."
      : `The readings differ: Zeckendorf uses ${zeckendorf.length} terms, and no two cards will do.`;
  return html`
    <${Chapter} title="Not Zeckendorf's theorem" text=${TEXT} tries=${[13, 10, 12].map((number) => [`A total of ${number}`, () => setSaid(number)])}>
      <${TotalChoice} check=${check} total=${said} onTotal=${setSaid} />
      <div class="halves">
        <${Side} title="Little Fibs" rules="Exactly two terms; neighbours allowed" ...${sides} terms=${valuesOf(check, hands[0] ?? []).toReversed()} />
        <${Side} title="Zeckendorf" rules="Any number of terms; no neighbours" ...${sides} terms=${zeckendorf.toReversed()} />
      </div>
      <${Reading} tone=${agrees ? "good" : "warn"}>${remark}<//>
    <//>
  `;
}
