// The language at a glance, for someone who has only the page.

import { html } from "../vendor/preact.js";
import { Words } from "../cards/text.js";
import { PHRASES } from "./phrases.js";

/** @param {[string, string]} phrase */
const entry = ([line, meaning]) => html`
  <dt><code>${line}</code></dt>
  <dd class="muted small"><${Words} text=${meaning} /></dd>
`;

export const PhraseBook = () => html`
  <details class="panel phrase-book">
    <summary>What can I write?</summary>
    <div class="phrases" role="region" aria-label="Phrases" tabindex="0">
      ${Object.entries(PHRASES).map(
        ([heading, phrases]) => html`
          <h2 class="eyebrow">${heading}</h2>
          <dl>${phrases.map(entry)}</dl>
        `,
      )}
    </div>
  </details>
`;
