// Every technique that a hint can name has a lesson, and puzzles in which it is the next step.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, hint, layout } from "../../js/dist/node.js";
import { importSource } from "./source.js";

const { TEXTS } = await importSource("lessons/texts.ts");
const { PUZZLES } = await importSource("lessons/puzzles.ts");

/** The names of the techniques in the order `player`, from the engine's source. */
function ladder() {
  const source = (file) => readFileSync(new URL(`../../crates/core/src/logic/${file}`, import.meta.url), "utf8");
  const declared = source("technique.rs").matchAll(/(\w+) = "([\w-]+)"/g);
  const names = new Map([...declared].map(([, variant, name]) => [variant, name]));
  const rungs = source("techniques/ladder.rs").matchAll(/(?:Easy|Medium|Hard|Expert|Extreme): \[([^\]]+)\]/g);
  const variants = [...rungs].flatMap(([, list]) => list.match(/\w+/g));
  return [...new Set(variants)].map((variant) => names.get(variant));
}

/** The technique of the next step, when every candidate is marked. */
function nextTechnique(text) {
  const { record, allowed, peers, givens } = layout(text);
  const pencilmarks = allowed.map((digits, cell) =>
    givens[cell] ? [] : digits.filter((digit) => !peers[cell].some((peer) => givens[peer] === digit)),
  );
  return hint({ ...record, pencilmarks }).steps[0].technique;
}

test("every technique has a text in both languages", () => {
  assert.deepEqual(Object.keys(TEXTS).sort(), [...ladder(), "revealed"].sort());
  for (const [technique, { en, zh }] of Object.entries(TEXTS)) {
    assert.ok(en.length === 2 || en.length === 3, technique);
    assert.equal(zh.length, en.length, technique);
    for (const paragraph of en) assert.match(paragraph, /^[A-Z][^\p{Script=Han}]+\.$/u, technique);
    for (const paragraph of zh) assert.match(paragraph, /\p{Script=Han}.*。$/u, technique);
  }
});

test("a lesson first explains its terms, and the terms in those explanations", () => {
  assert.match(TEXTS["x-chain"].en[0], /^A candidate is .* see each other if .* strong link if /);
  assert.doesNotMatch(TEXTS["full-house"].en.join(" "), /candidate/);
});

test("every technique has puzzles", () => {
  assert.deepEqual(Object.keys(PUZZLES).sort(), ladder().sort());
});

for (const [technique, [example, practice]] of Object.entries(PUZZLES)) {
  test(`${technique} is the next step of two proper puzzles`, () => {
    const verdicts = [example, practice].map((text) => check(text));
    for (const { status } of verdicts) assert.equal(status, "unique");
    assert.notEqual(verdicts[0].solution, verdicts[1].solution);
    for (const text of [example, practice]) assert.equal(nextTechnique(text), technique, text);
  });
}
