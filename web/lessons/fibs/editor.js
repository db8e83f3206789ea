// Any packet under any rules, with its collisions lit as it is edited.

import { html, useState } from "../../vendor/preact.js";
import { useCall } from "../../core/api.js";
import { link } from "../../core/router.js";
import { Segmented, Switch, TextField } from "../../widgets/controls.js";
import { Pending } from "../../widgets/notices.js";
import { Chapter, shown } from "../parts/chapter.js";
import { Decoder, TotalChoice } from "./decoder.js";
import { Findings } from "./findings.js";
import { Ranks } from "./ranks.js";
import { Totals } from "./totals.js";

/** @typedef {{ packet: string, take: number | string, repeats: boolean }} Rules */

const USUAL = { packet: "1 2 3 5 8 13", take: 2, repeats: false };
const TAKES = [2, 3, 4, "any"].map((take) => [take, take]);

/** @type {[string, Partial<Rules>][]} */
const EXAMPLES = [
  ["Little Fibs", {}],
  ["Longer", { packet: "1 2 3 5 8 13 21 34 55" }],
  ["1 2 3 4", { packet: "1 2 3 4" }],
  ["1 2 4 6 10", { packet: "1 2 4 6 10" }],
  ["No shortcut", { packet: "1 2 3 7 10 13" }],
  ["A card twice", { repeats: true }],
  ["Two fives", { packet: "AC 5H 5S KD" }],
  ["Doubling", { packet: "1 2 4 8", take: "any" }],
];

const TEXT = `
  Press a card to put it in or take it out. Collisions light up as you go.

  Rows that never meet are one way to avoid collisions, but not the only way. Rows may overlap and
  still miss each other. Then the trick works, though the shortcut may not.

  The rules matter too. Nobody can take one card twice, so 1 + 3 = 2 + 2 is no collision, unless you
  allow *repeats*. And with two cards of one value, a total may settle the values but not the suits.`;

/** @param {import("../../trick/index.js").TabProps} props */
export function Editor({ trick: { name, set } }) {
  const [rules, setRules] = useState(
    /** @type {Rules} */ ({
      ...USUAL,
      packet: set.cards ?? USUAL.packet,
      take: Number(set.take) || USUAL.take,
    }),
  );
  const [total, setTotal] = useState(17);
  const call = useCall("sums/check", rules);
  /** @type {import("./packet.js").Check | undefined} */
  const check = shown(call);
  const change = (/** @type {Partial<Rules>} */ more) => setRules({ ...rules, ...more });
  // Plain numbers need no server to read them, so quick presses are never lost.
  const values = /^[\d ]*$/.test(rules.packet)
    ? (rules.packet.match(/\d+/g) ?? []).map(Number)
    : (check?.values ?? []);
  const tries = EXAMPLES.map(([label, more]) => [label, () => setRules({ ...USUAL, ...more })]);

  return html`
    <${Chapter} title="Make your own packet" text=${TEXT} tries=${tries}>
      <${Ranks} values=${values} check=${check} onChange=${(/** @type {number[]} */ next) => change({ packet: next.join(" ") })} />
      <div class="knobs">
        <${TextField} label="Or type any cards" value=${rules.packet} onChange=${(/** @type {string} */ packet) => change({ packet })} />
        <${Segmented} label="Cards taken" options=${TAKES} value=${rules.take} onChange=${(/** @type {number} */ take) => change({ take })} />
        <${Switch} label="Allow repeats" value=${rules.repeats} onChange=${(/** @type {boolean} */ repeats) => change({ repeats })} />
      </div>
      ${
        check
          ? html`
            <div class="panel"><${Totals} check=${check} /></div>
            <${Findings} check=${check} />
            <details>
              <summary>Decode a total with this packet</summary>
              <div class="stack">
                <${TotalChoice} check=${check} total=${total} onTotal=${setTotal} />
                <${Decoder} check=${check} total=${total} cards />
              </div>
            </details>
            ${
              check.unique &&
              !check.repeats &&
              check.take !== "any" &&
              html`<p><a href=${link(["trick", name], { cards: check.packet.join(" "), take: String(check.take) })}>Perform the trick with this packet</a></p>`
            }
          `
          : html`<${Pending} call=${call} />`
      }
    <//>
  `;
}
