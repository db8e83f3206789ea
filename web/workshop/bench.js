// One trick on the bench: its text on one side, and what follows from it on the other.

import { html, useEffect, useState } from "../vendor/preact.js";
import { Words } from "../cards/text.js";
import { useCall } from "../core/api.js";
import { count, sentence } from "../core/words.js";
import { Settings } from "../trick/settings.js";
import { Segmented } from "../widgets/controls.js";
import { Lazy } from "../widgets/lazy.js";
import { Pending } from "../widgets/notices.js";
import { PANELS } from "./panels.js";
import { PhraseBook } from "./phrase-book.js";

/** @typedef {import("../core/reports.js").Diagnostic} Diagnostic */
/** @typedef {import("../core/reports.js").Explanation} Explanation */

const TYPING_PAUSE = 300;
/** @type {Diagnostic[]} */
const NONE = [];

/** @param {string} source @returns the source as it was at the last pause in typing */
function useSettled(source) {
  const [settled, setSettled] = useState(source);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(source), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [source]);
  return settled;
}

/** @param {{ diagnostics: Diagnostic[], onJump: (to: object) => void }} props */
const Mistakes = ({ diagnostics, onJump }) => html`
  <section class="stack mistakes">
    <h2 role="status">${count(diagnostics.length, "thing")} to mend</h2>
    ${diagnostics.map(
      ({ message, hint, line, column }) => html`
        <button type="button" onClick=${() => onJump({ line, column })}>
          <span class="eyebrow">Line ${line} </span>
          <b><${Words} text=${sentence(message)} /> </b>
          ${hint && html`<span><${Words} text=${sentence(hint)} /></span>`}
        </button>
      `,
    )}
  </section>
`;

/**
 * @param {object} props
 * @param {string} props.id
 * @param {string} props.source
 * @param {Record<string, string>} props.set
 * @param {(changes: { source?: string, set?: Record<string, string> }) => void} props.onChange
 * @param {(about: Explanation) => void} props.onExplained told of each text that has no mistakes
 */
export function Bench({ id, source, set, onChange, onExplained }) {
  const settled = useSettled(source);
  const bare = { name: id, source: settled, set: {} };
  const plain = useCall("explain", { trick: bare });
  useEffect(() => void (plain.report && onExplained(plain.report)), [plain.report]);

  // The panels keep the last sound text until the next is known to be sound too.
  const [sound, setSound] = useState(
    /** @type {{ source: string, about: Explanation } | null} */ (null),
  );
  const [failure, setFailure] = useState(plain.error);
  useEffect(() => {
    if (plain.report) setSound({ source: settled, about: plain.report });
    if (!plain.busy) setFailure(plain.error);
  }, [plain.report, plain.error]);

  const parameters = sound?.about.parameters ?? [];
  const known = Object.entries(set).filter(([name]) =>
    parameters.some((each) => each.name === name),
  );
  const trick = { name: id, source: sound?.source, set: Object.fromEntries(known) };
  const changed = useCall("explain", known.length ? { trick } : null);
  const about = (known.length > 0 && changed.latest) || sound?.about;

  const [wanted, setWanted] = useState("");
  const [line, onLine] = useState(undefined);
  const [jump, setJump] = useState(undefined);
  const panels = about ? PANELS.filter(({ suits }) => suits(about)) : [];
  const panel = panels.find(({ label }) => label === wanted) ?? panels[0];
  const onSet = (/** @type {Record<string, string>} */ set) => onChange({ set });
  const onSource = (/** @type {string} */ source) => onChange({ source });
  const current = source === settled && !plain.busy;

  const results = () => {
    if (failure?.diagnostics.length)
      return html`<${Mistakes} diagnostics=${failure.diagnostics} onJump=${setJump} />`;
    if (failure || !about) return html`<${Pending} call=${plain} label="Reading" />`;
    return html`
      ${parameters.length > 0 && html`<div class="panel"><${Settings} parameters=${parameters} set=${trick.set} onSet=${onSet} /></div>`}
      ${
        panels.length > 1 &&
        html`
          <${Segmented} bare label="Show" options=${panels.map(({ label }) => [label, label])} value=${panel.label} onChange=${setWanted} />
        `
      }
      ${
        changed.error
          ? html`<${Pending} call=${changed} />`
          : html`<${Lazy} key=${panel.from} from=${panel.from} ...${{ trick, about, onSet, onSource, onLine }} />`
      }
    `;
  };

  return html`
    <div class="bench">
      <div class="desk">
        <${Lazy} from="workshop/editor.js" ...${{ source, line, jump }} onChange=${onSource}
          diagnostics=${current ? (plain.error?.diagnostics ?? NONE) : undefined} />
      </div>
      <div class="stack">
        <${PhraseBook} />
        <div class="stack results ${current ? "" : "stale"}">${results()}</div>
      </div>
    </div>
  `;
}
