// The user is the magician, and the program is the spectator.

import { html, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { withSymbols } from "../cards/card.js";
import { Prose, Words } from "../cards/text.js";
import { freshSeed, useCall } from "../core/api.js";
import { useKept } from "../core/kept.js";
import { rich, t } from "../core/messages.js";
import { useStored } from "../core/storage.js";
import { Ask, Onward, useInView } from "../dialogue/ask.js";
import { Warning } from "../dialogue/warning.js";
import { Switch } from "../widgets/controls.js";
import { Icon } from "../widgets/icon.js";
import { Notice, Pending, Problem } from "../widgets/notices.js";
import { log, roundsOf } from "./log.js";
import { Progress, seconds } from "./progress.js";

/** @typedef {import("../core/reports.js").Trick} Trick */
/** @typedef {{ right: boolean, ms: number }} Result */

/** The server looks no further back than this. */
const HISTORY = 200;
/** More steps than this, before anything is seen or heard, are folded away. */
const MOST_PREAMBLE = 4;
/** Earlier clues stay in view, unless new ones have come and the old are more than this. */
const MOST_CLUES = 8;

/** @param {import("../core/reports.js").Line} line */
const isClue = ({ action }) => action === "tell" || action === "see";

/** @param {import("../core/reports.js").Line} line */
const said = ({ action, text }) => html`<p class=${action}><${Words} text=${text} /></p>`;

/**
 * One question, timed from when it is shown until it is answered.
 * @param {object} props
 * @param {Trick} props.trick
 * @param {import("../core/reports.js").Round} props.round
 * @param {number} props.turn
 * @param {boolean} props.slips
 * @param {(result: Result) => void} props.onMarked
 * @param {() => void} props.onNext
 */
function Turn({ trick, round, turn, slips, onMarked, onNext }) {
  const shown = useRef(performance.now());
  const [given, setGiven] = useState(/** @type {{ answer: string, ms: number } | null} */ (null));
  const marking = useCall(
    "practice/mark",
    given && { trick, seed: round.seed, slips, turn, answer: given.answer },
  );
  /** @type {import("../core/reports.js").Mark | undefined} */
  const mark = marking.report;
  // A mark is logged before it is seen, so that leaving at once cannot lose it.
  useLayoutEffect(() => {
    if (mark && given) onMarked({ right: mark.right, ms: given.ms });
  }, [mark]);
  const { lines, question } = round.turns[turn];
  const earlier = round.turns.slice(0, turn).flatMap((before) => before.lines.filter(isClue));
  const preamble = lines.findIndex(isClue);
  const folded = preamble > MOST_PREAMBLE ? preamble : 0;
  const answer = (/** @type {string} */ text) =>
    setGiven({ answer: text, ms: Math.round(performance.now() - shown.current) });

  return html`
    <div class="stack turn" ref=${useInView(null)}>
      <div class="situation felt" role="status" hidden=${turn > 0 && lines.length + earlier.length === 0}>
        ${turn === 0 && lines.length === 0 && html`<p>${t("practice-waiting")}</p>`}
        ${
          earlier.length > MOST_CLUES && preamble >= 0
            ? html`<details><summary>${t("practice-earlier-clues", { count: earlier.length })}</summary>${earlier.map(said)}</details>`
            : earlier.map(said)
        }
        ${folded > 0 && html`<details><summary>${t("practice-steps-so-far", { count: folded })}</summary>${lines.slice(0, folded).map(said)}</details>`}
        ${lines.slice(folded).map(said)}
      </div>
      ${
        mark && given
          ? html`
              <${Notice} tone=${mark.right ? "good" : "bad"}>
                <p class="prompt">
                  ${mark.right ? t("practice-right", { time: seconds(given.ms) }) : rich("practice-not-quite", { answer: html`<${Words} text=${withSymbols(mark.expected)} />` })}
                </p>
                <${Prose} text=${mark.explanation} />
              <//>
              <div><${Onward} onClick=${onNext}>${turn + 1 < round.turns.length ? t("practice-carry-on") : t("practice-next-round")}<//></div>
            `
          : html`
              <${Ask} question=${question} onAnswer=${answer}>
                <${Problem} error=${marking.error} retry=${marking.retry} />
              <//>
            `
      }
    </div>
  `;
}

/** @param {{ trick: Trick, edition?: string, seed: number, slips: boolean, onNext: () => void }} props */
function Round({ trick, edition, seed, slips, onNext }) {
  const [history] = useState(() =>
    roundsOf(log.get(), trick, edition)
      .slice(-HISTORY)
      .map(({ seed, case: name, right, ms }) => ({ seed, case: name, right, ms })),
  );
  const dealt = useCall("practice", { trick, seed, history, slips });
  const [turn, setTurn] = useState(0);
  const total = useRef({ at: "", right: true, ms: 0 });
  const round = dealt.report;
  if (!round) return html`<${Pending} call=${dealt} label=${t("practice-finding")} />`;

  const last = turn === round.turns.length - 1;
  const marked = (/** @type {Result} */ { right, ms }) => {
    const before = total.current;
    const now = { at: new Date().toISOString(), right: before.right && right, ms: before.ms + ms };
    total.current = now;
    // A miss is logged at once, since the round may never be finished. Later turns amend the entry.
    if (now.right && !last) return;
    log.update((entries) => [
      ...entries.filter((entry) => entry?.at !== before.at || entry.seed !== round.seed),
      { ...now, drill: trick.name, set: trick.set, edition, seed: round.seed, case: round.case },
    ]);
  };
  return html`
    <${Turn} key=${turn} ...${{ trick, round, turn, slips }} onMarked=${marked} onNext=${last ? onNext : () => setTurn(turn + 1)} />
  `;
}

/** @param {import("../trick/index.js").TabProps} props */
export default function Practise({ trick, about, tabLink }) {
  const [seed, setSeed] = useState(/** @type {number | null} */ (null));
  const [slips, setSlips] = useKept("slips", trick.name, false);
  const next = () => setSeed(freshSeed());
  const edition = about.edition ?? undefined;
  const rounds = roundsOf(useStored(log), trick, edition);
  return html`
    <${Warning} trick=${trick} why=${tabLink("why")} />
    <div class="stage">
      <div class="stack">
        ${
          seed === null
            ? html`
                <div class="situation felt invitation">
                  <h2>${t("practice-heading")}</h2>
                  <p>${t("practice-invitation")}</p>
                  <button type="button" class="primary" onClick=${next}><${Icon} name="play" />${t("practice-start")}</button>
                </div>
              `
            : html`<${Round} key=${JSON.stringify([trick, seed, slips])} ...${{ trick, edition, seed, slips }} onNext=${next} />`
        }
        <div><${Switch} label=${t("practice-slips")} value=${slips} onChange=${setSlips} /></div>
        ${
          about.steps.length > 0 &&
          html`
            <details open=${seed === null}>
              <summary>${t("practice-method")}</summary>
              <ol class="method prose">${[...about.preparation, ...about.steps].map((step) => html`<li><${Words} text=${step} /></li>`)}</ol>
            </details>
          `
        }
      </div>
      <${Progress} rounds=${rounds} />
    </div>
  `;
}
