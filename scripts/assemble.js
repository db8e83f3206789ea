// The second half of scripts/site: puts the page and the compiled library together in dist/.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdir, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, parse } from "node:path";
import { build } from "esbuild";
import { startEngine } from "../wasm/engine.js";
import { packLanguage } from "./languages.js";
import { licences, unpackerLicence } from "./licences.js";

const [wasmPath, address = null] = process.argv.slice(2);

const TYPES = { ".svg": "image/svg+xml", ".woff2": "font/woff2", ".txt": "text/plain" };
const BROWSERS = ["safari16", "chrome110", "firefox121"];
/** WebAssembly is not aligned, so a byte is better foretold by the one before than by its place. */
const PACKING = ["--check=crc32", "--threads=1", "--lzma2=preset=6e,pb=0,lc=4"];
const FONT = "vendor/fraunces.woff2";

/** @typedef {Buffer | Uint8Array | string} Content */

/** @param {Content} content @param {"hex" | "base64"} form */
const digest = (content, form) => createHash("sha256").update(content).digest(form);

/** @param {string} path @param {Content} content */
function hashedName(path, content) {
  const { name, ext } = parse(path);
  return `assets/${name}-${digest(content, "hex").slice(0, 12)}${ext}`;
}

/** @param {string} path @param {Content} content */
const dataAddress = (path, content) =>
  `data:${TYPES[parse(path).ext] ?? "application/octet-stream"};base64,${Buffer.from(content).toString("base64")}`;

/** @param {string} entry @param {import("esbuild").BuildOptions} [options] */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: BROWSERS,
    ...options,
  });
  return outputFiles[0].text;
}

const wasm = await readFile(wasmPath);
const engine = startEngine(new WebAssembly.Module(wasm));
const { report: library } = JSON.parse(engine.ask("list", "{}"));
const worker = await bundle("wasm/worker.js");
// The Markdown reader's patterns look for comments, and that must not start one in the one file.
const code = (await bundle("web/main.js")).replace(/(?<!\(\?)<!--/g, "\\x3C!--");
const styles = await bundle("web/main.css", { external: ["*.woff2"] });
const template = await readFile("web/index.html", "utf8");
const font = await readFile(`web/${FONT}`);

/** @type {[name: string, path: string, content: Content][]} what the page asks `asset` for */
const assets = [
  // Packed here, since not every host compresses, and the one file has no host.
  ["engine", "engine.data", execFileSync("xz", PACKING, { input: wasm, maxBuffer: wasm.length })],
  ["licences", "licences.txt", (await licences()) + (await unpackerLicence())],
];
for (const path of [
  "icon.svg",
  ...(await readdir("web/vendor/courts")).map((name) => `vendor/courts/${name}`),
]) {
  assets.push([path, path, await readFile(`web/${path}`)]);
}
for (const path of ["docs/tutorial.md", "docs/language.md"]) {
  assets.push([path, path, await readFile(path)]);
}
const packs = await Promise.all((await readdir("locales")).map((tag) => packLanguage(tag, engine)));
const languages = Object.fromEntries(packs.map(({ tag, name }) => [tag, name]));
assets.push(...packs.flatMap((pack) => pack.assets));

/**
 * The page's script, and the addresses that it was given.
 * @param {(path: string, content: Content) => string} place gives a file its address
 * @param {boolean} oneFile
 */
function scriptWith(place, oneFile) {
  const placed = Object.fromEntries(
    assets.map(([name, path, content]) => [name, place(path, content)]),
  );
  const facts = JSON.stringify({ assets: placed, address, oneFile, worker, library, languages });
  return {
    placed,
    script: `globalThis.SLEIGHTLESS_BUILD=${facts.replaceAll("<", "\\u003c")};${code}`,
  };
}

/**
 * Inline styles are allowed because Safari before 16.4 has no other way to style the editor.
 * @param {string} scripts where scripts may come from
 * @param {string} files where everything else may
 * @param {string[]} head
 * @param {string} [foot]
 */
function page(scripts, files, head, foot = "") {
  const policy =
    `default-src 'none'; script-src ${scripts} 'wasm-unsafe-eval'; worker-src 'self' blob:; ` +
    `style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; ` +
    ["img", "font", "connect", "manifest"].map((kind) => `${kind}-src ${files}`).join("; ");
  const tags = [`<meta http-equiv="content-security-policy" content="${policy}" />`, ...head];
  return template
    .replace("</body>", () => `${foot}</body>`)
    .replace(/<link.*?<\/script>/s, () => tags.join("\n    "));
}

function oneFile() {
  const { placed, script } = scriptWith(dataAddress, true);
  if (/<\/script|<!--/i.test(script)) throw new Error("the script would end its own element");
  const head = [
    `<link rel="icon" href="${placed["icon.svg"]}" />`,
    `<style>${styles.replace(`../${FONT}`, dataAddress(FONT, font))}</style>`,
  ];
  return page(`'sha256-${digest(script, "base64")}'`, "data:", head, `<script>${script}</script>`);
}

/** @returns {Promise<Map<string, Content>>} by path */
async function site() {
  const files = new Map();
  const place = (/** @type {string} */ path, /** @type {Content} */ content) => {
    files.set(hashedName(path, content), content);
    return hashedName(path, content);
  };
  const { placed, script } = scriptWith(place, false);
  const scriptPath = place("page.js", script);
  const stylesPath = place("page.css", styles.replace(`../${FONT}`, `../${place(FONT, font)}`));
  const icons = [];
  for (const size of [192, 512]) {
    const src = place(`icon-${size}.png`, await readFile(`wasm/icons/${size}.png`));
    icons.push({ src, sizes: `${size}x${size}`, type: "image/png", purpose: "any maskable" });
  }
  const colours = { background_color: "#f8f4ea", theme_color: "#14604a" };
  const manifest = {
    name: "Sleightless",
    start_url: "./",
    display: "standalone",
    icons,
    ...colours,
  };
  files.set("manifest.json", JSON.stringify(manifest));

  const index = page("'self'", "'self'", [
    `<link rel="icon" href="${placed["icon.svg"]}" />`,
    `<link rel="apple-touch-icon" href="${icons[0].src}" />`,
    `<link rel="manifest" href="manifest.json" />`,
    `<link rel="stylesheet" href="${stylesPath}" />`,
    `<script defer src="${scriptPath}"></script>`,
  ]);
  const sealed = (/** @type {string} */ path) => [
    path,
    `sha256-${digest(files.get(path), "base64")}`,
  ];
  const others = packs
    .filter(({ tag }) => tag !== "en")
    .map(({ tag, assets }) => ({ tag, paths: assets.map(([name]) => placed[name]) }));
  const isForAll = (/** @type {string} */ path) =>
    others.every(({ paths }) => !paths.includes(path));
  const edition = {
    name: digest(index, "hex").slice(0, 12),
    marks: [scriptPath, stylesPath],
    files: [...files.keys()].filter(isForAll).map(sealed),
    languages: Object.fromEntries(others.map(({ tag, paths }) => [tag, paths.map(sealed)])),
  };
  files.set(
    "offline.js",
    await bundle("wasm/offline.js", { define: { EDITION: JSON.stringify(edition) } }),
  );
  return files.set("index.html", index);
}

const files = (await site()).set("sleightless.html", oneFile());
await rm("dist", { recursive: true, force: true });
for (const [path, content] of files) {
  await mkdir(dirname(`dist/${path}`), { recursive: true });
  await writeFile(`dist/${path}`, content);
}
const megabytes = (/** @type {Content} */ content) => (Buffer.byteLength(content) / 1e6).toFixed(2);
console.log(
  `Wrote dist/. The library is ${megabytes(assets[0][2])} MB compressed, ` +
    `and the one file is ${megabytes(files.get("sleightless.html"))} MB.`,
);
