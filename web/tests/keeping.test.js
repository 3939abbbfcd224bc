// A game is never lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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
      await page.inMenu(/ 1 of \d+ filled in/);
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

function store(page, items) {
  return page.tab.evaluate((items) => {
    localStorage.clear();
    items.forEach((item, at) => localStorage.setItem(`ninefold.game.${at}`, item));
  }, items);
}

pageTest("a stored game opens, whatever is damaged beside it", {}, async (page, { address }) => {
  const damaged = [
    "",
    "null",
    "{",
    "[]",
    { ...VERSION_1, version: 2 },
    { ...VERSION_1, version: 3 },
    { ...VERSION_1, at: 9 },
    { ...VERSION_1, moves: [{ cells: [[0, 1, 99, 0]] }] },
  ];
  const items = [VERSION_1, ...damaged].map((it, at) =>
    typeof it === "string" ? it : JSON.stringify({ ...it, seen: at }),
  );
  await store(page, items);
  await page.visit(address);
  await page.click("Redo");
  assert.deepEqual((await page.labels()).slice(0, 3), ["1, given", "2", "pencilmarks 3 4"]);
  assert.equal(await page.tab.evaluate(() => localStorage.length), items.length);
});

/** What the page of version 1 stored after the actions that each `how` tells of. */
const RELEASED = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url)));

for (const { how, link, item, games } of RELEASED) {
  pageTest(`version 1 opens whole: ${how}`, {}, async (page, { address }) => {
    await store(page, [JSON.stringify(item)]);
    await page.visit(address + link);
    for (const [number, states] of games.entries()) {
      if (number > 0) {
        await page.click("Menu");
        await page.tab.locator("#recent li > :first-child").last().click();
      }
      // From the game as it was left, back through its moves.
      for (const [back, state] of states.entries()) {
        if (back > 0) await page.click("Undo");
        assert.deepEqual((await page.labels()).slice(0, state.length), state);
      }
    }
    await page.click("Menu");
    assert.equal(await page.tab.locator("#recent li").count(), games.length);
  });
}

pageTest("games go to another browser in a file, and replace none there", linkOf(EASY), async (page, { address }) => {
  await play(page);
  await page.click("Menu");
  const [download] = await Promise.all([page.tab.waitForEvent("download"), page.click("Export games")]);
  const exported = JSON.parse(readFileSync(await download.path()));
  exported.ninefold_games.push({ version: 2 });
  await store(page, []);
  await page.visit(address + linkOf(EASY).hash);
  await page.write(0, "8");
  for (const added of [1, 0]) {
    await page.click("Menu");
    const [chooser] = await Promise.all([page.tab.waitForEvent("filechooser"), page.click("Import games")]);
    await chooser.setFiles({
      name: "games.json",
      mimeType: "application/json",
      buffer: Buffer.from(JSON.stringify(exported)),
    });
    await page.sees("#notice", new RegExp(`added: ${added}.*damaged.*: 1`));
  }
  await page.give("drop", Buffer.from(JSON.stringify(exported).slice(0, -9)), "application/json");
  await page.sees("#notice", "cut off");
  assert.equal((await page.labels())[0], "8");
  await page.click("Menu");
  await page.tab.locator("#recent li > :first-child").last().click();
  assert.deepEqual(await firstCells(page), PLAYED);
});

pageTest("an imported game takes the place of its untouched puzzle", linkOf(EASY), async (page, { address }) => {
  await play(page);
  const ninefold_games = await page.tab.evaluate(() => Object.values(localStorage).map((it) => JSON.parse(it)));
  await store(page, []);
  await page.visit(address + linkOf(EASY).hash);
  await page.give("drop", Buffer.from(JSON.stringify({ ninefold_games })), "application/json");
  assert.deepEqual(await firstCells(page), PLAYED);
});

function countRequestsToPersist() {
  window.requestsToPersist = 0;
  if (navigator.storage) navigator.storage.persist = async () => void window.requestsToPersist++;
}

pageTest(
  "a game with only a mark is worth keeping: it is persisted, listed, and not deleted unasked",
  { ...linkOf(EASY), first: countRequestsToPersist },
  async (page) => {
    await page.sees("#level-badge", "Easy");
    assert.equal(await page.tab.evaluate(() => window.requestsToPersist), 0);
    await page.write(1, "Shift+Digit1");
    assert.equal(await page.tab.evaluate(() => window.requestsToPersist), 1);
    await page.click("Menu");
    await page.sees("#recent", /Sudoku 9×9.*Easy · 0 of 53 /);
    assert.equal((await page.tab.locator("#recent .digit").allInnerTexts()).join(""), EASY.replaceAll(".", ""));
    for (const [agrees, left] of [
      [false, 1],
      [true, 0],
    ]) {
      page.agrees = agrees;
      await page.click("Delete");
      assert.equal(await page.tab.locator("#recent li").count(), left);
    }
    await page.reload();
    assert.equal((await page.labels())[1], "empty");
  },
);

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
