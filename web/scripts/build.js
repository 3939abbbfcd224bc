// Builds the page into dist/, and fails if it is too large.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const MOST_GZIPPED_BYTES = 900_000;
const TSC = "node_modules/typescript/bin/tsc";

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/**
 * @param {string} program
 * @param {string[]} options
 */
async function run(program, options) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = program === "npm" && process.platform === "win32";
  const [status] = await once(spawn(program, options, { stdio: "inherit", shell }), "exit").catch(() => []);
  if (status !== 0) fail(`\`${program} ${options.join(" ")}\` ${status === undefined ? "did not start" : "failed"}`);
}

function requireTarget() {
  const rustc = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { encoding: "utf8" });
  if (rustc.status !== 0) fail("Rust is needed to build the engine. Install it from https://rustup.rs");
  if (!existsSync(rustc.stdout.trim())) {
    fail(`Rust's WebAssembly target is missing. Install it with

    rustup target add ${TARGET}

or, if your Rust comes from conda-forge, add its package rust-std-${TARGET}.`);
  }
}

/** The engine's build ends on one core. With a directory of its own, the glue writer builds meanwhile. */
async function buildEngine() {
  const engine = ["--package", "ninefold-web", "--target-dir", "target", "--release", "--target", TARGET];
  const glue = ["--package", "ninefold-glue", "--target-dir", "target/glue", "--quiet"];
  await Promise.all([engine, glue].map((options) => run("cargo", ["build", "--locked", ...options])));
  // The glue goes among the sources, where the compiler reads its types.
  await run("target/glue/debug/ninefold-glue", [`target/${TARGET}/release/ninefold_web.wasm`, "src/wasm"]);
}

async function buildPage() {
  rmSync("dist", { recursive: true, force: true });
  await run(process.execPath, [TSC]);
  cpSync("static", "dist", { recursive: true });
  cpSync("src/wasm", "dist/wasm", { recursive: true, filter: (path) => !path.endsWith(".d.ts") });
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
requireTarget();
if (!existsSync(TSC)) await run("npm", ["ci"]);
await buildEngine();
await buildPage();
checkSize();
