// A way in which a trick goes wrong, played on the table.

import { html, useState } from "../vendor/preact.js";
import { Words } from "../cards/text.js";
import { sentence } from "../core/words.js";
import { Replay } from "../table/replay.js";
import { Segmented } from "../widgets/controls.js";

const RUNS = [
  [0, "One run"],
  [1, "The other"],
];

/**
 * @param {object} props
 * @param {import("../core/reports.js").Trick} props.trick
 * @param {import("../core/reports.js").Counterexample} props.counterexample
 * @param {(line: number | undefined) => void} [props.onLine]
 */
export function Counterexample({ trick, counterexample: { reason, replay }, onLine }) {
  const [which, setWhich] = useState(0);
  return html`
    <section class="stack counterexample">
      <h2>See it go wrong</h2>
      <p><${Words} text=${sentence(reason)} /></p>
      ${replay.length > 1 && html`<${Segmented} bare label="Which run" options=${RUNS} value=${which} onChange=${setWhich} />`}
      <${Replay} trick=${trick} choices=${replay[which] ?? replay[0]} onLine=${onLine} xray compact autoplay />
    </section>
  `;
}
