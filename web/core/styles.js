/**
 * Loads a style sheet. A module awaits its own at the top, so that it is never drawn bare:
 * `await loadStyles(import.meta.resolve("./gallery.css"))`.
 * @param {string} href
 * @returns {Promise<unknown>}
 */
export function loadStyles(href) {
  const loading =
    sheets.get(href) ??
    new Promise((onload, onerror) => {
      const sheet = document.createElement("link");
      document.head.append(Object.assign(sheet, { rel: "stylesheet", href, onload, onerror }));
    });
  sheets.set(href, loading);
  return loading;
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();
