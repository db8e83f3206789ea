import { html } from "../vendor/preact.js";
import { useTitle } from "../core/router.js";

/** Everything under `#/class`. It is given the `route`. */
export default function Class() {
  useTitle("Class");
  return html`
    <div class="prose">
      <h1>With a class</h1>
      <p>Put <a href="#/trick/last-card">the last card</a> on the projector, and share out a deck.</p>
    </div>
  `;
}
