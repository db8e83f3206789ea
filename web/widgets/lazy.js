import { html, useEffect, useState } from "../vendor/preact.js";
import { serverStopped } from "../core/api.js";
import { Busy, Problem } from "./notices.js";

/** @type {Map<string, import("preact").ComponentType<any>>} */
const loaded = new Map();

/**
 * Fetches the module at `from`, a path inside web/, and shows its default export with the other props.
 * @param {{ from: string }} props
 */
export function Lazy({ from, ...props }) {
  const [news, setNews] = useState({ from: "", failed: false });
  useEffect(() => {
    if (loaded.has(from)) return;
    import(`../${from}`).then(
      (module) => {
        loaded.set(from, module.default);
        setNews({ from, failed: false });
      },
      (cause) => {
        console.error(cause);
        setNews({ from, failed: true });
      },
    );
  }, [from]);

  const Part = loaded.get(from);
  if (Part) return html`<${Part} ...${props} />`;
  if (!news.failed || news.from !== from) return html`<${Busy} label="Loading" />`;
  // A browser remembers a module that failed, so only a reload fetches it again.
  return html`<${Problem} error=${serverStopped()} retry=${() => location.reload()} />`;
}
