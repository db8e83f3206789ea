// The groups by hand: ranks on a clock, and suits in each of the two groups of four.

import { html, useState } from "../../vendor/preact.js";
import { RANKS, SUITS } from "../../cards/card.js";
import { useCall } from "../../core/api.js";
import { IconButton } from "../../widgets/icon.js";
import { Pending } from "../../widgets/notices.js";
import { Chapter, Line, Reading, shown } from "../parts/chapter.js";
import { AdditionTable } from "./addition.js";
import { CayleyGraph } from "./cayley.js";
import { totalAfter } from "./count.js";

/** @typedef {import("./group.js").Group} Group */

const RECALLED = 12;

/**
 * One of a scheme's counts, and the last card to join it.
 * @param {string} scheme
 * @param {"suit" | "rank"} counts
 * @param {string[]} cards
 */
function useDial(scheme, counts, cards) {
  const table = useCall("tally/table", { scheme });
  const counting = useCall("tally/count", { scheme, cards: cards.join(" ") });
  /** @type {Group[] | undefined} */
  const groups = table.report?.groups;
  /** @type {import("./count.js").Count | undefined} */
  const count = shown(counting);
  if (!groups || !count) return { waiting: groups ? counting : table };
  const dial = groups.findIndex((group) => group.counts === counts);
  const step = count.steps.at(-1);
  return {
    group: groups[dial],
    at: count.total.elements[dial],
    from: step && totalAfter(count, count.steps.length - 1).elements[dial],
    adds: step?.adds.elements[dial],
    hint: step?.hints[dial],
    whole: count.whole.labels[dial],
  };
}

/**
 * @param {object} props
 * @param {{ card: string, name: string, sign: string, look?: string }[]} props.keys
 * @param {string[]} props.cards those added so far
 * @param {(cards: string[]) => void} props.onChange
 */
function Keypad({ keys, cards, onChange }) {
  const signs = cards.slice(-RECALLED).map((card) => keys.find((key) => key.card === card)?.sign);
  return html`
    <div class="keypad" role="group" aria-label="Add to the count">
      ${keys.map(
        ({ card, name, sign, look }) =>
          html`<button type="button" class=${look} aria-label="Add ${name}" onClick=${() => onChange([...cards, card])}>${sign}</button>`,
      )}
      <${IconButton} icon="undo" label="Take back" off=${!cards.length} onClick=${() => onChange(cards.slice(0, -1))} />
      <${IconButton} icon="again" label="Start afresh" off=${!cards.length} onClick=${() => onChange([])} />
    </div>
    <p class="muted so-far">
      ${cards.length ? `So far: ${cards.length > RECALLED ? "… + " : ""}${signs.join(" + ")}` : "Press one to add it to the count."}
    </p>
  `;
}

const RANK_KEYS = RANKS.map((rank) => ({ card: `${rank}S`, name: rank, sign: rank }));

export function RankClock() {
  const [cards, setCards] = useState(/** @type {string[]} */ ([]));
  const { waiting, group, at, from, adds, hint, whole } = useDial("klein", "rank", cards);
  if (!group) return html`<${Pending} call=${waiting} />`;
  const hours = group.nodes.length;
  const text = `
    A whole deck adds up to too much to keep in your head. But there are only ${hours} ranks to tell
    apart, so count on a clock with ${hours} hours, and drop ${hours} whenever you can. That is counting
    *mod ${hours}*.

    The picture is a *Cayley graph*: a spot for each count, and an arrow for adding one. The *addition
    table* says the same in numbers.

    Big cards are short steps backwards. The king is a full turn, so it is 0; the queen is −1, and the
    jack −2.

    !The whole deck comes to ${whole}. The missing rank is whatever would bring your count there.`;
  const tries = [
    ["9 + 7", () => setCards(["9S", "7S"])],
    ["5 + queen", () => setCards(["5S", "QS"])],
    ["One of every rank", () => setCards(RANK_KEYS.map(({ card }) => card))],
  ];
  return html`
    <${Chapter} title="Count the ranks on a clock" text=${text} tries=${tries}>
      <${Keypad} keys=${RANK_KEYS} cards=${cards} onChange=${setCards} />
      <${Reading}><div class="headline"><${Line} text=${hint ?? "The count starts at 0."} /></div><//>
      <div class="graph-and-table">
        <${CayleyGraph} group=${group} at=${at} from=${from} />
        <${AdditionTable} group=${group} row=${from} column=${adds} />
      </div>
    <//>
  `;
}

const SUIT_KEYS = [..."DSHC"].flatMap((wanted) =>
  SUITS.filter(({ letter }) => letter === wanted).map(({ letter, name, symbol }) => ({
    card: `A${letter}`,
    name,
    sign: symbol,
    look: `suit ${name}`,
  })),
);

const TWO_GROUPS = `
  To *add* suits, we need a table with a zero, a way to undo each step, and sums that ignore order and
  bracketing. That is an *abelian group*. With four things there are just two.

  One is a clock, Z4: diamonds 0, spades 1, hearts 2, clubs 3.

  The other is the *Klein four-group*, and needs no numbers. Diamonds change nothing. Any other suit
  cancels itself. Two different ones give the third.

  !In the Klein group everything undoes itself and the deck comes to diamonds, so the suit that you
  end on is the missing suit.`;

/** @param {{ dial: ReturnType<typeof useDial> }} props */
function SuitGroup({ dial: { waiting, group, at, from, adds, hint, whole } }) {
  if (!group) return html`<${Pending} call=${waiting} />`;
  return html`
    <div class="panel stack">
      <div class="graph-over-table">
        <${CayleyGraph} group=${group} at=${at} from=${from} />
        <${AdditionTable} group=${group} row=${from} column=${adds} />
      </div>
      <${Reading}><${Line} text=${hint ?? `The count starts at ${group.nodes[0].label}`} /><//>
      <div class="muted small"><${Line} text="The whole deck comes to ${whole}." /></div>
    </div>
  `;
}

export function SuitGroups() {
  const [cards, setCards] = useState(/** @type {string[]} */ ([]));
  const dials = [useDial("split", "suit", cards), useDial("klein", "suit", cards)];
  const tries = [
    ["Two spades", () => setCards(["AS", "AS"])],
    ["A heart and a club", () => setCards(["AH", "AC"])],
    ["One of each", () => setCards(SUIT_KEYS.map(({ card }) => card))],
  ];
  return html`
    <${Chapter} title="Two ways to add suits" text=${TWO_GROUPS} tries=${tries}>
      <${Keypad} keys=${SUIT_KEYS} cards=${cards} onChange=${setCards} />
      <div class="two-groups">${dials.map((dial) => html`<${SuitGroup} dial=${dial} />`)}</div>
    <//>
  `;
}
