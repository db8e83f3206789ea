import { html } from "../vendor/preact.js";
import { Counterexample } from "../proof/counterexample.js";
import { Sweep } from "../proof/sweep.js";
import { Verdict, useProof } from "../proof/verdict.js";

/** @param {import("./panels.js").PanelProps} props */
export default function Prove({ trick, about, onSet, onLine }) {
  const proving = useProof(trick);
  const counterexample = proving.proof?.counterexample;
  return html`
    <${Verdict} proving=${proving} brief />
    ${counterexample && html`<${Counterexample} ...${{ trick, counterexample, onLine }} />`}
    <${Sweep} trick=${trick} parameters=${about.parameters} onSet=${onSet} />
  `;
}
