import { html, render } from "./vendor/preact.js";
import { App } from "./shell/app.js";

render(html`<${App} />`, document.body);
