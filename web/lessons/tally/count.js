// A running count as the `tally` commands report it, and how it is shown.

import { html } from "../../vendor/preact.js";
import { suitOf } from "./group.js";

/**
 * @typedef {{ elements: number[], labels: string[], text: string }} Total
 * @typedef {{ card: string, adds: Total, total: Total, hints: string[] }} Step
 * @typedef {{ start: Total, steps: Step[], total: Total, whole: Total }} Count
 * @typedef {{ after: number, said: Total, actual: Total, right: boolean }} Checkpoint
 * @typedef {{ first: number, last: number, sentence: string }} Slip
 * @typedef {{ right: boolean, hidden: string, working: string, checkpoints: Checkpoint[], slip: Slip | null }} Marking
 * @typedef {Count & { counted: number, checkpoints: number[], example: string, question: string, marking: Marking }} Deal
 */

/** @param {Count} count @param {number} cards how many have been dealt */
export const totalAfter = ({ start, steps }, cards) => steps[cards - 1]?.total ?? start;

/** @param {{ total: Total }} props */
export const Dials = ({ total: { labels, text } }) => html`
  <span class="dials" role="img" aria-label=${text}>
    ${labels.map((label) => html`<b class=${suitOf(label)}>${label}</b>`)}
  </span>
`;
