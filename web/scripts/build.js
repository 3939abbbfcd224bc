// Builds the page into dist/, and fails if it is too large. With --page-only, the package is taken as it was last built.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { compile, fail, run } from "../../js/scripts/run.js";

const MOST_GZIPPED_BYTES = 1_200_000;
const DAILY_PUZZLES = 182;

/** What a first visit needs before the engine has loaded. `src/built-in.ts` has its type. */
async function builtIn() {
  const { generateMany, layout } = await import("../../js/dist/node.js");
  const made = generateMany(DAILY_PUZZLES, { seed: "daily", difficulty: "easy", givens: [28, 32] });
  return { classic: layout(".".repeat(81)), daily: made.map(({ puzzle }) => puzzle) };
}

/** Returns the files that load on demand. */
async function buildPage() {
  rmSync("dist", { recursive: true, force: true });
  await compile();
  // A new checkout has no esbuild until `compile` has installed it.
  const { build } = await import("esbuild");
  const { metafile } = await build({
    entryPoints: { main: "src/main.ts", worker: "src/worker.ts", styles: "styles/all.css" },
    outdir: "dist",
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2023",
    charset: "utf8",
    loader: { ".wasm": "file" },
    define: { BUILT_IN: JSON.stringify(await builtIn()) },
    metafile: true,
  });
  cpSync("static", "dist", { recursive: true });
  const readsPictures = (/** @type {string} */ path) => /picture\/.*\.wasm$/.test(path);
  const outputs = Object.entries(metafile.outputs).filter(([path]) => path.endsWith(".wasm"));
  return outputs.filter(([, it]) => Object.keys(it.inputs).some(readsPictures)).map(([path]) => path.slice(5));
}

/** @param {string[]} onDemand */
function writeServiceWorker(onDemand) {
  const all = readdirSync("dist").sort();
  const hash = all.reduce((hash, name) => hash.update(readFileSync(join("dist", name))), createHash("sha256"));
  const build = { id: hash.digest("hex"), files: all.filter((name) => !onDemand.includes(name)), onDemand };
  const source = readFileSync("offline/offline.js", "utf8");
  writeFileSync("dist/offline.js", `const BUILD = ${JSON.stringify(build)};\n${source}`);
}

/** @param {string[]} onDemand */
function checkSize(onDemand) {
  const gzipped = (/** @type {string[]} */ names) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(join("dist", name))).length, 0);
  const bytes = gzipped(readdirSync("dist")) - gzipped(onDemand);
  const [size, limit, more] = [bytes, MOST_GZIPPED_BYTES, gzipped(onDemand)].map((it) => `${Math.ceil(it / 1000)} KB`);
  console.log(`The page has ${size} gzipped, and its limit is ${limit}. The picture reader has ${more} more.`);
  if (bytes > MOST_GZIPPED_BYTES) fail("the page is too large");
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
if (!process.argv.includes("--page-only")) await run(process.execPath, ["../js/scripts/build.js"]);
const onDemand = await buildPage();
writeServiceWorker(onDemand);
checkSize(onDemand);
