// Changing the count, the pick-up and the deal, and solving for the deal that saves the trick.

import { html, useEffect, useState } from "../../vendor/preact.js";
import { useCall } from "../../core/api.js";
import { Menu, Stepper, Switch } from "../../widgets/controls.js";
import { Pending } from "../../widgets/notices.js";
import { Chapter, Reading, shown } from "../parts/chapter.js";
import { Braid } from "./braid.js";
import { Cases, score } from "./cases.js";
import { ORDERS, Thought, inWords } from "./deal.js";
import { Solutions } from "./solutions.js";

/** @typedef {import("./deal.js").Deal} Deal */
/** @typedef {{ pickup: string, cuts: number, dealing: string }} Handling */

const USUAL = { pickup: "RML", cuts: 10, dealing: "MRL" };
const MOST_CUTS = 999;

/** @param {{ call: import("../../core/api.js").Call<Deal>, children: import("preact").ComponentChildren }} props */
function Outcome({ call, children }) {
  const [tight, setTight] = useState(false);
  const [thought, setThought] = useState(1);
  /** @type {Deal | undefined} */
  const deal = shown(call);
  if (!deal) return html`<${Pending} call=${call} />`;
  return html`
    <div class="braid-beside">
      <div class="panel stack">
        <${Braid} choice=${deal.choices[thought - 1]} steps=${deal.steps} tight=${tight} />
        <div class="knobs">
          <${Thought} value=${thought} onChange=${setThought} />
          <${Switch} label="Pull it tight" value=${tight} onChange=${setTight} />
        </div>
      </div>
      <div class="stack">
        <${Reading} tone=${deal.works ? "good" : "bad"}>
          <p class="headline">${deal.product}</p>
          <p>${deal.works ? "The moves cancel" : "The moves do not cancel"}, and the rule is ${score(deal)}.</p>
        <//>
        ${children}
      </div>
    </div>
  `;
}

const THE_COUNT = `
  You cut one or two cards at a time, with no pattern, and count silently. Only the number of cards
  matters, not how they were grouped.

  Move three cards to the bottom of a pile of three, and it is just as it was. So all that matters is
  the remainder when you divide by three: the count *mod 3*.

  Try other counts. Which ones work? And when the count is wrong, how often are you lucky?

  !Any count that is one more than a multiple of three will do.`;

export function TheCount() {
  const [cuts, setCuts] = useState(USUAL.cuts);
  const call = useCall("hummer/deal", { ...USUAL, cuts });
  const tries = [11, 12, 13, 16].map((number) => [`${number} cards`, () => setCuts(number)]);
  return html`
    <${Chapter} title="Why ten?" text=${THE_COUNT} tries=${tries}>
      <${Stepper} label="Cards cut" value=${cuts} min=${0} max=${MOST_CUTS} onChange=${setCuts} />
      <${Outcome} call=${call}>${call.latest && html`<${Cases} deal=${call.latest} />`}<//>
    <//>
  `;
}

const ANY_HANDLING = `
  Now let the spectator tell you how to pick the cards up, and how many to cut. You keep just one
  choice for yourself: the order of the deal.

  That is enough. Every permutation has exactly one *inverse*, which undoes it. And the six ways to
  deal are all six permutations of three cards, so the inverse is always among them.

  Change the pick-up or the count, and hunt for the deal that straightens the braid.

  !Whatever they ask for, exactly one deal saves the trick.`;

/** @param {import("../../trick/index.js").TabProps} props */
export function AnyHandling({ trick: { set } }) {
  const order = (/** @type {"pickup" | "dealing"} */ name) =>
    ORDERS.find((known) => known === set[name]?.toUpperCase()) ?? USUAL[name];
  const [handling, setHandling] = useState({
    pickup: order("pickup"),
    cuts: /^\d{1,3}$/.test(set.cuts) ? Number(set.cuts) : USUAL.cuts,
    dealing: order("dealing"),
  });
  const [solving, setSolving] = useState(false);
  const call = useCall("hummer/deal", handling);
  const change = (/** @type {Partial<Handling>} */ more) => setHandling({ ...handling, ...more });
  useEffect(() => {
    if (!solving || !call.report) return;
    setSolving(false);
    change({ dealing: call.report.solution });
  }, [solving, call.report]);
  const orders = ORDERS.map((known) => [known, inWords(known)]);
  return html`
    <${Chapter} title="Let the spectator give the orders" text=${ANY_HANDLING}>
      <div class="knobs">
        <${Menu} label="Pick-up, top to bottom" options=${orders} value=${handling.pickup} onChange=${(/** @type {string} */ pickup) => change({ pickup })} />
        <${Stepper} label="Cards cut" value=${handling.cuts} min=${0} max=${MOST_CUTS} onChange=${(/** @type {number} */ cuts) => change({ cuts })} />
        <${Menu} label="Deal, first to last" options=${orders} value=${handling.dealing} onChange=${(/** @type {string} */ dealing) => change({ dealing })} />
        <button type="button" class="primary" aria-disabled=${shown(call)?.works}
          onClick=${() => setSolving(true)}>Solve it</button>
      </div>
      <${Outcome} call=${call}><${Solutions} handling=${handling} onPick=${setHandling} /><//>
    <//>
  `;
}
