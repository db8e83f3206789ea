// A trick's page: `#/trick/NAME/TAB?PARAMETER=VALUE`.

import { html, useState } from "../vendor/preact.js";
import { useCall } from "../core/api.js";
import { go, link, useTitle } from "../core/router.js";
import { loadStyles } from "../core/styles.js";
import { LESSONS } from "../lessons/index.js";
import { Icon } from "../widgets/icon.js";
import { Lazy } from "../widgets/lazy.js";
import { Pending } from "../widgets/notices.js";
import { Settings } from "./settings.js";

await loadStyles(import.meta.resolve("./trick.css"));

/**
 * What every tab is given.
 * @typedef {object} TabProps
 * @property {import("../core/reports.js").Trick} trick with its settings, ready for a request
 * @property {import("../core/reports.js").Explanation} about
 * @property {(set: Record<string, string>) => void} onSet replaces the settings, in the link too
 * @property {(tab: string) => string} tabLink the `href` of another tab
 */

/** @param {string} name */
function tabsOf(name) {
  const lesson = { id: "lesson", label: "Lesson", from: `lessons/${name}.js` };
  return LESSONS.includes(name) ? [lesson] : [];
}

/** @param {{ route: import("../core/router.js").Route }} props */
function TrickPage({ route: { path, query } }) {
  const [shelf, name = "", wanted] = path;
  const trick = { name, set: query };
  const plain = useCall("explain", { trick: { ...trick, set: {} } });
  const changes = Object.keys(query).length;
  const changed = useCall("explain", changes ? { trick } : null);
  const explained = changes ? changed : plain;
  const about = explained.report ?? (explained.busy ? (changed.latest ?? plain.latest) : undefined);
  const [setting, setSetting] = useState(changes > 0);
  useTitle(plain.report?.title);

  if (!plain.report) {
    return html`
      <div class="stack">
        <${Pending} call=${plain} label="Fetching the trick" />
        ${plain.error && html`<p><a href="#/">See all the tricks</a></p>`}
      </div>
    `;
  }
  const { title, credit, parameters } = plain.report;
  const tabs = tabsOf(name);
  const tab = tabs.find(({ id }) => id === wanted) ?? tabs[0];
  const tabLink = (/** @type {string} */ id) => link([shelf, name, id], query);
  const onSet = (/** @type {Record<string, string>} */ set) =>
    go(link(path, set), { replace: true });

  return html`
    <div class="stack">
      <div class="trick-head no-print">
        <div>
          <h1>${title}</h1>
          <p class="muted small">${credit}</p>
        </div>
        <div class="cluster">
          ${
            (parameters.length > 0 || changes > 0) &&
            html`
            <button type="button" class="quiet" aria-expanded=${setting} onClick=${() => setSetting(!setting)}>
              <${Icon} name="sliders" />Settings${changes > 0 && html`<span class="badge">${changes} changed</span>`}
            </button>
          `
          }
        </div>
      </div>
      ${
        setting &&
        html`
        <div class="panel no-print"><${Settings} parameters=${parameters} set=${query} onSet=${onSet} /></div>
      `
      }
      <nav class="tabs no-print" aria-label="This trick">
        ${tabs.map(
          ({ id, label }) =>
            html`<a href=${tabLink(id)} aria-current=${id === tab.id ? "page" : undefined}>${label}</a>`,
        )}
      </nav>
      ${
        about && tab
          ? html`<${Lazy} key=${tab.id} from=${tab.from} ...${{ trick, about, onSet, tabLink }} />`
          : html`<${Pending} call=${explained} />`
      }
    </div>
  `;
}

/** @param {{ route: import("../core/router.js").Route }} props */
export default ({ route }) => html`<${TrickPage} key=${route.path[1]} route=${route} />`;
