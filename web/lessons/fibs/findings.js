// What the table of totals says about a packet, in words.

import { html } from "../../vendor/preact.js";
import { withSymbols } from "../../cards/card.js";
import { Words } from "../../cards/text.js";
import { count, thousands } from "../../core/words.js";
import { Line, Reading } from "../parts/chapter.js";
import { added } from "./packet.js";

/** @typedef {import("./packet.js").Check} Check */

const MOST_COLLISIONS = 6;
const MOST_HANDS = 4;

/** @param {{ check: Check, collision: import("./packet.js").Collision }} props */
function Collision({ check, collision: { total, hands, hand_count, suits_only, complements } }) {
  const write = (/** @type {string[]} */ hand) =>
    check.values.length > new Set(check.values).size
      ? withSymbols(hand.join(" + "))
      : added(check, hand);
  const notes = [
    hand_count > MOST_HANDS && `and ${thousands(hand_count - MOST_HANDS)} more`,
    suits_only && "only the suits differ",
    complements && "the two hands split the packet in half",
  ].filter(Boolean);
  return html`
    <li>
      <b>${total}</b> = <${Words} text=${hands.slice(0, MOST_HANDS).map(write).join(" = ")} />
      ${notes.length > 0 && html`<span class="muted"> (${notes.join("; ")})</span>`}
    </li>
  `;
}

/** @param {Check} check */
function aboutShortcut(check) {
  const error = check.shortcut_error;
  if (!error) return "The shortcut finds every hand.";
  const working = error.working.sentences.join(" ");
  return `But the shortcut goes wrong at ${error.total} = ${added(check, error.hand)}, so you would need a crib. ${working}`;
}

/** @param {{ check: Check, brief?: boolean }} props `brief` leaves out the shortcut and the odds */
export function Findings({ check, brief = false }) {
  const { unique, values_unique, hand_count, totals, collisions, collision_count, chance } = check;
  const tally = `${count(hand_count, "hand")}, ${count(totals.length, "different total")}`;
  if (unique) {
    return html`
      <${Reading} tone="good">
        <p class="headline">${tally}: no collision.</p>
        ${!brief && html`<${Line} text=${aboutShortcut(check)} />`}
      <//>
    `;
  }
  const unlisted = collision_count - MOST_COLLISIONS;
  return html`
    <${Reading} tone=${values_unique ? "warn" : "bad"}>
      <p class="headline">${tally}: ${count(collision_count, "collision")}.</p>
      ${values_unique && html`<p>Every total settles the values, but not always the suits.</p>`}
      <ul class="collisions">
        ${collisions.slice(0, MOST_COLLISIONS).map((collision) => html`<${Collision} check=${check} collision=${collision} />`)}
        ${unlisted > 0 && html`<li class="muted">and ${thousands(unlisted)} more</li>`}
      </ul>
      ${!brief && chance && html`<p>The best possible guesser is right <b>${chance}</b> of the time.</p>`}
    <//>
  `;
}
