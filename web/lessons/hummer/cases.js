import { html } from "../../vendor/preact.js";
import { Index } from "../../cards/text.js";
import { Icon } from "../../widgets/icon.js";
import { CARDS, SIDES } from "./deal.js";

/** @param {import("./deal.js").Deal} deal @returns {string} such as "right in 9 of the 9 cases" */
export function score({ choices }) {
  const guesses = choices.flatMap((choice) => choice.guesses);
  return `right in ${guesses.filter(({ right }) => right).length} of the ${guesses.length} cases`;
}

/**
 * Every card that may be thought of, against every card that may be turned up.
 * @param {{ deal: import("./deal.js").Deal, thought?: number, turned?: number }} props
 */
export const Cases = ({ deal, thought, turned }) => html`
  <table class="nine-cases">
    <caption class="muted small">What the turned card shows, and where the rule points</caption>
    <thead>
      <tr><th scope="col">Thinks of</th>${SIDES.map((side) => html`<th scope="col">Turns ${side}</th>`)}</tr>
    </thead>
    <tbody>
      ${deal.choices.map(
        ({ card, guesses }) => html`
          <tr>
            <th scope="row"><${Index} card=${CARDS[card - 1]} /></th>
            ${guesses.map(
              ({ place, shows, named, right }) => html`
                <td class="${right ? "tone-good" : "tone-bad"} ${card === thought && place === turned ? "in-play" : ""}">
                  <${Index} card=${CARDS[shows - 1]} /> <span>${named}<${Icon} name=${right ? "tick" : "cross"} /></span>
                  <span class="unseen">${right ? "correct" : "wrong"}</span>
                </td>
              `,
            )}
          </tr>
        `,
      )}
    </tbody>
  </table>
`;
