/**
 * Hands the user a file to save.
 * @param {string} name
 * @param {string} text
 * @param {string} [type]
 */
export function download(name, text, type = "application/octet-stream") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A title as the stem of a file's name: "One, Two, Three" gives "one-two-three".
 * @param {string} title
 */
export const fileStem = (title) =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["trick"]).join("-").slice(0, 60);
