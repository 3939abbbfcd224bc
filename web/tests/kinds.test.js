// The menu for a new puzzle offers only what the engine can make.

import assert from "node:assert/strict";
import { test } from "node:test";
import { explain, generate } from "../../js/dist/node.js";
import { importSource } from "./source.js";

const { KINDS, optionsFor } = await importSource("kinds.ts");

/** The seed is 1, except where another finds the hardest level much sooner. */
const SEEDS = { Renban: 3, Samurai: 2 };

for (const kind of KINDS) {
  test(`${kind.name} is made at each level that is offered`, () => {
    for (const level of kind.levels) {
      const made = generate({ ...optionsFor(kind, level), seed: SEEDS[kind.name] ?? 1 });
      assert.equal(made.status, "solved", `${level}: ${made.message}`);
      const { steps, hardest } = explain(made);
      assert.equal(steps[hardest].level, level);
    }
  });
}

test("an easy puzzle with lines has a quarter of its cells given, and an easy killer none", () => {
  const givensOf = (name) => {
    const kind = KINDS.find((kind) => kind.name === name);
    return generate({ ...optionsFor(kind, "easy"), seed: 1 }).givens;
  };
  assert.ok(givensOf("Thermometers") >= 81 / 4);
  assert.equal(givensOf("Killer"), 0);
});
