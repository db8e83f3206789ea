import { html } from "../vendor/preact.js";
import Watch from "../trick/watch.js";

/** @param {import("./panels.js").PanelProps} props */
export default ({ trick, onLine }) =>
  html`<${Watch} trick=${trick} onLine=${onLine} compact xray />`;
