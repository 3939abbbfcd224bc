// A game is never lost.

import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { EASY, NEEDS_CHAINS, linkOf } from "./sudoku.js";

const PLAYED = ["9", "pencilmarks 1"];

async function play(page) {
  await page.write(0, "9");
  await page.write(1, "Shift+Digit1");
}

const firstCells = async (page) => (await page.labels()).slice(0, 2);

pageTest("entries, marks and undo outlast every way of leaving", linkOf(EASY), async (page, { address }) => {
  const ways = {
    reload: () => page.reload(),
    "its link": () => page.visit(address + linkOf(EASY).hash),
    "the bare address": () => page.visit(address),
    back: async () => {
      await page.paste(NEEDS_CHAINS);
      await page.tab.goBack();
      await page.tab.locator("[aria-label='Row 1, column 1: 9']").waitFor();
    },
    "the list": async () => {
      await page.visit(address + linkOf(NEEDS_CHAINS).hash);
      await page.inMenu(/^9×9, 1 of/);
    },
  };
  await play(page);
  for (const [name, leaveAndReturn] of Object.entries(ways)) {
    await leaveAndReturn();
    await page.click("Undo");
    assert.deepEqual(await firstCells(page), ["9", "empty"], name);
    await page.click("Redo");
    assert.deepEqual(await firstCells(page), PLAYED, name);
  }
});

pageTest("another tab has the game, and keeps up with it", linkOf(EASY), async (page, { context, address }) => {
  await play(page);
  const other = new page.constructor(await context.newPage());
  await other.visit(address);
  await page.write(0, "8");
  await page.tab.close();
  await other.tab.locator("[aria-label='Row 1, column 1: 8']").waitFor();
});

pageTest("to retype a given keeps the game", linkOf(EASY), async (page) => {
  await play(page);
  await page.mode("Enter");
  await page.write(2, "2", "Backspace", "5");
  await page.mode("Play");
  assert.deepEqual((await page.labels()).slice(0, 3), [...PLAYED, "5, given"]);
});

/** A 4x4 game as version 1 stores it: one entry, one pencilmark, and the second undone. Later versions must open it. */
const VERSION_1 = {
  version: 1,
  puzzle: '{"puzzle":"1...............","symbols":"digits"}',
  seen: 1,
  at: 1,
  moves: [
    { full: false, cells: Array.from({ length: 16 }, (_, cell) => (cell ? [cell, 15, 0, 0] : [0, 1, 1, 0])) },
    { full: false, cells: [[1, 15, 2, 0]] },
    { full: false, cells: [[2, 15, 0, 12]] },
  ],
};

pageTest("a stored game opens, whatever is damaged beside it", {}, async (page, { address }) => {
  const damaged = [
    "",
    "null",
    "{",
    "[]",
    { ...VERSION_1, version: 2 },
    { ...VERSION_1, at: 9 },
    { ...VERSION_1, moves: [{ cells: [[0, 1, 99, 0]] }] },
  ];
  const items = [VERSION_1, ...damaged].map((it, at) =>
    typeof it === "string" ? it : JSON.stringify({ ...it, seen: at }),
  );
  await page.tab.evaluate(
    (items) => items.forEach((item, at) => localStorage.setItem(`ninefold.game.${at}`, item)),
    items,
  );
  await page.visit(address);
  await page.click("Redo");
  assert.deepEqual((await page.labels()).slice(0, 3), ["1, given", "2", "pencilmarks 3 4"]);
  assert.equal(await page.tab.evaluate(() => localStorage.length), items.length);
});

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
}

pageTest("full storage is told of, and costs nothing else", { ...linkOf(EASY), first: fillStorage }, async (page) => {
  await page.sees("#notice", "will not store");
  await play(page);
  await page.paste(NEEDS_CHAINS);
  await page.paste(EASY);
  assert.deepEqual(await firstCells(page), PLAYED);
});
