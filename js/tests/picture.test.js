import assert from "node:assert/strict";
import { test } from "node:test";
import { hint, solve } from "ninefold";
import { readPicture } from "ninefold/picture";
import { PNG } from "pngjs";
import { PUZZLE, SCREENSHOT } from "./examples.js";

const screenshot = () => PNG.sync.read(SCREENSHOT);

test("a reading is a record that the other functions take", () => {
  const { records, messages } = readPicture(screenshot());
  assert.deepEqual([records.length, messages], [1, []]);
  const [game] = records;
  assert.deepEqual([game.status, game.puzzle, game.entries[40], game.doubtful], ["solved", PUZZLE, "5", []]);
  assert.equal(solve(game).solution, solve(PUZZLE).solution);
  assert.deepEqual(hint(game).wrong, [{ cell: 40, digit: 5 }]);
});

test("a reading that is unsure is not answered", () => {
  const picture = screenshot();
  const [[left, top], , [right]] = readPicture(picture).records[0].corners;
  const side = (right - left) / 9;
  // Rub out the givens of the last three rows.
  for (let cell = 54; cell < 81; cell++) {
    const [x, y] = [left + side * (cell % 9), top + side * Math.floor(cell / 9)].map((at) => Math.round(at + 5));
    for (let row = y; row < y + side - 10; row++) {
      picture.data.fill(255, 4 * (row * picture.width + x), 4 * (row * picture.width + x + Math.round(side) - 10));
    }
  }
  const [reading] = readPicture(picture).records;
  assert.deepEqual([reading.status, solve(reading).status], ["unsure", "unsure"]);
  assert.match(reading.message, /no single solution/);
});

test("a picture with no puzzle gets a message, and wrong pixels throw", () => {
  const { records, messages } = readPicture({ data: new Uint8ClampedArray(4 * 200 * 100), width: 200, height: 100 });
  assert.deepEqual(records, []);
  assert.match(messages[0], /^no puzzle was found/);
  for (const pixels of [{ data: new Uint8Array(7), width: 2, height: 2 }, { data: [0], width: 1, height: 1 }, {}]) {
    assert.throws(() => readPicture(pixels), RangeError);
  }
});
