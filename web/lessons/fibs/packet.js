// A packet as the `sums` commands report it, and on the baize.

import { html } from "../../vendor/preact.js";
import { cardName } from "../../cards/card.js";
import { Card, Face } from "../../cards/face.js";

/**
 * @typedef {{ cards: string[], total: number, collides: boolean }} Hand
 * @typedef {{ card: string, hands: Hand[], least: number, greatest: number, clear: boolean, sentence: string }} Row
 * @typedef {{ total: number, hands: string[][], hand_count: number, suits_only: boolean, complements: boolean }} Collision
 * @typedef {{ left_behind: number | null, steps: { rest: number, card: string | null }[], sentences: string[] }} Working
 */

/**
 * @typedef {object} Check the report of `sums/check`
 * @property {string[]} packet
 * @property {number[]} values
 * @property {number | "any"} take
 * @property {boolean} repeats
 * @property {number} hand_count
 * @property {boolean} unique
 * @property {boolean} values_unique
 * @property {number[]} totals
 * @property {number} collision_count
 * @property {Collision[]} collisions
 * @property {string | null} chance
 * @property {{ total: number, hand: string[], working: Working } | null} shortcut_error
 * @property {Row[]} rows
 */

/**
 * @typedef {object} Decoding the report of `sums/decode`
 * @property {number} total
 * @property {string[]} packet
 * @property {string[][]} hands
 * @property {Working} working
 * @property {boolean} shortcut
 * @property {string} verdict
 * @property {number[]} zeckendorf
 * @property {boolean} zeckendorf_agrees
 */

/** @param {Check} check @param {string[]} cards */
export const valuesOf = ({ packet, values }, cards) =>
  cards.map((card) => values[packet.indexOf(card)]);

/** @param {Check} check @param {string[]} cards which gives "5 + 8" */
export const added = (check, cards) => valuesOf(check, cards).join(" + ");

/**
 * @param {object} props
 * @param {Check} props.check
 * @param {string[]} [props.raised] the cards to pick out
 * @param {(card: string) => void} [props.onPick] makes each card a button
 */
export function Packet({ check: { packet, values }, raised = [], onPick }) {
  const rest = raised.length && !onPick ? "dimmed" : "";
  return html`
    <div class="laid-out">
      ${packet.map(
        (card, place) => html`
          <div class=${raised.includes(card) ? "raised" : rest}>
            ${
              onPick
                ? html`
                  <button type="button" class="card" aria-label=${cardName(card)}
                    aria-pressed=${raised.includes(card)} onClick=${() => onPick(card)}><${Face} card=${card} /></button>
                `
                : html`<${Card} card=${card} />`
            }
            <span>${values[place]}</span>
          </div>
        `,
      )}
    </div>
  `;
}
