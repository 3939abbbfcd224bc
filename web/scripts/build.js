// Builds the page into dist/, and fails if it is too large. With --page-only, the package is taken as it was last built.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { compile, fail, run } from "../../js/scripts/run.js";

const MOST_GZIPPED_BYTES = 1_200_000;
/** The package's types, and its files for Node.js and for bundlers. The page fetches the .wasm file instead. */
const NOT_FOR_THE_PAGE = /(\.d\.ts|\b(node|inline|encoded|decode)\.js)$/;

async function buildPage() {
  for (const folder of ["dist", "src/ninefold"]) rmSync(folder, { recursive: true, force: true });
  // A worker has no import map, so the package goes among the sources, where a path can name it.
  cpSync("../js/dist", "src/ninefold", { recursive: true, filter: (path) => !path.endsWith("picture") });
  await compile();
  cpSync("static", "dist", { recursive: true });
  cpSync("src/ninefold", "dist/ninefold", { recursive: true, filter: (path) => !NOT_FOR_THE_PAGE.test(path) });
  await removeComments("dist/ninefold");
}

/**
 * The package keeps its comments, but a visitor need not download them.
 * @param {string} folder
 */
async function removeComments(folder) {
  // A new checkout has no TypeScript until `compile` has installed it.
  const { default: typescript } = await import("typescript");
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".js")) continue;
    const source = readFileSync(join(folder, name), "utf8");
    const options = { removeComments: true, target: typescript.ScriptTarget.ESNext };
    writeFileSync(join(folder, name), typescript.transpile(source, options));
  }
}

function builtFiles() {
  const names = readdirSync("dist", { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
  return names.filter((name) => statSync(join("dist", name)).isFile()).sort();
}

function writeServiceWorker() {
  const files = builtFiles();
  const build = files.reduce((hash, name) => hash.update(readFileSync(join("dist", name))), createHash("sha256"));
  const source = readFileSync("offline/offline.js", "utf8");
  const filled = source
    .replace("([])", JSON.stringify(files))
    .replace('BUILD = ""', `BUILD = "${build.digest("hex")}"`);
  writeFileSync("dist/offline.js", filled);
}

function checkSize() {
  const files = builtFiles();
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join("dist", name))).length, 0);
  const [size, limit] = [bytes, MOST_GZIPPED_BYTES].map((count) => `${Math.ceil(count / 1000)} KB`);
  console.log(`dist/ has ${files.length} files, of ${size} gzipped. The limit is ${limit}.`);
  if (bytes > MOST_GZIPPED_BYTES) fail("the page is too large");
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
if (!process.argv.includes("--page-only")) await run(process.execPath, ["../js/scripts/build.js"]);
await buildPage();
writeServiceWorker();
checkSize();
