// The baize, with the cards of one step on it.

import { html, useLayoutEffect, useMemo, useRef } from "../vendor/preact.js";
import { cardName } from "../cards/card.js";
import { Face } from "../cards/face.js";
import { reducedMotion } from "../core/preferences.js";
import { loadStyles } from "../core/styles.js";
import { count, spaced } from "../core/words.js";
import { rem, useWidth } from "../widgets/size.js";
import { TALL, closeness, placesOf, plan, reaches } from "./layout.js";
import { animate } from "./motion.js";

await loadStyles(import.meta.resolve("./table.css"));

/** @typedef {import("../core/reports.js").PileView} PileView */
/** @typedef {import("../core/reports.js").CardView} CardView */
/** @typedef {import("../core/reports.js").Step} Step */

/**
 * Cards that the user may touch.
 * @typedef {object} Touch
 * @property {Map<number, string>} labels by the card's id
 * @property {number[]} picked
 * @property {(id: number) => void} onPick
 */

/**
 * The table after each step.
 * @param {Step[]} steps
 */
export function tablesOf(steps) {
  /** @type {PileView[]} */
  let table = [];
  return steps.map((step) => (table = step.table ?? table));
}

/**
 * A pile in words, for a screen reader.
 * @param {PileView} pile
 * @param {boolean} xray
 */
function described({ name, row, cards }, xray) {
  const heading = `${spaced(name)}: ${count(cards.length, "card")}`;
  if (cards.length === 0) return heading;
  if (!xray && !cards.some((card) => card.face_up)) return `${heading}, face down`;
  const one = (/** @type {CardView} */ { card, face_up, chosen }) =>
    [(face_up || xray) && cardName(card), !face_up && "face down", xray && chosen && "chosen"]
      .filter(Boolean)
      .join(" ");
  return `${heading}. From the ${row ? "left" : "top"}: ${cards.map(one).join(", ")}`;
}

/** @param {{ pile: PileView, slot: import("./layout.js").Slot }} props */
function Mat({ pile: { name, row, cards }, slot }) {
  const style = { left: `${slot.x}px`, top: `${slot.y}px`, height: `${slot.height}px` };
  return html`
    <div class="mat" style=${{ ...style, width: `${slot.width}px` }} aria-hidden="true">
      <span>${spaced(name)} ${!row && cards.length > 0 && html`<b>${cards.length}</b>`}</span>
    </div>
  `;
}

/**
 * @param {object} props
 * @param {Step[]} props.steps
 * @param {number} props.at which step to show the table after
 * @param {boolean} [props.xray] shows the hidden faces, and follows the chosen cards
 * @param {number[]} [props.lit] the ids of cards to point at
 * @param {Touch} [props.touch]
 * @param {number} [props.speed]
 * @param {number} [props.share] how much of the window's height to take
 */
export function Table({ steps, at, xray = false, lit = [], touch, speed = 1, share = 0.5 }) {
  const [ref, width] = useWidth();
  const tables = useMemo(() => tablesOf(steps), [steps]);
  const table = tables[at];
  const offered = [...(touch?.labels.keys() ?? [])].join();
  const spread = (/** @type {CardView} */ card) =>
    xray || card.face_up || Boolean(touch?.labels.has(card.id));
  const widths = useMemo(() => reaches(tables, spread), [tables, xray, offered]);
  const layout = useMemo(() => {
    const height = Math.min(innerHeight * share, width * 0.8);
    return plan(widths, { width, height, unit: rem() });
  }, [widths, width]);
  const places = useMemo(
    () => placesOf(table, layout, spread, closeness(tables[0])),
    [table, layout],
  );

  const nodes = useRef(/** @type {Map<number, HTMLElement>} */ (new Map())).current;
  const last = useRef({ places, at, width });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { places, at, width };
    if (before.places === places) return;
    for (const motion of ref.current?.getAnimations({ subtree: true }) ?? []) motion.finish();
    if (reducedMotion() || before.width !== width) return;
    const step = at > before.at && tables[at - 1] === tables[before.at] ? steps[at] : undefined;
    animate({ nodes, before: before.places, after: places, step, size: layout.card, speed });
  }, [places, at]);

  // Each card keeps one element for the whole run. A face is drawn only once it has been seen.
  const views = new Map(table.flatMap((pile) => pile.cards).map((card) => [card.id, card]));
  const seen = useRef(/** @type {Map<number, string>} */ (new Map())).current;
  for (const { id, card, face_up } of views.values()) if (face_up) seen.set(id, card);

  const laid = (/** @type {CardView} */ { id, card }) => {
    const [place, label] = [places.get(id), touch?.labels.get(id)];
    const marks = {
      down: !(place ?? last.current.places.get(id))?.up,
      gone: !place,
      chosen: xray && views.get(id)?.chosen,
      lit: lit.includes(id) || touch?.picked.includes(id),
    };
    const classes = Object.entries(marks).flatMap(([mark, on]) => (on ? mark : []));
    const style = place && { transform: `translate(${place.x}px, ${place.y}px)`, zIndex: place.z };
    const keep = (/** @type {HTMLElement | null} */ node) =>
      void (node ? nodes.set(id, node) : nodes.delete(id));
    return html`
      <div key=${id} ref=${keep} class="card laid ${classes.join(" ")}" style=${style} data-id=${id}>
        <div class="turner">
          <div class="side">${seen.get(id) === card && html`<${Face} card=${card} />`}</div>
          <div class="side reverse">${xray ? html`<${Face} card=${card} />` : html`<span class="back" />`}</div>
        </div>
        ${
          touch &&
          label !== undefined &&
          html`
            <button type="button" aria-label=${label} aria-pressed=${touch.picked.includes(id)}
              onClick=${() => touch.onPick(id)} />
          `
        }
      </div>
    `;
  };

  const size = {
    height: `${Math.max(layout.height, layout.card * TALL)}px`,
    "--card": `${layout.card}px`,
  };
  return html`
    <div ref=${ref} class="table felt" role="group" aria-label="The table" style=${width ? size : undefined}>
      ${width > 0 && layout.slots.map((slot) => html`<${Mat} pile=${table[slot.pile]} slot=${slot} />`)}
      ${width > 0 && tables[0].flatMap((pile) => pile.cards).map(laid)}
      <ul class="unseen">${layout.slots.map(({ pile }) => html`<li>${described(table[pile], xray)}</li>`)}</ul>
    </div>
  `;
}
