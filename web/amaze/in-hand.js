// A performance with real cards in the user's hands. The program never sees them.

import { html, useState } from "../vendor/preact.js";
import { Words } from "../cards/text.js";
import { useCall } from "../core/api.js";
import { sentence } from "../core/words.js";
import { Ask, Onward } from "../dialogue/ask.js";
import { Script } from "../dialogue/script.js";
import { Icon } from "../widgets/icon.js";
import { Notice, Pending, Problem } from "../widgets/notices.js";
import { CardsOf, Revelation, Wings } from "./revelation.js";

/** @typedef {import("../core/reports.js").Line} Line */

const isAnswer = (/** @type {Line} */ { action }) => action === "tell" || action === "see";

/**
 * Where the passage that starts at `from` ends. It runs to the next thing that takes the hands
 * some time, and stops short of the climax.
 * @param {Line[]} lines
 * @param {number} from
 */
function passageEnd(lines, from) {
  for (let at = from; at < lines.length - 1; at++) {
    if (isAnswer(lines[at])) continue;
    const talk = lines[at].action === "say" || lines[at].action === "reveal";
    if (!talk || lines[at + 1].action === "reveal") return at + 1;
  }
  return lines.length;
}

/** @param {{ line: Line }} props */
function Spoken({ line: { action, text } }) {
  if (action === "reveal") return html`<${Revelation} text=${text} />`;
  return html`
    <p><${Words} text=${text} /></p>
    ${action === "setup" && html`<${CardsOf} text=${text} />`}
  `;
}

/** @param {import("./index.js").ShowProps} props */
export function InHand({ trick, seed, why, onAgain, onLeave }) {
  const [answers, setAnswers] = useState(/** @type {string[]} */ ([]));
  // Where each passage so far began, and how many answers had been given by then.
  const [marks, setMarks] = useState([{ line: 0, answers: 0 }]);
  const performed = useCall("perform", { trick, seed, answers });
  /** @type {import("../core/reports.js").Performance | undefined} */
  const show = performed.latest;
  if (!show) return html`<${Pending} call=${performed} label="Getting ready" />`;

  const { lines, standing, question, message, accepted } = show;
  // An answer is sent with a mark for the passage after it, which counts once it is accepted.
  const reached = marks.filter((mark) => mark.answers <= accepted);
  const from = reached[reached.length - 1].line;
  const to = passageEnd(lines, from);
  const caughtUp = to === lines.length;
  const passage = lines.slice(from, to).filter((line) => !isAnswer(line));

  const answer = (/** @type {string} */ text) => {
    setMarks([...reached, { line: lines.length, answers: accepted + 1 }]);
    setAnswers([...answers.slice(0, accepted), text]);
  };
  const back = () => {
    setMarks(reached.slice(0, -1));
    setAnswers(answers.slice(0, reached[reached.length - 2].answers));
  };
  const onward = () => setMarks([...reached, { line: to, answers: accepted }]);
  const tone = standing === "more" ? "info" : "warn";
  const remark =
    message && html`<${Notice} tone=${tone}><${Words} text=${sentence(message)} /><//>`;

  return html`
    <div class="stage">
      <div class="stack">
        <div class="speech felt" aria-live="polite" hidden=${passage.length === 0}>
          ${(question || !caughtUp) && html`<span class="step-number">Step ${reached.length}</span>`}
          ${passage.map((line, place) => html`<${Spoken} key=${from + place} line=${line} />`)}
        </div>
        ${!caughtUp && html`<div><${Onward} key=${to} onClick=${onward}>Done. What next?<//></div>`}
        ${caughtUp && question && html`<${Ask} key=${accepted} question=${question} onAnswer=${answer}>${remark}<//>`}
        ${
          caughtUp &&
          !question &&
          html`
            ${remark}
            <div class="cluster">
              <${Onward} onClick=${onAgain}><${Icon} name="again" />Again<//>
              <a class="button" href=${why}><${Icon} name="eye" />Show me how</a>
            </div>
          `
        }
        <${Problem} error=${performed.error} retry=${performed.retry} />
      </div>
      <div class="stack">
        <${Script} lines=${lines.slice(0, to)} />
        <${Wings} onBack=${reached.length > 1 ? back : undefined} onLeave=${onLeave} />
      </div>
    </div>
  `;
}
