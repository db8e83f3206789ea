import { html } from "../../vendor/preact.js";

/**
 * A total as a bar, cut into its terms. The words beside it say the same.
 * @param {object} props
 * @param {number[]} props.terms
 * @param {number} [props.over] what is left with no card to make it
 * @param {number} [props.scale] the total that would fill the width
 */
export function Blocks({ terms, over = 0, scale }) {
  const whole = scale ?? terms.reduce((sum, term) => sum + term, over);
  const width = (/** @type {number} */ term) => ({ width: `${(100 * term) / whole}%` });
  return html`
    <div class="blocks" aria-hidden="true">
      ${terms.map((term) => html`<span style=${width(term)}>${term}</span>`)}
      ${over > 0 && html`<span class="over" style=${width(over)}>${over}?</span>`}
    </div>
  `;
}
