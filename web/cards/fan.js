import { html } from "../vendor/preact.js";
import { Card } from "./face.js";

const BACKS = [undefined, undefined, undefined];

/**
 * A few cards fanned on baize, as a picture. With no cards it shows backs.
 * @param {{ cards: string[] }} props
 */
export function Fan({ cards }) {
  const shown = cards.length ? cards : BACKS;
  const middle = (shown.length - 1) / 2;
  return html`
    <div class="fan felt" aria-hidden="true">
      ${shown.map((card, place) => html`<${Card} card=${card} style=${{ "--place": place - middle }} />`)}
    </div>
  `;
}
