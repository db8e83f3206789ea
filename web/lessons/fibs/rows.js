// The proof, one row of the table at a time.

import { html, useState } from "../../vendor/preact.js";
import { useCall } from "../../core/api.js";
import { Segmented } from "../../widgets/controls.js";
import { Pending } from "../../widgets/notices.js";
import { Chapter, Line, Reading, shown } from "../parts/chapter.js";
import { StepControls, useSteps } from "../parts/steps.js";
import { added } from "./packet.js";
import { Totals } from "./totals.js";

const PACKETS = [
  ["1 2 3 5 8 13", "Six cards"],
  ["1 2 3 5 8 13 21", "Add 21"],
  ["1 2 3 5 8 13 21 34", "And 34"],
];

const TEXT = `
  Sort the hands into *rows* by their higher card, and stand each hand over its total.

  Inside a row nothing can collide: the higher card is the same, and its partners all differ. So
  the only danger is that two rows overlap. Step through, and watch the gold line.

  Each value is the sum of the two before it: these are *Fibonacci numbers*. A row ends with the two
  biggest cards so far, which add up to the next card. The next row starts with that card and the
  ace: just one more.

  !Every row starts above the end of the row before, however long the packet grows.`;

export function Rows() {
  const [packet, setPacket] = useState(PACKETS[0][0]);
  const call = useCall("sums/check", { packet });
  /** @type {import("./packet.js").Check | undefined} */
  const check = shown(call);
  const steps = useSteps((check?.rows.length ?? 1) - 1, 2200);
  if (!check) return html`<${Pending} call=${call} />`;

  const row = check.rows[steps.at];
  const done = steps.at === steps.last && check.unique;
  return html`
    <${Chapter} title="The rows never meet" text=${TEXT}>
      <div class="panel"><${Totals} check=${check} rows=${steps.at + 1} /></div>
      <${StepControls} steps=${steps} next="Next row" label="Rows shown" />
      <${Reading} tone=${done ? "good" : undefined}>
        <p class="sums-in-row">${row.hands.map((hand) => html`<span>${added(check, hand.cards)} = <b>${hand.total}</b> </span>`)}</p>
        <${Line} text=${row.sentence} />
        ${done && html`<p><b>So all ${check.hand_count} totals differ, and each names its hand.</b></p>`}
      <//>
      <${Segmented} label="A longer packet, with number cards" options=${PACKETS} value=${packet} onChange=${setPacket} />
    <//>
  `;
}
