// The opening chapters: the words, and a case small enough to check by hand.

import { html, useState } from "../../vendor/preact.js";
import { withSymbols } from "../../cards/card.js";
import { useCall } from "../../core/api.js";
import { Segmented } from "../../widgets/controls.js";
import { Pending } from "../../widgets/notices.js";
import { Chapter, Line, Reading, shown } from "../parts/chapter.js";
import { Findings } from "./findings.js";
import { Packet, added } from "./packet.js";
import { Totals } from "./totals.js";

/** @typedef {import("./packet.js").Check} Check */

export function Hands() {
  const call = useCall("sums/check", {});
  const [held, setHeld] = useState(/** @type {string[]} */ ([]));
  const [made, setMade] = useState(/** @type {import("./packet.js").Hand[]} */ ([]));
  /** @type {Check | undefined} */
  const check = shown(call);
  if (!check) return html`<${Pending} call=${call} />`;

  const hands = check.rows.flatMap((row) => row.hands);
  const handOf = (/** @type {string[]} */ cards) =>
    hands.find((hand) => hand.cards.every((card) => cards.includes(card)));
  const pick = (/** @type {string} */ card) => {
    const next = held.length === 1 ? (held[0] === card ? [] : [...held, card]) : [card];
    const hand = handOf(next);
    setHeld(next);
    if (hand && !made.includes(hand)) setMade([...made, hand]);
  };
  const hand = handOf(held);
  const text = `
    Six cards are shown, and their values agreed: the ace is 1, not 11, and the king is 13, not 10.
    Call these six the *packet*.

    A spectator mixes them and takes exactly two: their *hand*. They add the values and tell you
    only the *total*. You name both cards, suits and all.

    How can one number name two cards? Be the spectator. Take a few hands, and try to make the same
    total in two different ways.`;
  return html`
    <${Chapter} title="One number, two cards" text=${text} tries=${[["Show every hand", () => setMade(hands)]]}>
      <div class="felt baize">
        <${Packet} check=${check} raised=${held} onPick=${pick} />
        <p class="headline" role="status">
          ${hand ? `${added(check, hand.cards)} = ${hand.total}` : held.length ? "And one more." : "Pick any two cards."}
        </p>
      </div>
      <ul class="pigeonholes" aria-label="The hands taken so far">
        ${hands.map((other) =>
          made.includes(other)
            ? html`
              <li class=${other === hand ? "made fresh" : "made"}>
                <b>${other.total}</b><${Line} text=${withSymbols(other.cards.join(" "))} />
              </li>
            `
            : html`<li aria-hidden="true">?</li>`,
        )}
      </ul>
      ${
        made.length === hands.length
          ? html`<${Findings} check=${check} brief />`
          : html`<${Reading}>You have taken ${made.length} of the ${hands.length} possible hands.<//>`
      }
    <//>
  `;
}

export function SmallCase() {
  const [fourth, setFourth] = useState(4);
  const call = useCall("sums/check", { packet: `1 2 3 ${fourth}` });
  /** @type {Check | undefined} */
  const check = shown(call);
  const text = `
    Start with just an ace, a two and a three. You can check these in your head: 1 + 2, 1 + 3 and
    2 + 3 are all different.

    Now add a fourth card. The obvious one is a four, but see what happens. When two hands share a
    total, that is a *collision*, and you would have to guess.

    What is the smallest fourth card that causes none? Look at its lowest total, the one with the
    ace.

    !The trick works exactly when the packet has no collision.`;
  return html`
    <${Chapter} title="Build a packet of four" text=${text}>
      <${Segmented} label="The fourth card" value=${fourth} onChange=${setFourth}
        options=${[4, 5, 6, 7].map((value) => [value, value])} />
      ${
        check
          ? html`
            <div class="felt baize slim"><${Packet} check=${check} /></div>
            <div class="panel"><${Totals} check=${check} cover=${[10]} /></div>
            <${Findings} check=${check} brief />
          `
          : html`<${Pending} call=${call} />`
      }
    <//>
  `;
}
