// Builds the package into dist/.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { encode } from "./encode.js";
import { compile, fail, run } from "./run.js";

const TARGET = "wasm32-unknown-unknown";
const MODULES = { ninefold_js: "wasm", ninefold_js_picture: "picture/wasm" };
const MOST_BYTES_FOR_PICTURES = 300_000;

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
  const engine = [
    "--workspace",
    "--exclude",
    "ninefold-glue",
    "--target-dir",
    "target",
    "--release",
    "--target",
    TARGET,
  ];
  const glue = ["--package", "ninefold-glue", "--target-dir", "target/glue", "--quiet"];
  await Promise.all([engine, glue].map((options) => run("cargo", ["build", "--locked", ...options])));
  // The glue goes among the sources, where the compiler reads its types.
  for (const [name, folder] of Object.entries(MODULES)) {
    await run("target/glue/debug/ninefold-glue", [`target/${TARGET}/release/${name}.wasm`, `src/${folder}`]);
    const encoded = JSON.stringify(encode(readFileSync(`src/${folder}/ninefold_bg.wasm`)));
    writeFileSync(`src/${folder}/encoded.ts`, `export const encoded = ${encoded};\n`);
  }
}

function requireSmallPictureModule() {
  // The inline copy is the larger of the two.
  const files = ["inline.js", "index.js", "engine.js", "wasm/ninefold.js", "wasm/encoded.js"];
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/picture/${name}`)).length, 0);
  console.error(`The module for pictures has ${Math.round(bytes / 1000)} KB gzipped.`);
  if (bytes > MOST_BYTES_FOR_PICTURES) fail(`the limit is ${MOST_BYTES_FOR_PICTURES / 1000} KB`);
}

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
requireTarget();
await buildEngine();
rmSync("dist", { recursive: true, force: true });
await compile();
for (const folder of Object.values(MODULES)) {
  cpSync(`src/${folder}`, `dist/${folder}`, { recursive: true, filter: (path) => !path.endsWith(".ts") });
}
requireSmallPictureModule();
