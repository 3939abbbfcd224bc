import assert from "node:assert/strict";
import { test } from "node:test";
import * as ninefold from "ninefold";

const PUZZLE = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";
const SOLUTION = "527389416819426735436751829375692184194538267268174593643217958951843672782965341";
const CELLS = Array.from(PUZZLE, (symbol) => Number(symbol) || 0);

test("a puzzle may be a typed array, or have null for a blank", () => {
  for (const form of [Uint8Array.from(CELLS), Float64Array.from(CELLS), CELLS.map((cell) => cell || null)]) {
    assert.equal(ninefold.solve(form).solution, SOLUTION);
  }
});

test("what is no puzzle is invalid, and keeps its place among many", () => {
  const bad = [undefined, null, 5, "", "\ud800", {}, [], PUZZLE + "\n" + PUZZLE, [PUZZLE, PUZZLE]];
  assert.deepEqual(new Set(bad.map((puzzle) => ninefold.solve(puzzle).status)), new Set(["invalid"]));
  assert.deepEqual(ninefold.solveMany([PUZZLE, ...bad, CELLS]), [SOLUTION, ...bad.map(() => null), SOLUTION]);
  assert.deepEqual(ninefold.solveMany([]), []);
});

test("a wrong option throws, and the engine goes on", () => {
  assert.throws(() => ninefold.count(PUZZLE, { limt: 5 }), { name: "RangeError", message: /"limt" is not one of/ });
  assert.throws(() => ninefold.generate({ difficulty: "tough" }), /difficulty: "tough" is not one of: easy/);
  assert.throws(() => new ninefold.Trace("11.............."), RangeError);
  assert.equal(ninefold.check(PUZZLE, { solution: SOLUTION }).status, "unique");
});

test("hints are a player's unless another order is asked for", () => {
  assert.equal(ninefold.hint(PUZZLE).text, ninefold.hint(PUZZLE, { order: "player" }).text);
});

test("without a seed puzzles differ, and every seed of 64 bits can be given", () => {
  assert.equal(new Set(Array.from({ length: 20 }, () => ninefold.generate({ givens: [40, 40] }).puzzle)).size, 20);
  const [last, before] = [1n, 2n].map((less) => ninefold.generate({ seed: 2n ** 64n - less }).puzzle);
  assert.notEqual(last, before);
});

test("a new puzzle can be given to any function", () => {
  const killer = ninefold.generate({ seed: 1, size: 6, variants: "killer" });
  assert.deepEqual(ninefold.check(killer), { status: "unique", solution: killer.solution });
  assert.match(ninefold.toSvg(killer, { solution: killer.solution }), /^<svg .*stroke-dasharray/s);
});

test("time limits hold", () => {
  assert.equal(ninefold.count(".".repeat(256), { limit: 0, timeout: 0.01 }).status, "unknown");
  assert.equal(ninefold.generate({ givens: [17, 17], time_limit: 0.01 }).status, "unknown");
});

test("a layout has the houses, peers and clashes", () => {
  const { houses, peers, clashing, rules } = ninefold.layout("1....1" + ".".repeat(10), { variants: "x" });
  assert.deepEqual(houses.at(-2), { name: "diagonal 1", cells: [0, 5, 10, 15] });
  assert.deepEqual([peers[1], clashing, rules.length], [[0, 2, 3, 4, 5, 9, 13], [0, 5], 1]);
});

test("a trace that is taken in parts has the totals of the whole", () => {
  for (const options of [{ engine: "mrv" }, { all: true }]) {
    const trace = new ninefold.Trace("1.....1........4", options);
    let frame = trace.advance(0);
    while (!frame.over) frame = trace.advance(7);
    const whole = ninefold.trace("1.....1........4", { ...options, summary: true });
    assert.deepEqual([frame.placements, frame.undos, frame.count], [whole.placements, whole.undos, whole.count]);
  }
});

test("a position may be lists of candidates", () => {
  const first = ninefold.hint(PUZZLE);
  const { pencilmarks } = first;
  const mixed = CELLS.map((digit, cell) => digit || new Set(pencilmarks[cell]));
  for (const position of [pencilmarks, mixed, { puzzle: CELLS, entries: new Uint8Array(81), pencilmarks }]) {
    assert.deepEqual(ninefold.hint(position), first);
  }
  assert.equal(ninefold.hint({ puzzle: PUZZLE, entries: CELLS.with(0, 4), pencilmarks }).kind, "mistakes");
});

test("any step of an explanation is drawn", () => {
  const step = ninefold.explain(PUZZLE).steps.at(-1);
  const drawing = ninefold.toSvg(PUZZLE, { step });
  assert.ok(drawing.includes(`<title>${step.text}</title>`));
  assert.equal(drawing.match(/<text/g).length, 81);
  assert.throws(() => ninefold.toSvg(PUZZLE, { step: { text: "r1c1 is 1" } }), /^RangeError: step: /);
});

test("a cell that is NaN, infinite or a boolean is named", () => {
  for (const cell of [NaN, Infinity, -Infinity, true, false]) {
    const cells = CELLS.with(1, cell);
    for (const puzzle of [cells, { puzzle: cells }, cells.map(() => cell)]) {
      assert.match(ninefold.solve(puzzle).message, new RegExp(`a cell is ${cell},`));
    }
  }
  assert.deepEqual(ninefold.solveMany([Float64Array.from(CELLS).fill(NaN, 0, 1), CELLS]), [null, SOLUTION]);
});

test("a string is no list, and NaN no option", () => {
  assert.throws(() => ninefold.solveMany(PUZZLE), /^RangeError: puzzles: expected a list, not a string/);
  assert.throws(() => ninefold.count(PUZZLE, { limit: NaN }), /^RangeError: limit: "NaN"/);
  assert.throws(() => ninefold.generate({ seed: NaN }), /^RangeError: seed: /);
});

test("Infinity is no limit, and a message names the option", () => {
  const sparse = "1" + ".".repeat(35);
  assert.deepEqual(ninefold.count(sparse, { limit: Infinity }), { status: "solved", count: 4700160, complete: true });
  assert.match(ninefold.solutions(sparse, { limit: 1 })[0].messages[0], /raise `limit`/);
  assert.ok(ninefold.generate({ rating: [3, Infinity], timeout: Infinity }).rating >= 3);
});
