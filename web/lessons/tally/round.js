// One deal of the drill: the cards, the checkpoints and the answer.

import { html, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { DECK, RANKS, SUITS, cardName, suitName } from "../../cards/card.js";
import { Card } from "../../cards/face.js";
import { useCall } from "../../core/api.js";
import { t } from "../../core/messages.js";
import { settle } from "../../core/taps.js";
import { Ask } from "../../dialogue/ask.js";
import { Icon } from "../../widgets/icon.js";
import { Problem } from "../../widgets/notices.js";
import { Line } from "../parts/chapter.js";
import { Result } from "./result.js";

/** @typedef {import("./count.js").Deal} Deal */
/** @typedef {import("./rules.js").Rules & { track: import("../../core/reports.js").TallyTrack }} Request */

/** A hand that has tapped through a deck is still going for about so long, in milliseconds. */
const MOMENTUM = 1500;

/** @param {string[]} answers */
const offers = (answers) => answers.map((answer) => ({ answer, label: answer }));

/** @param {Request} request */
function answersTo({ track, deck }) {
  if (track === "suit") {
    const options = SUITS.map(({ name, symbol }) => ({
      answer: name,
      label: `${symbol} ${suitName(name)}`,
    }));
    return { wants: "option", options };
  }
  if (track === "rank") return { wants: "option", options: offers(RANKS) };
  const options = offers(deck > DECK.length ? [...DECK, "Joker"] : DECK);
  return { wants: "cards", count: 1, options, hint: t("tally-press-type-like") };
}

/**
 * A stopwatch, in milliseconds.
 * @param {boolean} running
 */
function useStopwatch(running) {
  const watch = useRef({ banked: 0, since: /** @type {number | null} */ (null) }).current;
  const read = () => watch.banked + (watch.since === null ? 0 : performance.now() - watch.since);
  useEffect(() => {
    Object.assign(watch, { banked: read(), since: running ? performance.now() : null });
  }, [running]);
  return read;
}

/**
 * @param {object} props
 * @param {Deal} props.deal
 * @param {number} props.at the card on show, from 0
 * @param {number} props.pace milliseconds for each card; 0 waits for the user
 * @param {boolean} props.hints
 * @param {boolean} props.paused
 * @param {(paused: boolean) => void} props.onPause
 * @param {() => void} props.onNext
 */
function Dealer({ deal: { steps, start }, at, pace, hints, paused, onPause, onNext }) {
  const next = useRef(/** @type {HTMLElement | null} */ (null));
  const table = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    next.current?.focus({ preventScroll: true });
    table.current?.scrollIntoView({ block: "nearest" });
    const keyed = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && onPause(true);
    const hidden = () => document.hidden && onPause(true);
    const listening = new AbortController();
    document.addEventListener("keydown", keyed, listening);
    document.addEventListener("visibilitychange", hidden, listening);
    return () => listening.abort();
  }, []);
  useLayoutEffect(() => () => settle(MOMENTUM), []);
  useEffect(() => {
    if (paused || !pace) return;
    const timer = setTimeout(onNext, pace);
    return () => clearTimeout(timer);
  }, [at, paused]);

  const hint = at
    ? t("tally-last-card", { hints: steps[at - 1].hints.join("; ") })
    : t("tally-start-from-2", { start: start.text });
  return html`
    <div class="felt baize drill-table" ref=${table}>
      <${Card} key=${at} class="lands" card=${steps[at].card} down=${paused} />
      <span class="unseen" aria-live="assertive">${paused ? t("tally-paused") : cardName(steps[at].card)}</span>
      <progress max=${steps.length} value=${at + 1} aria-label=${t("tally-cards-dealt")} />
      <div class="small">${hints ? html`<${Line} text=${hint} />` : t("tally-card-2", { number: at + 1, cards: steps.length })}</div>
      <div class="cluster">
        <button type="button" class="primary" ref=${next} onClick=${() => (paused ? onPause(false) : onNext())}>
          ${paused ? t("tally-carry") : t("tally-next-card")}
        </button>
        <button type="button" aria-disabled=${paused} onClick=${() => (onPause(true), next.current?.focus())}><${Icon} name="pause" />${t("tally-pause")}</button>
      </div>
    </div>
  `;
}

/** @param {{ request: Request, deal: Deal, after: number, onCount: (text: string) => void }} props */
function Checkpoint({ request: { scheme, deck, decks, track }, deal, after, onCount }) {
  const [total, setTotal] = useState("");
  const call = useCall("tally/read", total ? { scheme, deck, decks, track, total } : null);
  useEffect(() => {
    if (call.report) onCount(total);
  }, [call.report]);
  const question = {
    prompt: t("tally-checkpoint-what-your", { after }),
    wants: "text",
    options: [],
    hint: t("tally-type-like", { example: deal.example }),
  };
  return html`
    <div class="panel stack">
      <${Ask} question=${question} onAnswer=${setTotal}><${Problem} error=${call.error} retry=${call.retry} /><//>
      <div><button type="button" onClick=${() => onCount("")}>${t("tally-pass")}</button></div>
    </div>
  `;
}

/**
 * @param {object} props
 * @param {Request} props.request what dealt the cards, to be sent again for marking
 * @param {Deal} props.deal
 * @param {number} props.pace
 * @param {boolean} props.hints
 * @param {(result: { right: boolean, ms: number }) => void} props.onMarked
 * @param {() => void} props.onLeave
 */
export function Round({ request, deal, pace, hints, onMarked, onLeave }) {
  const [at, setAt] = useState(0);
  const [counts, setCounts] = useState(/** @type {string[]} */ ([]));
  const [paused, setPaused] = useState(false);
  const [given, setGiven] = useState(/** @type {{ answer: string, ms: number } | null} */ (null));
  const checking = deal.checkpoints[counts.length] === at;
  const elapsed = useStopwatch(!paused && !checking);
  const call = useCall("tally/drill", given && { ...request, counts, answer: given.answer });
  /** @type {import("./count.js").Marking | undefined} */
  const marking = call.report?.marking ?? undefined;
  useLayoutEffect(() => {
    if (marking && given) onMarked({ right: marking.right, ms: given.ms });
  }, [marking]);
  if (marking && given)
    return html`<${Result} deal=${deal} marking=${marking} ms=${given.ms} onAgain=${onLeave} />`;

  const answer = (/** @type {string} */ text) =>
    setGiven({ answer: text, ms: Math.round(elapsed()) });
  if (at === deal.steps.length) {
    return html`
      <div class="panel stack">
        <${Ask} question=${{ prompt: deal.question, ...answersTo(request) }} onAnswer=${answer}>
          <${Problem} error=${call.error} retry=${call.retry} />
        <//>
        <div class="cluster">
          <button type="button" onClick=${() => answer("")}>${t("tally-i-lost-count")}</button>
          ${hints && html`<span class="muted small">${t("tally-take-your-count", { whole: deal.whole.text })}</span>`}
        </div>
      </div>
    `;
  }
  const count = (/** @type {string} */ text) => setCounts([...counts, text]);
  return html`
    ${
      checking
        ? html`<${Checkpoint} request=${request} deal=${deal} after=${at} onCount=${count} />`
        : html`<${Dealer} ...${{ deal, at, pace, hints, paused }} onPause=${setPaused} onNext=${() => setAt(at + 1)} />`
    }
    <div><button type="button" class="quiet" onClick=${onLeave}><${Icon} name="cross" />${t("tally-stop")}</button></div>
  `;
}
