import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { BLANK, EASY, NEEDS_CHAINS, asPencilmarks, linkOf, search, solutionOf } from "./sudoku.js";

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
    assert.equal(await page.sees("#rating", /./), "Easy 1.2");
    await page.sees("#verdict", "One solution");
    await page.click("Undo");
    assert.equal(await page.digits(), BLANK);
  }
});

pageTest("the text box gives the first of several puzzles, and says so", {}, async (page) => {
  await page.tab.getByRole("textbox").fill(`${EASY}\n${NEEDS_CHAINS}\n`);
  await page.click("Read text");
  await page.sees("#status", "first puzzle");
  assert.equal(await page.digits(), EASY);
});

pageTest("a bad paste says why, and leaves the puzzle", linkOf(EASY), async (page) => {
  await page.settled();
  const complaints = [
    [EASY.slice(1), /80 symbols/],
    ["1...\n..2.\n.3..\n...4", /classic 9x9/],
    [JSON.stringify({ puzzle: EASY, variants: ["x"] }), /classic 9x9/],
    [" ", /no puzzle/],
    ["[".repeat(100_000), /failed/],
  ];
  for (const [text, complaint] of complaints) {
    await page.paste(text);
    assert.match(await page.sees("#status[data-state=error]"), complaint);
    assert.equal(await page.digits(), EASY);
    await page.click("Dismiss");
  }
});

pageTest("markup in a paste or a link stays text", {}, async (page) => {
  // The reader quotes a variant that it does not know, so this reaches the page.
  const record = JSON.stringify({ puzzle: EASY, variants: [MARKUP] });
  await page.paste(record);
  await page.sees("#status", MARKUP);
  assert.equal(await page.tab.locator("#injected").count(), 0);
  await page.click("Dismiss");

  await page.tab.goto(`${page.tab.url()}#puzzle=${encodeURIComponent(record)}`);
  assert.match(await page.sees("#status", MARKUP), /link/);
  assert.equal(await page.tab.locator("#injected").count(), 0);
});

pageTest("clashes and the verdict follow the typing", {}, async (page) => {
  await page.cell(0).click();
  await page.tab.keyboard.type("5.5");
  assert.deepEqual(await page.cellsThatSay("clash"), [0, 2]);
  assert.match(await page.sees("#verdict", "Givens clash"), /r1c1 and r1c3/);
  await page.press("Backspace");
  assert.deepEqual(await page.cellsThatSay("clash"), []);
  await page.sees("#verdict", "More than one solution");
  await page.press("Home");
  await page.tab.keyboard.type("123456780000000009");
  await page.sees("#verdict", "No solution");
});

pageTest("a copied link opens the same puzzle", {}, async (page, { address }) => {
  for (const puzzle of [EASY, asPencilmarks(NEEDS_CHAINS)]) {
    await page.paste(puzzle);
    const labels = await page.labels();
    await page.click("Copy link");
    await page.sees("#status", "copied");
    const link = await page.tab.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${address}#puzzle=${puzzle.replaceAll(".", "0")}`);
    await page.tab.goto("about:blank");
    await page.tab.goto(link);
    assert.deepEqual(await page.labels(), labels);
  }
});

pageTest("a link may have dots, and keys that are not known", { hash: `#later=1&puzzle=${EASY}` }, async (page) => {
  assert.equal(await page.digits(), EASY);
});

pageTest("a new puzzle has one solution, and the level asked for", {}, async (page) => {
  for (const level of ["Easy", "Medium", "Hard", "Expert", "Extreme"]) {
    await page.tab.getByLabel("Level").selectOption({ label: level });
    await page.click("New puzzle");
    const puzzle = await page.digits();
    assert.equal(search(puzzle, 2).solutions.length, 1, puzzle);
    assert.match(await page.sees("#rating", /./), new RegExp(`^${level} `), puzzle);
    await page.click("Solve");
    assert.equal(await page.digits(), solutionOf(puzzle));
  }
});
