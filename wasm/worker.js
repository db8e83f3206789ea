// A worker of web/core/workers.js. It either unpacks the library, or answers one request at a time.

import { XzReadableStream } from "xz-decompress";
import { inflateSync } from "../web/vendor/deflate.js";
import { startEngine } from "./engine.js";

const BETWEEN_PROGRESS_MS = 200;
/** A job that is still going then reports what it has, as it does at the server's timeout. */
const TIMEOUT_MS = 120_000;

/** @type {ReturnType<typeof startEngine>} */
let engine;

/** @param {{ module: WebAssembly.Module, command: string, request: string, language?: ArrayBuffer }} job */
function answer({ module, command, request, language }) {
  if (!engine) {
    engine = startEngine(module);
    if (language)
      engine.ask("learn", new TextDecoder().decode(inflateSync(new Uint8Array(language))));
  }
  const started = performance.now();
  let told = started;
  const news = engine.ask(command, request, (progress) => {
    const now = performance.now();
    if (now - told > BETWEEN_PROGRESS_MS) {
      told = now;
      postMessage({ progress: progress() });
    }
    return now - started < TIMEOUT_MS;
  });
  return { news, megabytes: engine.megabytes() };
}

/** @param {ArrayBuffer} packed */
async function unpack(packed) {
  const unpacked = new Response(new XzReadableStream(new Response(packed).body));
  return { module: await WebAssembly.compile(await unpacked.arrayBuffer()) };
}

onmessage = async ({ data }) => {
  try {
    postMessage(data.packed ? await unpack(data.packed) : answer(data));
  } catch (cause) {
    postMessage({ crash: String(cause) });
  }
};
