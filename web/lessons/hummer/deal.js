// A handling of the three cards as `hummer/deal` reports it, and the words for its parts.

import { html } from "../../vendor/preact.js";
import { Index } from "../../cards/text.js";
import { Segmented } from "../../widgets/controls.js";

/**
 * @typedef {{ cycles: string, images: number[] }} Permutation
 * @typedef {{ name: string, sentence: string, places: string[], permutation: Permutation, so_far: Permutation }} Step
 * @typedef {{ side: string, place: number, shows: number, named: string, right: boolean }} Guess
 * @typedef {{ card: number, swap: Permutation, values: number[][], guesses: Guess[] }} Choice
 * @typedef {{ cases: { pickup: string, cuts: number, dealing: string }[], proved: boolean }} Solutions
 */

/**
 * @typedef {object} Deal
 * @property {string} pickup
 * @property {number} cuts
 * @property {string} dealing
 * @property {string} solution
 * @property {boolean} works
 * @property {Step[]} steps
 * @property {string} product
 * @property {string} convention
 * @property {Choice[]} choices
 */

/** The cards worth 1, 2 and 3. */
export const CARDS = ["AC", "2H", "3S"];
export const SIDES = ["left", "middle", "right"];
export const ORDERS = ["LMR", "LRM", "MLR", "MRL", "RLM", "RML"];

/** @param {string} order `RML` gives "right, middle, left" */
export const inWords = (order) =>
  [...order].map((letter) => SIDES["LMR".indexOf(letter)]).join(", ");

/** @param {{ value: number, onChange: (value: number) => void }} props */
export const Thought = ({ value, onChange }) => html`
  <${Segmented} label="The spectator thinks of" value=${value} onChange=${onChange}
    options=${CARDS.map((card, place) => [place + 1, html`<${Index} card=${card} />`])} />
`;
