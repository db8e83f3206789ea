// The teacher's first screen: three ways to play.

import { html } from "../vendor/preact.js";
import { Card } from "../cards/face.js";
import { go, link } from "../core/router.js";
import { Problem } from "../widgets/notices.js";
import { post, useAttempt } from "./line.js";
import { Button } from "./parts.js";
import { rooms } from "./passes.js";

const SHARES = [
  ["4C", "JH"],
  ["9S", "2D"],
  ["QS", "7H"],
];

/** @param {{ hello: import("./index.js").Hello }} props */
export default function Start({ hello }) {
  const { attempt, error } = useAttempt();
  const stillOpen = () => rooms.get().filter(({ code }) => hello.rooms.includes(code));
  const open = (/** @type {boolean} */ oneScreen) =>
    attempt(async () => {
      const pass = await post("open");
      if (oneScreen)
        await post("order", { token: pass.token, order: { do: "lock", locked: true } });
      rooms.update((passes) => [...passes.slice(-99), { ...pass, oneScreen }]);
      go(link(["class", "room", pass.code]));
    });
  return html`
    <div class="stack class-start">
      <div class="start-hero felt">
        <div class="stack">
          <h1>One card is missing. Can the class name it?</h1>
          <p>Everyone adds up a few cards and gives only the total. Nobody sees the whole deck, yet the totals name the card. It takes ten minutes.</p>
        </div>
        <div class="start-shares" aria-hidden="true">
          ${SHARES.map((cards) => html`<span>${cards.map((card) => html`<${Card} card=${card} />`)}</span>`)}
          <${Card} />
        </div>
      </div>
      <${Problem} error=${error} />
      ${stillOpen().map(({ code }) => html`<p><a class="button" href=${link(["class", "room", code])}>Back to room ${code}</a></p>`)}
      <div class="start-ways">
        <section class="panel">
          <h2>On their phones</h2>
          <p>Pupils scan a code and join with a nickname. Play as a team, with real cards or without, or race through a deck.</p>
          ${!hello.lan && html`<p class="muted small">Phones can join once Sleightless is started with <code>sleightless serve --lan</code>.</p>`}
          <${Button} primary onClick=${() => open(false)}>Open a room<//>
        </section>
        <section class="panel">
          <h2>On one screen</h2>
          <p>Pass this computer round. Each player sees only their own share. It needs no network.</p>
          <${Button} onClick=${() => open(true)}>Play on this screen<//>
        </section>
        <section class="panel">
          <h2>On paper</h2>
          <p>Print a slip for each pupil, the addition tables, and an answer key for you.</p>
          <a class="button" href="#/class/paper">Make the sheets</a>
        </section>
      </div>
      <p class="muted">New to it? <a href="#/trick/last-card">See the trick first.</a> Not the teacher? <a href="#/class/join">Join a room.</a></p>
    </div>
  `;
}
