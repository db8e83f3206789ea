// The tables of a run, as data and as words.

import { cardName } from "../cards/card.js";
import { count, spaced } from "../core/words.js";

/** @typedef {import("../core/reports.js").PileView} PileView */
/** @typedef {import("../core/reports.js").CardView} CardView */

/**
 * The table after each step.
 * @param {import("../core/reports.js").Step[]} steps
 */
export function tablesOf(steps) {
  /** @type {PileView[]} */
  let table = [];
  return steps.map((step) => (table = step.table ?? table));
}

/**
 * The same table with some more cards face up.
 * @param {PileView[]} table
 * @param {(id: number) => boolean} turns
 */
export const turnedUp = (table, turns) =>
  table.map((pile) => ({
    ...pile,
    cards: pile.cards.map((card) => (turns(card.id) ? { ...card, face_up: true } : card)),
  }));

/**
 * A pile in words, for a screen reader.
 * @param {PileView} pile
 * @param {boolean} xray
 */
export function described({ name, row, cards }, xray) {
  const heading = `${spaced(name)}: ${count(cards.length, "card")}`;
  if (cards.length === 0) return heading;
  if (!xray && !cards.some((card) => card.face_up)) return `${heading}, face down`;
  const one = (/** @type {CardView} */ { card, face_up, chosen }) =>
    [(face_up || xray) && cardName(card), !face_up && "face down", xray && chosen && "chosen"]
      .filter(Boolean)
      .join(" ");
  return `${heading}. From the ${row ? "left" : "top"}: ${cards.map(one).join(", ")}`;
}
