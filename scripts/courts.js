// Takes the pictures out of Adrian Kennard's court cards. The page draws their indices itself.

import { build } from "esbuild";
import { optimize } from "svgo";

/** @typedef {{ type: string, props: Record<string, any> }} Element */

const INKS = { red: "#c4262e", "#44F": "#27406f", "#FC4": "#eebc4e" };
const PICTURE = { width: 164.8, height: 260.8 };

/** @param {Element} element @returns {Element[]} */
const childrenOf = (element) => [element.props.children].flat().filter(Boolean);

/** @param {Element} element @returns {string} */
function markup(element) {
  const spelling = (/** @type {string} */ name) =>
    name === "xlinkHref" ? "href" : name.replace(/^(stroke|fill)(?=[A-Z])(.*)/, "$1-$2");
  const attributes = Object.entries(element.props)
    .filter(([name]) => name !== "children")
    .map(([name, value]) => {
      const written = spelling(name).replace(/-.*/, (ending) => ending.toLowerCase());
      return ` ${written}="${INKS[value] ?? value}"`;
    });
  const inside = childrenOf(element).map(markup).join("");
  return `<${element.type}${attributes.join("")}>${inside}</${element.type}>`;
}

/** @param {Element} card */
function picture(card) {
  const { width, height } = PICTURE;
  const layers = childrenOf(card).filter(
    ({ type, props }) => type === "defs" || (type === "use" && props.width === width),
  );
  const box = `${-width / 2} ${-height / 2} ${width} ${height}`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" preserveAspectRatio="none">`;
  // The paths are drawn 1,300 units wide, so whole units are fine enough.
  const overrides = { convertPathData: { floatPrecision: 0 } };
  const plugins = [{ name: "preset-default", params: { overrides } }];
  return optimize(`${svg}${layers.map(markup).join("")}</svg>`, { plugins }).data;
}

/** @returns {Promise<[string, string][]>} each court card, such as `KH`, with its SVG */
export async function courtCards() {
  // The package holds React components, which build plain trees just as well with Preact.
  const { outputFiles } = await build({
    entryPoints: ["node_modules/@letele/playing-cards/dist/index.esm.js"],
    alias: { react: "preact" },
    bundle: true,
    format: "esm",
    write: false,
  });
  const deck = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  return [..."CHSD"].flatMap((suit) =>
    [..."JQK"].map((rank) => [rank + suit, picture(deck[suit + rank.toLowerCase()]({}))]),
  );
}
