// For webpage.py: times one proof in the module named on the command line.
//
//   node benches/webpage.js MODULE REQUEST ROUNDS

import { readFileSync } from "node:fs";
import { startEngine } from "../wasm/engine.js";

const [path, request, rounds] = process.argv.slice(2);
const module = new WebAssembly.Module(readFileSync(path));

/** Each round has a new instance, so it inherits compiled code and nothing else. */
function round() {
  const engine = startEngine(module);
  engine.ask("prove", JSON.stringify({ trick: { source: "expect true" } }));
  const before = process.cpuUsage();
  const news = engine.ask("prove", request);
  const { user, system } = process.cpuUsage(before);
  return { cpu: (user + system) / 1e6, news };
}

const laps = Array.from({ length: Number(rounds) }, round);
console.log(JSON.stringify({ cpu: laps.map(({ cpu }) => cpu), ...JSON.parse(laps[0].news) }));
