import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { EASY, NEEDS_CHAINS, asPencilmarks, linkOf, search, solutionOf } from "./sudoku.js";

const ROWS = EASY.match(/.{9}/g);
const MARKUP = "<img src=x id=injected>";

pageTest("a paste is read in any form, and is checked and rated", {}, async (page) => {
  const forms = [
    EASY,
    ROWS.map((row) => `| ${row.match(/.../g).join(" | ")} |`).join("\r\n"),
    JSON.stringify(ROWS.map((row) => [...row].map((symbol) => Number(symbol) || 0))),
    `id,puzzle\n7,${EASY}\n`,
    `<opensudoku><game data="${EASY.replaceAll(".", "0")}"/></opensudoku>`,
  ];
  for (const form of forms) {
    await page.paste(form);
    assert.equal(await page.digits(), EASY, form);
    assert.equal(await page.sees("#rating", /./), "SE 1.2");
    await page.sees("#verdict", "One solution");
    await page.paste(NEEDS_CHAINS);
  }
});

pageTest("a text that is read only in part says so, in the reader's words", {}, async (page) => {
  await page.click("Menu");
  await page.tab.getByRole("textbox").fill(`${EASY}\n${NEEDS_CHAINS}\n${EASY.slice(1)}\n`);
  await page.click("Read text");
  assert.match(await page.sees("#notice", "first of 2"), /line 3: 80 symbols/);
  assert.equal(await page.digits(), EASY);
  await page.paste(`${NEEDS_CHAINS}\nend\nmore`);
  await page.sees("#notice", "`end` closes");
});

pageTest("a bad paste says why, and leaves the puzzle", linkOf(EASY), async (page) => {
  const complaints = [
    [EASY.slice(1), /80 symbols/],
    [" ", /no puzzle/],
    ["[".repeat(100_000), /./],
  ];
  for (const [text, complaint] of complaints) {
    await page.paste(text);
    await page.sees("#notice[data-kind=error]", complaint);
    assert.equal(await page.digits(), EASY);
    await page.press("Escape");
  }
});

pageTest("markup in a paste or a link stays text", {}, async (page, { address }) => {
  // The reader quotes a variant that it does not know, so this reaches the page.
  const record = JSON.stringify({ puzzle: EASY, variants: [MARKUP] });
  await page.paste(record);
  await page.sees("#notice", MARKUP);
  assert.equal(await page.tab.locator("#injected").count(), 0);
  await page.press("Escape");

  await page.visit(`${address}#puzzle=${encodeURIComponent(record)}`);
  await page.sees("#notice", MARKUP);
  assert.equal(await page.tab.locator("#injected").count(), 0);
});

pageTest("a copied link opens the same puzzle", {}, async (page, { address }) => {
  for (const puzzle of [EASY, asPencilmarks(NEEDS_CHAINS)]) {
    await page.paste(puzzle);
    const labels = await page.labels();
    await page.inMenu("Copy link");
    await page.sees("#notice", "copied");
    const link = await page.tab.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${address}#puzzle=${puzzle.replaceAll(".", "0")}`);
    await page.tab.evaluate(() => localStorage.clear());
    await page.visit(link);
    assert.deepEqual(await page.labels(), labels);
  }
});

pageTest("a link may have dots, and keys that are not known", { hash: `#later=1&puzzle=${EASY}` }, async (page) => {
  assert.equal(await page.digits(), EASY);
});

pageTest("a new puzzle has one solution, and the level asked for", {}, async (page) => {
  for (const level of ["Easy", "Medium", "Hard", "Expert", "Extreme"]) {
    await page.generate("Classic", level);
    const puzzle = await page.digits();
    assert.equal(search(puzzle, 2).solutions.length, 1, puzzle);
    assert.equal(await page.sees("#level-badge", /./), level, puzzle);
    assert.ok(level !== "Easy" || puzzle.replaceAll(".", "").length >= 34, puzzle);
    await page.click("Solve");
    assert.equal(await page.digits(), solutionOf(puzzle));
  }
});

pageTest("a typo is pointed out, and so is a given that is missing", linkOf(`8${EASY.slice(1)}`), async (page) => {
  await page.sees("#verdict", "Look for a typo");
  assert.ok((await page.cellsThatSay("suspect")).includes(0));
  const open = EASY.slice(0, 72) + ".".repeat(9);
  await page.paste(open);
  await page.sees("#verdict", "Two solutions differ");
  const cells = await page.cellsThatSay("ambiguous");
  assert.ok(cells.length >= 4 && cells.every((cell) => open[cell] === "."));
  await page.click("Solve");
  await page.sees("#reasoning", "one of several");
});

pageTest("the menu offers each kind its own levels", {}, async (page) => {
  await page.click("Menu");
  const levelsOf = async (label) => {
    await page.tab.getByLabel("Kind").selectOption({ label });
    return page.tab.getByLabel("Level").locator("option").allInnerTexts();
  };
  assert.equal((await levelsOf("Classic")).length, 5);
  assert.deepEqual(await levelsOf("4×4"), ["Easy"]);
});

pageTest("a dropped file is read as a pasted text is", {}, async (page) => {
  await page.give("drop", Buffer.from(`\uFEFF${ROWS.join("\r\n")}`), "text/plain");
  await page.reads(EASY);
  await page.give("drop", Buffer.from(`\uFEFF${NEEDS_CHAINS}\r\n`, "utf16le"), "text/plain");
  await page.reads(NEEDS_CHAINS);
});
