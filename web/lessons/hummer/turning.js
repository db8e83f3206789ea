// Turning up one card to find the spectator's: first with no mixing, then as it is performed.

import { html, useState } from "../../vendor/preact.js";
import { cardName } from "../../cards/card.js";
import { Face } from "../../cards/face.js";
import { useCall } from "../../core/api.js";
import { Pending } from "../../widgets/notices.js";
import { Chapter, Reading, shown } from "../parts/chapter.js";
import { Braid } from "./braid.js";
import { Cases, score } from "./cases.js";
import { CARDS, Thought } from "./deal.js";

/** @typedef {import("./deal.js").Deal} Deal */

/** The usual deal, the card thought of, and the place that is turned up, if one is. */
function useTurning() {
  const call = useCall("hummer/deal", {});
  const [thought, setThought] = useState(1);
  const [turned, setTurned] = useState(0);
  const think = (/** @type {number} */ card) => {
    setThought(card);
    setTurned(0);
  };
  const deal = /** @type {Deal | undefined} */ (shown(call));
  return { call, deal, thought, think, turned, setTurned };
}

/**
 * @param {object} props
 * @param {Deal} props.deal
 * @param {number[]} props.places their numbers, from the left
 * @param {ReturnType<typeof useTurning>} props.turning
 */
function FaceDown({ deal, places, turning: { thought, think, turned, setTurned } }) {
  const { guesses } = deal.choices[thought - 1];
  const guessAt = (/** @type {number} */ place) => guesses.find((guess) => guess.place === place);
  const guess = guessAt(turned);
  const named = guesses.find(({ side }) => side === guess?.named)?.place;
  const reasoning = !guess
    ? "The other two have been swapped. Turn up any card."
    : named === turned
      ? `Place ${turned} shows ${guess.shows}. It is at home, so it was not swapped: this is their card.`
      : `Place ${turned} shows ${guess.shows}, so places ${turned} and ${guess.shows} were swapped. Their card is the one that stayed, in place ${named}.`;
  return html`
    <${Thought} value=${thought} onChange=${think} />
    <div class="felt baize turning">
      <div class="laid-out">
        ${places.map((place) => {
          const card = CARDS[(guessAt(place)?.shows ?? 1) - 1];
          const up = place === turned || place === named;
          return html`
            <div class=${place === named ? "raised" : ""}>
              <button type="button" class="card" aria-label=${up ? `Place ${place}: ${cardName(card)}` : `Turn up place ${place}`}
                onClick=${() => setTurned(place === turned ? 0 : place)}>
                ${up ? html`<${Face} card=${card} />` : html`<span class="back" />`}
              </button>
              <span>place ${place}</span>
              <small>${place === named ? "their card" : place === turned ? "turned up" : "\u00a0"}</small>
            </div>
          `;
        })}
      </div>
    </div>
    <${Reading} tone=${guess && "good"}>${reasoning}<//>
  `;
}

const ONE_SWAP = `
  An ace, a two and a three lie in *places* 1, 2 and 3, so that each card is at home. The spectator
  thinks of one, swaps the other two, and turns them all face down.

  Any rearrangement is a *permutation*. One that swaps just two things is a *transposition*, and
  (2 3) is the one that swaps places 2 and 3.

  Leave out the mixing for now. There are only three swaps, so you can try them all. Does it matter
  which card you turn up?

  !Their card is the only one still at home, and any one card gives the whole swap away.`;

export function OneSwap() {
  const turning = useTurning();
  const { deal, thought } = turning;
  if (!deal) return html`<${Pending} call=${turning.call} />`;
  return html`
    <${Chapter} title="One card exposes a swap" text=${ONE_SWAP}>
      <${FaceDown} deal=${deal} places=${[1, 2, 3]} turning=${turning} />
      <div class="panel"><${Braid} choice=${deal.choices[thought - 1]} steps=${[]} /></div>
    <//>
  `;
}

export function TheRule() {
  const turning = useTurning();
  const { deal, thought, turned } = turning;
  if (!deal) return html`<${Pending} call=${turning.call} />`;
  const places = deal.choices[0].guesses.map(({ place }) => place);
  const text = `
    After the deal, number the places ${places.join(", ")} from the left, in your mind alone. This
    mirror is only a disguise: it stops anyone noticing that a card has come home.

    The spectator turns up any card, hoping for their own.

    !If its value matches its place, congratulate them. If not, their card is in the place that is
    neither number.

    Three cards to think of, and three to turn up: few enough to check them all. The rule is
    ${score(deal)}.`;
  return html`
    <${Chapter} title="Read the places backwards" text=${text}>
      <${FaceDown} deal=${deal} places=${places} turning=${turning} />
      <${Cases} deal=${deal} thought=${thought} turned=${turned} />
    <//>
  `;
}
