// Calls that are broken off, in a process whose WebAssembly memories may have only 32 MB.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { Trace, count, generate, solutions, solve } from "ninefold";
import { readPicture } from "ninefold/picture";
import { PNG } from "pngjs";
import { Loader } from "../dist/loader.js";
import { PUZZLE, SCREENSHOT, SOLUTION } from "./examples.js";

setFlagsFromString("--wasm-max-mem-pages=512");

const OUT_OF_MEMORY = { name: "RuntimeError", message: /^out of memory/ };
const exhaust = () => solutions(".".repeat(81), { limit: 0 });

// Instances are numbered, to see when each is made and when its memory goes.
let instances = 0;
const released = new Set();
const registry = new FinalizationRegistry((number) => released.add(number));
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(module, imports) {
    super(module, imports);
    registry.register(this.exports.memory, ++instances);
  }
};

test("running out of memory says so every time, and later calls work", () => {
  for (let round = 0; round < 3; round++) {
    assert.throws(exhaust, OUT_OF_MEMORY);
    assert.equal(solve(PUZZLE).solution, SOLUTION);
    assert.equal(count(PUZZLE).count, 1);
  }
});

test("the full memory is released, even if the error and a Trace are kept", { timeout: 30_000 }, async (test) => {
  const kept = [new Trace(PUZZLE)];
  const made = instances;
  assert.throws(exhaust, (error) => kept.push(error) > 0);
  while (!released.has(made)) await pause(10, undefined, { signal: test.signal });
  assert.equal(solve(PUZZLE).solution, SOLUTION);
  assert.equal(instances, made + 1);
  assert.match(kept[1].message, OUT_OF_MEMORY.message);
});

test("a text that is too large to pass in runs out of memory", () => {
  for (const text of ["1".repeat(40e6), "é".repeat(12e6)]) {
    assert.throws(() => solve(text), OUT_OF_MEMORY);
    assert.equal(solve(PUZZLE).solution, SOLUTION);
  }
});

test("a Trace from before says that it is lost, and does no harm to a new one", () => {
  const old = new Trace(PUZZLE);
  assert.throws(exhaust, OUT_OF_MEMORY);
  const fresh = new Trace(PUZZLE);
  assert.throws(() => old.advance(), /this Trace was lost/);
  assert.equal(fresh.advance(1e6).digits.join(""), SOLUTION);
});

test("a caller's mistake does not cost a Trace", () => {
  const trace = new Trace(PUZZLE);
  const circular = {};
  circular.puzzle = circular;
  assert.throws(() => count(PUZZLE, { limt: 5 }), RangeError);
  assert.throws(() => new Trace(PUZZLE, { engine: null }), RangeError);
  assert.throws(() => solve(circular), /circular/);
  assert.throws(() => trace.advance(1n), TypeError);
  assert.equal(trace.advance(1e6).digits.join(""), SOLUTION);
});

test("a picture that is too large to pass in, or to read, costs only the reader's instance", () => {
  const trace = new Trace(PUZZLE);
  for (const side of [6000, 5000]) {
    assert.throws(() => readPicture({ data: new Uint8Array(side ** 2), width: side, height: side }), OUT_OF_MEMORY);
    assert.equal(readPicture(PNG.sync.read(SCREENSHOT)).records[0].puzzle, PUZZLE);
  }
  assert.equal(trace.advance(1e6).digits.join(""), SOLUTION);
});

test("a reply that is too long for one of Chromium's strings says so", (test) => {
  test.mock.method(TextDecoder.prototype, "decode", () => "", { times: 1 });
  assert.throws(() => count(PUZZLE), /the reply is too long for a string/);
  assert.equal(count(PUZZLE).count, 1);
});

test("a panic gives its own message, every time", (test) => {
  // The clock gives the seed, and a time before 1970 panics.
  test.mock.method(Date, "now", () => -1);
  for (let round = 0; round < 2; round++) {
    assert.throws(() => generate(), { name: "Error", message: /^panicked at .*negative timestamp/s });
    assert.equal(solve(PUZZLE).solution, SOLUTION);
  }
});

test("of the faults that are hard to cause, only a lack of memory is called so", () => {
  const loader = new Loader("", { initSync() {}, __wbg_reset_state() {} });
  loader.readBytes = () => new Uint8Array();
  const failWith = (message) => () => loader.run(() => assert.fail(new Error(message)));
  assert.throws(failWith("unreachable executed"), OUT_OF_MEMORY);
  assert.throws(failWith("panicked at raw_vec/mod.rs:28:5:\ncapacity overflow"), OUT_OF_MEMORY);
  const others = ["memory access out of bounds", "panicked at a.rs:1:1:\ninternal error: entered unreachable code"];
  for (const message of others) assert.throws(failWith(message), { message });
});

test("a stack overflow is passed on as it is", (test) => {
  const recurse = () => recurse() + 1;
  test.mock.method(Date, "now", recurse, { times: 1 });
  const made = instances;
  assert.throws(() => generate(), { name: "RangeError", message: "Maximum call stack size exceeded" });
  assert.equal(instances, made + 1);
  assert.equal(solve(PUZZLE).solution, SOLUTION);
});

test("a restart that fails is made by the next call", (test) => {
  const refuse = function () {
    throw new RangeError("no room for an instance");
  };
  test.mock.method(WebAssembly, "Instance", refuse, { times: 1 });
  const made = instances;
  assert.throws(exhaust, /no room for an instance/);
  assert.equal(solve(PUZZLE).solution, SOLUTION);
  assert.equal(instances, made + 1);
});
