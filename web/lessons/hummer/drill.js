// The spectator dictates a pick-up and a count, and the user must find the deal.

import { html, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { freshSeed, useCall } from "../../core/api.js";
import { t } from "../../core/messages.js";
import { Onward } from "../../dialogue/ask.js";
import { Pending, Problem } from "../../widgets/notices.js";
import { Chapter, Reading } from "../parts/chapter.js";
import { Record, record } from "../parts/record.js";
import { Braid } from "./braid.js";
import { ORDERS, inWords } from "./deal.js";
import { Solutions } from "./solutions.js";

const DRILL = { name: "hummer drill", set: {} };

const TEXT = t("hummer-audience-you-have");

/** @param {{ seed: number, called: import("./deal.js").Deal, onNext: () => void }} props */
function Question({ seed, called: { pickup, cuts }, onNext }) {
  const began = useRef(performance.now());
  const asked = useRef(/** @type {HTMLElement | null} */ (null));
  const [given, setGiven] = useState(/** @type {{ dealing: string, ms: number } | null} */ (null));
  const call = useCall("hummer/deal", given && { pickup, cuts, dealing: given.dealing });
  /** @type {import("./deal.js").Deal | undefined} */
  const deal = call.report;
  useEffect(() => asked.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    if (deal && given)
      record(DRILL, { seed, case: `${pickup} ${cuts}`, right: deal.works, ms: given.ms });
  }, [deal]);

  const answer = (/** @type {string} */ dealing) =>
    setGiven({ dealing, ms: Math.round(performance.now() - began.current) });
  return html`
    <div class="felt baize" ref=${asked} tabindex="-1">
      <p class="headline">${t("hummer-pick-them-up", { pickup: inWords(pickup), cards: cuts })}</p>
      <p>${t("hummer-how-do-you")}</p>
    </div>
    ${
      deal
        ? html`
          <${Reading} tone=${deal.works ? "good" : "bad"}>
            <p class="headline">${deal.works ? t("hummer-right-deal", { solution: inWords(deal.solution) }) : t("hummer-not-quite-deal", { solution: inWords(deal.solution) })}</p>
            <p>${t("hummer-your-deal-makes", { product: deal.product })}</p>
          <//>
          <div><${Onward} onClick=${onNext}>${t("hummer-another")}<//></div>
          <div class="panel"><${Braid} choice=${deal.choices[0]} steps=${deal.steps} /></div>
        `
        : html`
          <div class="deals" role="group" aria-label=${t("hummer-deal-first-card")}>
            ${ORDERS.map((order) => html`<button type="button" onClick=${() => answer(order)}>${inWords(order)}</button>`)}
          </div>
          <${Problem} error=${call.error} retry=${call.retry} />
        `
    }
  `;
}

export function Drill() {
  const [seed, setSeed] = useState(/** @type {number | null} */ (null));
  const next = () => setSeed(freshSeed());
  const calling = useCall("hummer/drill", seed === null ? null : { seed });
  return html`
    <${Chapter} title=${t("hummer-find-deal-your")} text=${TEXT} aside=${html`<${Record} drill=${DRILL} />`}>
      ${
        seed === null
          ? html`
            <div class="felt baize">
              <p class="headline">${t("hummer-spectator-gives-orders")}</p>
              <button type="button" class="primary" onClick=${next}>${t("hummer-start-drill")}</button>
            </div>
          `
          : calling.report
            ? html`<${Question} key=${seed} seed=${seed} called=${calling.report} onNext=${next} />`
            : html`<${Pending} call=${calling} />`
      }
      <details><summary>${t("hummer-look-table")}</summary><${Solutions} /></details>
    <//>
  `;
}
