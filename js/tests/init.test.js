// These tests share one process, and so depend on their order.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Trace, init, solve } from "ninefold/lean";
import { init as initPicture, readPicture } from "ninefold/picture/lean";
import { PNG } from "pngjs";
import { PUZZLE, SCREENSHOT, SOLUTION } from "./examples.js";

const bytesOf = (name) => readFile(new URL(import.meta.resolve(name)));

test("before init, a call says what is missing", async () => {
  const missing = /ninefold\/lean has no WebAssembly yet: first await its init\(\)/;
  assert.throws(() => solve(PUZZLE), missing);
  await assert.rejects(init(), missing);
  assert.throws(() => readPicture(PNG.sync.read(SCREENSHOT)), /ninefold\/picture\/lean has no WebAssembly yet/);
});

test("init refuses what is not its module, and can be tried again", async () => {
  const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
  await assert.rejects(initPicture(new Response("<!doctype html>")), WebAssembly.CompileError);
  await assert.rejects(initPicture(bytesOf("ninefold/ninefold.wasm")), WebAssembly.LinkError);
  await assert.rejects(initPicture(emptyModule), /not the WebAssembly of ninefold\/picture\/lean/);
  await initPicture(bytesOf("ninefold/picture.wasm"));
  assert.throws(() => readPicture(PNG.sync.read(SCREENSHOT)), /ninefold\/lean has no WebAssembly yet/);
});

test("a call need not wait for init where the bytes are at hand, and keeps its instance", async () => {
  await import("ninefold");
  const started = init();
  const trace = new Trace(PUZZLE);
  trace.advance(3);
  await started;
  assert.equal(trace.advance(1e6).digits.join(""), SOLUTION);
  assert.equal(solve(readPicture(PNG.sync.read(SCREENSHOT)).records[0]).solution, SOLUTION);
});
