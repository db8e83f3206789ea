// Colouring the trick language. It only reads words: the server finds the mistakes.

import { HighlightStyle, StreamLanguage, syntaxHighlighting, tags } from "../vendor/codemirror.js";
import { HEADINGS, JOINERS, STATEMENTS } from "./keywords.js";

/** @typedef {{ open: string[], starting: boolean }} State the quotes and braces still open */

/**
 * @param {import("@codemirror/language").StringStream} stream
 * @param {State} state
 */
function insideText(stream, { open }) {
  if (stream.eat("{")) {
    open.push("${");
    return "meta";
  }
  stream.match(/^(\\.?|[^"”{\\])*/);
  if (stream.eat(/["”]/)) open.pop();
  return "string";
}

/**
 * @param {import("@codemirror/language").StringStream} stream
 * @param {State} state
 */
function token(stream, state) {
  const { open } = state;
  if (open.at(-1) === '"') return insideText(stream, state);
  if (stream.sol()) state.starting = true;
  if (stream.eatSpace()) return null;
  const { starting } = state;
  state.starting = false;
  if (stream.match(/^#.*/)) return "comment";
  if (stream.match(/^(10|[2-9AJQK])([HD]\b|[♥♦])/)) return "atom";
  if (stream.match(/^(10|[2-9AJQK])([CS]\b|[♣♠])/)) return "literal";
  if (stream.match(/^\d+/)) return "number";
  if (stream.match(/^[\p{L}_][\p{L}\d_]*/u)) {
    const word = stream.current().toLowerCase();
    if (starting && HEADINGS.includes(word)) return "heading";
    if (starting && STATEMENTS.includes(word)) return "keyword";
    return JOINERS.includes(word) ? "operator" : null;
  }
  const sign = stream.next() ?? "";
  state.starting = "{;|".includes(sign);
  if ('"“'.includes(sign)) {
    open.push('"');
    return "string";
  }
  if (sign === "{") open.push("{");
  return sign === "}" && open.pop() === "${" ? "meta" : null;
}

const language = StreamLanguage.define({
  startState: () => /** @type {State} */ ({ open: [], starting: true }),
  token,
  indent: ({ open }, line, { unit }) =>
    open.includes('"') ? null : (open.length - Number(/^\s*}/.test(line))) * unit,
  languageData: { commentTokens: { line: "#" }, indentOnInput: /^\s*}$/ },
});

const colours = HighlightStyle.define([
  { tag: tags.heading, color: "var(--series-4)", fontWeight: "700" },
  { tag: tags.keyword, color: "var(--series-1)", fontWeight: "700" },
  { tag: [tags.operator, tags.meta], color: "var(--series-1)" },
  { tag: tags.string, color: "var(--series-3)" },
  { tag: tags.number, color: "var(--series-2)" },
  { tag: tags.atom, color: "var(--hearts)", fontWeight: "700" },
  { tag: tags.literal, fontWeight: "700" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export const highlighting = [language, syntaxHighlighting(colours)];
