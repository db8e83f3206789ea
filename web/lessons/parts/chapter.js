// The words on one side, and something to play with on the other.

import { html } from "../../vendor/preact.js";
import { Words } from "../../cards/text.js";

/**
 * Paragraphs parted by blank lines. `*Stars*` mark a word that is being defined, and a paragraph
 * that starts with `!` is the point to take away.
 * @param {{ text: string }} props
 */
function Telling({ text }) {
  const piece = (/** @type {string} */ words, /** @type {number} */ place) =>
    place % 2 ? html`<dfn>${words}</dfn>` : html`<${Words} text=${words} />`;
  return text.split(/\n\s*\n/).map((paragraph) => {
    const [, moral, words] = paragraph.trim().match(/^(!?)(.*)$/s) ?? [];
    return html`<p class=${moral && "moral"}>${words.split("*").map(piece)}</p>`;
  });
}

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.text see {@link Telling}
 * @param {[label: string, act: () => void][]} [props.tries] experiments to set up with one press
 * @param {import("preact").ComponentChildren} props.children the figure
 */
export const Chapter = ({ title, text, tries, children }) => html`
  <div class="chapter">
    <div class="telling prose">
      <h2>${title}</h2>
      <${Telling} text=${text} />
      ${
        tries &&
        html`
        <div class="tries no-print" role="group" aria-label="Things to try">
          <span class="eyebrow">Try</span>
          ${tries.map(([label, act]) => html`<button type="button" onClick=${act}>${label}</button>`)}
        </div>
      `
      }
    </div>
    <div class="showing stack">${children}</div>
  </div>
`;

/**
 * What a figure now shows, in words. Changes are read out without interrupting.
 * @param {{ tone?: "good" | "bad" | "warn", children: import("preact").ComponentChildren }} props
 */
export const Reading = ({ tone, children }) =>
  html`<div class="reading ${tone ? `tone-${tone}` : ""}" role="status">${children}</div>`;

/** @param {{ text: string }} props */
export const Line = ({ text }) => html`<p><${Words} text=${text} /></p>`;

/**
 * A call's last good report, unless the call has failed since.
 * @param {import("../../core/api.js").Call<any>} call
 */
export const shown = (call) => (call.error ? undefined : call.latest);
