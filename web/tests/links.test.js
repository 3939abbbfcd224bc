// Other programs' puzzles, whose rules may not all be understood.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest } from "./browser.js";
import { EASY, linkOf } from "./sudoku.js";

const LINK = readFileSync(new URL("../../examples/link.txt", import.meta.url), "utf8").trim();
const SUDOKU = "1234341221434321";
/** It repeats digits in its boxes. */
const LATIN = "1234234134124123";

/** In the JSON of f-puzzles, with the first cell given. */
function withProse(ruleset, solution) {
  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  grid[0][0] = { given: true, value: 1 };
  return JSON.stringify({ size: 4, grid, ruleset, solution: solution && [...solution].map((it) => Number(it) || 0) });
}

async function fill(page, line) {
  for (const [cell, digit] of [...line].entries()) await page.write(cell, digit);
}

pageTest(
  "a link keeps its title, author, prose and drawings, also when it is shared on",
  linkOf(LINK),
  async (page) => {
    const drawing = await page.tab.locator("#board img").getAttribute("src");
    await page.inMenu("Copy link");
    await page.tab.evaluate(() => localStorage.clear());
    await page.visit(await page.tab.evaluate(() => navigator.clipboard.readText()));
    await page.sees("#about", /Warm Whispers.*by ninefold.*green line/s);
    assert.equal(await page.tab.locator("#board img").getAttribute("src"), drawing);
    await page.applyHint();
    await page.click("Check");
    await page.sees("#reasoning", "as ninefold reads them");
    assert.equal(await page.tab.locator("#doubt-badge").isVisible(), false);
  },
);

pageTest("a classic puzzle keeps its name, as text", {}, async (page) => {
  const title = "<img src=x id=injected>";
  await page.paste(JSON.stringify({ puzzle: `1${".".repeat(80)}`, title, author: title, rules: title }));
  await page.reload();
  assert.deepEqual([await page.sees("#name"), await page.sees("#prose")], [title, title]);
  await page.click("Menu");
  await page.sees("#recent", title);
  assert.equal(await page.tab.locator("#injected").count(), 0);
});

pageTest(
  "the setter's solution is the judge of rules that are not understood",
  linkOf(withProse("Boxes may repeat.", LATIN)),
  async (page) => {
    await page.sees("#doubt", /does not understand.*setter's solution/);
    await fill(page, SUDOKU);
    assert.match(await page.sees("#reasoning", "differs"), /^No match/);
    await fill(page, LATIN);
    await page.sees("#reasoning", /Solved.*match the setter's/);
    assert.deepEqual(await page.cellsThatSay("clash"), []);
    await page.reload();
    for (const mode of ["Explain", "Backtrack", "Play"]) {
      await page.mode(mode);
      await page.tab.locator("#doubt-badge").waitFor();
      assert.equal(await page.tab.locator("#verdict").isVisible(), false);
    }
  },
);

pageTest(
  "without a solution, such a puzzle gets no verdict, hint or solution",
  linkOf(withProse("Row 2 falls.")),
  async (page) => {
    await page.sees("#doubt", "cannot be checked");
    await page.click("Solve");
    await page.sees("#notice", "Not all of the rules");
    await page.click("Hint");
    await page.sees("#reasoning", "No hint");
    assert.equal(await page.digits(), `1${".".repeat(15)}`);
    for (const line of [SUDOKU, LATIN]) {
      await fill(page, line);
      await page.sees("#reasoning", "Cannot be checked");
      assert.deepEqual(await page.cellsThatSay("clash"), []);
    }
  },
);

pageTest(
  "a puzzle that is all prose opens as itself, and a link that fails as nothing",
  {},
  async (page, { address }) => {
    const grid = Array.from({ length: 9 }, () => Array(9).fill({}));
    await page.visit(
      address + linkOf(JSON.stringify({ size: 9, grid, title: "Miracle", ruleset: "Draw a loop." })).hash,
    );
    await page.sees("#about", /Miracle.*Draw a loop/s);
    await page.tab.locator("#doubt-badge").waitFor();
    await page.visit(address + linkOf("https://sudokupad.app/short").hash);
    await page.sees("#notice[data-kind=error]", /only an ID/);
    assert.equal(await page.tab.locator("#board").isVisible(), false);
    await page.inMenu(/^Miracle/);
    await page.sees("#name", "Miracle");
  },
);

pageTest("a solution that leaves cells open checks the others, and wins nothing", {}, async (page) => {
  await page.paste(withProse("Only row 1.", "1243".padEnd(16, ".")));
  await fill(page, "1234");
  await page.sees("#reasoning", "differs");
  await fill(page, "1243");
  assert.match(await page.sees("#reasoning", "only some of the cells"), /^No mistake found/);
});

pageTest("a classic puzzle keeps a drawing that is no rule", {}, async (page) => {
  const grid = EASY.match(/.{9}/g).map((row) =>
    [...row].map((it) => (it === "." ? {} : { given: true, value: Number(it) })),
  );
  const text = [{ cells: ["R1C1"], value: "Hello", fontC: "#000000", size: 0.3 }];
  await page.paste(JSON.stringify({ size: 9, grid, text }));
  await page.reload();
  await page.sees("#verdict", "One solution");
  assert.match(await page.tab.locator("#board img").getAttribute("src"), /Hello/);
});
