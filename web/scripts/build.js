// Builds the page into dist/, and fails if it is too large. With --page-only, the package is taken as it was last built.

import { cpSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { compile, fail, run } from "../../js/scripts/run.js";

const MOST_GZIPPED_BYTES = 900_000;

async function buildPage() {
  for (const folder of ["dist", "src/ninefold"]) rmSync(folder, { recursive: true, force: true });
  // A worker has no import map, so the package goes among the sources, where a path can name it.
  cpSync("../js/dist", "src/ninefold", { recursive: true });
  await compile();
  cpSync("static", "dist", { recursive: true });
  cpSync("src/ninefold", "dist/ninefold", { recursive: true, filter: (path) => !/(\.d\.ts|node\.js)$/.test(path) });
}

function checkSize() {
  const paths = readdirSync("dist", { recursive: true, encoding: "utf8" }).map((name) => join("dist", name));
  const files = paths.filter((path) => statSync(path).isFile());
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  const [size, limit] = [bytes, MOST_GZIPPED_BYTES].map((count) => `${Math.ceil(count / 1000)} KB`);
  console.log(`dist/ has ${files.length} files, of ${size} gzipped. The limit is ${limit}.`);
  if (bytes > MOST_GZIPPED_BYTES) fail("the page is too large");
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
if (!process.argv.includes("--page-only")) await run(process.execPath, ["../js/scripts/build.js"]);
await buildPage();
checkSize();
