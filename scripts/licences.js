// The licences of everything that goes into the site or the program, as one text.
//
//   node scripts/licences.js TARGET     prints those of the program for that target

import { execFileSync } from "node:child_process";
import { readFile, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const cargo = (/** @type {string} */ words) =>
  execFileSync("cargo", [...words.split(" "), "--locked"], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });

/** @param {string} crate @param {string} target @returns {Promise<[owner: string, text: string][]>} */
async function ofCrates(crate, target) {
  const used = cargo(`tree -p ${crate} --target ${target} -e normal,no-proc-macro --prefix none`);
  const names = new Set(used.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`));
  const found = [];
  for (const { name, version, manifest_path, license, authors, repository } of packages) {
    if (!names.has(`${name} v${version}`)) continue;
    const folder = dirname(manifest_path);
    const files = (await readdir(folder)).filter((file) =>
      /^(LICEN[CS]E|COPYING|COPYRIGHT|NOTICE)/i.test(file),
    );
    // Whoever offers Apache's licence offers it instead of MIT's, and its text is the same for all.
    const chosen = files.some((file) => /APACHE/i.test(file))
      ? files.filter((file) => !/MIT/i.test(file))
      : files;
    for (const file of chosen) {
      const path = /APACHE/i.test(file) ? "LICENSE-APACHE" : join(folder, file);
      found.push([name, await readFile(path, "utf8")]);
    }
    // Some crates are published without their licence's text.
    if (!chosen.length && !name.startsWith("sleightless"))
      found.push([
        name,
        `Under ${license}, by ${authors.join(", ") || "its authors"}: ${repository}\n`,
      ]);
  }
  return found;
}

export async function licences(crate = "sleightless-wasm", target = "wasm32-unknown-unknown") {
  const vendored = (await readdir("web/vendor"))
    .filter((file) => file.endsWith("-LICENSE.txt"))
    .map((file) => [file.split("-")[0], `web/vendor/${file}`]);
  const owners = new Map();
  const read = async (/** @type {string[]} */ [owner, file]) => [
    owner,
    await readFile(file, "utf8"),
  ];
  for (const [owner, text] of [
    await read(["sleightless", "LICENSE-MIT"]),
    ...(await ofCrates(crate, target)),
    ...(await Promise.all(vendored.map(read))),
  ]) {
    owners.set(text, [...(owners.get(text) ?? []), owner]);
  }
  return [...owners].map(([text, names]) => `==== ${names.join(", ")}\n\n${text}`).join("\n\n");
}

/** The site alone has this package, which gives its notices and leaves out the text of MIT's licence. */
export async function unpackerLicence() {
  const code = await readFile("node_modules/xz-decompress/dist/package/xz-decompress.js", "utf8");
  const notices = code.match(/Based on xzwasm.*?(?=\*\/)/s)[0].replaceAll(" * ", "");
  const terms = (await readFile("LICENSE-MIT", "utf8")).replace(/^Copyright.*\n/, "");
  return `\n\n==== xz-decompress\n\nBy Tim Perry.\n${notices.trim()}\n${terms}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(await licences("sleightless", process.argv[2]));
