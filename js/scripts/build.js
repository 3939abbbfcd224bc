// Builds the package into dist/.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compile, fail, run } from "./run.js";

const TARGET = "wasm32-unknown-unknown";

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
  const engine = ["--package", "ninefold-js", "--target-dir", "target", "--release", "--target", TARGET];
  const glue = ["--package", "ninefold-glue", "--target-dir", "target/glue", "--quiet"];
  await Promise.all([engine, glue].map((options) => run("cargo", ["build", "--locked", ...options])));
  // The glue goes among the sources, where the compiler reads its types.
  await run("target/glue/debug/ninefold-glue", [`target/${TARGET}/release/ninefold_js.wasm`, "src/wasm"]);
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
requireTarget();
await buildEngine();
rmSync("dist", { recursive: true, force: true });
await compile();
cpSync("src/wasm", "dist/wasm", { recursive: true, filter: (path) => !path.endsWith(".d.ts") });
