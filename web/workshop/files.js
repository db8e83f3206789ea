// Reading a trick file, however it was saved.

const MOST_BYTES = 1 << 20;

/** @param {Uint8Array} bytes */
function decoded(bytes) {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  // With no mark, UTF-16 still shows itself by the empty half of its first letter.
  if (!first !== !second && bytes.length > 1) {
    return new TextDecoder(first ? "utf-16le" : "utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {File} file
 * @returns {Promise<string>} its text; otherwise it throws an error whose message is for the user
 */
export async function readTrickFile(file) {
  if (file.size > MOST_BYTES) {
    throw new Error(`“${file.name}” is over the limit of 1 MB. Is it the right file?`);
  }
  const text = decoded(new Uint8Array(await file.arrayBuffer()));
  if ([..."\0\x01\x02\x03\x04"].some((control) => text.includes(control))) {
    throw new Error(`“${file.name}” is not plain text. Save it as text, and open that.`);
  }
  if (!text.trim()) throw new Error(`“${file.name}” is empty.`);
  return text.replace(/\r\n?/g, "\n");
}
