// Entering a puzzle by hand or from a picture, which touches no game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { generate, layout } from "../../js/dist/node.js";
import { pageTest } from "./browser.js";
import { BLANK, EASY, NEEDS_CHAINS, PHONE, linkOf } from "./sudoku.js";

pageTest("typing another puzzle leaves the game, and takes none of its entries", linkOf(EASY), async (page) => {
  await page.write(0, "9");
  await page.enter(NEEDS_CHAINS);
  await page.mode("Play");
  await page.reads(NEEDS_CHAINS);
  await page.mode("Enter");
  await page.click("New grid");
  await page.reads(BLANK);
  await page.inMenu(/ 1 of \d+ filled in/);
  assert.equal(await page.digits(), `9${EASY.slice(1)}`);
});

pageTest("each undo is its own", {}, async (page) => {
  await page.enter(EASY);
  await page.click("Start playing");
  await page.write(0, "9", "ControlOrMeta+z", "ControlOrMeta+z");
  assert.equal(await page.digits(), EASY);
  await page.press("9");
  await page.mode("Explain");
  await page.press("ControlOrMeta+z");
  await page.mode("Play");
  assert.equal(await page.digits(), `9${EASY.slice(1)}`);
  await page.mode("Enter");
  await page.click("Undo");
  await page.reads(`${EASY.slice(0, 78)}...`);
  await page.inMenu(/ 1 of \d+ filled in/);
  assert.equal(await page.digits(), `9${EASY.slice(1)}`);
});

pageTest("Backspace erases no cell but the selected one", {}, async (page) => {
  await page.mode("Enter");
  for (const key of ["6", "Undo", "5", "Blank", "7", "8", "Backspace", "9"]) await page.click(key);
  await page.reads("5.79.");
  // The cell after the last that was typed, and an empty one after a given.
  await page.write(2, "1");
  await page.write(3, "Backspace");
  await page.write(1, "Backspace");
  await page.write(5, "2");
  await page.reads("5.1..2");
});

pageTest(
  "a reload, or a new tab, goes on with the copying in",
  linkOf(NEEDS_CHAINS),
  async (page, { context, address }) => {
    await page.enter(EASY.slice(0, 30));
    await page.reload();
    await page.tab.keyboard.type(EASY.slice(30, 59));
    const other = new page.constructor(await context.newPage());
    await other.visit(address);
    await other.tab.keyboard.type(EASY.slice(59));
    await other.reads(EASY);
    assert.equal((await other.cellsThatSay("given")).length, EASY.replaceAll(".", "").length);
  },
);

pageTest("a tab that was opened earlier does not write over the draft", {}, async (page, { context, address }) => {
  const other = new page.constructor(await context.newPage());
  await other.visit(address);
  await other.enter("123");
  await page.enter("4");
  for (const tab of [page, other]) await tab.reads("1234.");
});

pageTest("a cage waits for a sum that fits, and a drag that goes too far costs no other", {}, async (page) => {
  await page.mode("Enter");
  await page.tool("Killer cage");
  await page.drag(0, 1, 10);
  await page.press("1", "2");
  await page.drag(18, 19, 10);
  await page.press("2", "5");
  await page.sees("#notice", "from 3 to 17");
  await page.drag(40, 41);
  await page.write(19, "1", "5");
  await page.write(80, "Shift+ArrowLeft", "3");
  await page.click("Start playing");
  await page.sees("#name", "Killer");
  const { cages, constraints } = page.record();
  const sums = cages.map(({ cells, sum }) => `${cells}=${sum}`);
  assert.deepEqual(
    [sums, constraints],
    [["0,1,10=12", "18,19=15", "79,80=3"], [{ cells: [40, 41], type: "distinct" }]],
  );
});

pageTest("a stroke that comes back to its first cell is a tap on it", {}, async (page) => {
  await page.mode("Enter");
  await page.tool("Sandwich");
  await page.write(4, "Shift+ArrowRight", "Control+Shift+ArrowLeft", "7");
  await page.click("Start playing");
  await page.sees("#rules", /sandwich/i);
  assert.deepEqual(page.record().constraints, [
    { cells: [4, 13, 22, 31, 40, 49, 58, 67, 76], type: "sandwich", value: 7 },
  ]);
});

pageTest("a draft that no game has is not replaced unasked", {}, async (page) => {
  await page.enter("123");
  page.agrees = false;
  await page.click("New grid");
  await page.tab.getByLabel("Size or layout").selectOption("Samurai");
  await page.click("Edit a copy of the game's puzzle");
  await page.write(3, "4");
  await page.reads("1234.");
  assert.deepEqual([page.questions.length, (await page.digits()).length], [3, 81]);
});

pageTest("after a typo is mended, the entries can come along", linkOf(EASY.replace("5", "2")), async (page) => {
  await page.write(0, "9");
  await page.click("Edit a copy of the game's puzzle");
  await page.sees("#name", "Draft");
  await page.write(2, "5");
  await page.click("Start playing");
  assert.equal(await page.digits(), EASY);
  await page.click("Copy my entries");
  assert.deepEqual((await page.labels()).slice(0, 3), ["9", "empty", "5, given"]);
});

pageTest("the verdict, the count and the true candidates follow the editing", {}, async (page) => {
  await page.mode("Enter");
  await page.tab.getByLabel("Size or layout").selectOption("4×4");
  await page.tab.locator("#board .row").nth(4).waitFor({ state: "detached" });
  await page.write(0, "1", ".", "1");
  await page.sees("#verdict", "Givens clash");
  assert.deepEqual(await page.cellsThatSay("clash"), [0, 2]);
  await page.write(2, "Delete");
  // There are 288 grids.
  await page.sees("#verdict", "72 solutions");
  await page.tab.getByLabel("Show true candidates").check();
  await page.tool("Thermometer");
  await page.drag(1, 2, 3);
  await page.sees("#verdict", "12 solutions");
  assert.deepEqual(
    (await page.labels()).slice(1, 4).map((it) => it.split(",")[0]),
    ["pencilmarks 2", "pencilmarks 3", "pencilmarks 4"],
  );
  await page.tool("White dot");
  await page.drag(0, 4);
  await page.sees("#verdict", "No solution");
  assert.deepEqual(
    (await page.cellsThatSay("suspect")).filter((cell) => [0, 4, 15].includes(cell)),
    [0, 4],
  );
});

/** A way through a cage that steps only to neighbours, as a finger does. */
function wayThrough(cells, from = cells[0], seen = new Set()) {
  seen.add(from);
  const isNext = (cell) =>
    Math.abs((cell % 9) - (from % 9)) + Math.abs(Math.floor(cell / 9) - Math.floor(from / 9)) === 1;
  return [
    from,
    ...cells.flatMap((cell) => (isNext(cell) && !seen.has(cell) ? [...wayThrough(cells, cell, seen), from] : [])),
  ];
}

pageTest("a killer is copied in on a phone with a drag and a sum for each cage", PHONE, async (page) => {
  const { cages } = generate({ variants: "killer", seed: 1 });
  await page.mode("Enter");
  await page.tool("Killer cage");
  for (const { cells, sum } of cages) {
    await page.touch(await Promise.all(wayThrough(cells).map((cell) => page.middleOf(cell))));
    for (const digit of String(sum)) await page.button(digit).tap();
  }
  await page.sees("#verdict", "One solution");
  await page.click("Start playing");
  await page.sees("#name", "Killer");
  assert.deepEqual(page.record().cages, cages);
});

pageTest("every kind of clue can be drawn and erased, and goes into a SudokuPad link", {}, async (page) => {
  await page.mode("Enter");
  await page.tool("Thermometer");
  await page.drag(0, 10, 11, 12, 11);
  await page.tool("Arrow");
  await page.drag(8, 17, 26);
  await page.drag(40, 41, 42);
  await page.write(17, "Delete");
  await page.tool("Black dot");
  for (const cell of [60, 63, 63]) await page.tab.mouse.click(...(await page.middleOf(cell, [0.4, 0])));
  await page.tool("Renban line");
  await page.write(72, "Shift+ArrowRight", "Shift+ArrowRight", "Control+Shift+ArrowUp", "Enter");
  await page.tool("Sandwich");
  await page.write(4, "1", "2");
  await page.tool("Little killer");
  await page.drag(6, 16);
  await page.press("9");
  await page.tool("Killer cage");
  await page.drag(30, 31);
  await page.press("2", "7");
  await page.sees("#notice", "from 3 to 17");
  await page.press("1", "7");
  await page.tab.getByText("Rules for the whole grid").click();
  await page.tab.getByLabel("Anti-king").check();
  await page.tab.getByText("Title, author").click();
  await page.tab.getByLabel("Title", { exact: true }).fill("Odds and ends");
  await page.click("SudokuPad link");
  await page.sees("#notice", "copied");

  const link = await page.tab.evaluate(() => navigator.clipboard.readText());
  const { title, variants, cages, constraints } = layout(link).record;
  assert.match(link, /^https:\/\/sudokupad\.app\//);
  assert.deepEqual([title, variants, cages], ["Odds and ends", ["antiking"], [{ cells: [30, 31], sum: 17 }]]);
  assert.deepEqual(Object.fromEntries(constraints.map(({ type, cells, value }) => [type, [cells, value]])), {
    thermo: [[0, 10, 11], undefined],
    arrow: [[40, 41, 42], 1],
    "black-dot": [[60, 61], 2],
    renban: [[72, 73, 65], undefined],
    sandwich: [[4, 13, 22, 31, 40, 49, 58, 67, 76], 12],
    "little-killer": [[6, 16, 26], 9],
  });
});

pageTest("a jigsaw cannot be played until its regions are drawn, and the last draws itself", {}, async (page) => {
  await page.mode("Enter");
  await page.tab.getByLabel("Size or layout").selectOption("5×5");
  await page.sees("#tool-help", "region");
  for (const cells of [
    [0, 1, 2],
    [2, 3, 8],
    [4, 9, 14, 19, 24],
    [5, 6, 7, 12, 13],
  ])
    await page.drag(...cells);
  await page.sees("#tool-help", "Regions to finish: 2");
  assert.equal(await page.button("Start playing").getAttribute("aria-disabled"), "true");
  await page.drag(10, 11, 16, 17, 18);
  await page.click("Start playing");
  await page.sees("#name", "Jigsaw");
  assert.equal(page.record().regions, "1111233312443325444255552");
});

const example = (name) => readFileSync(new URL(`../../examples/${name}`, import.meta.url));
const PICTURED = ".2738..1..1...6735.......293.5692.8...........6.1745.364.......9518...7..8..6534.";

pageTest("a photo stands beside its reading until play starts", PHONE, async (page, { requests }) => {
  const modules = () => new Set(requests.filter((url) => url.endsWith(".wasm"))).size;
  await page.sees("#rating", /./);
  assert.equal(modules(), 1);
  await page.tab
    .locator("#camera")
    .setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer: example("photo.jpg") });
  await page.reads(PICTURED);
  assert.equal(modules(), 2);
  await page.reload();
  await page.reads(PICTURED);
  for (const part of ["#board", "#photo img", "#start"]) {
    const { y, height } = await page.tab.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= 720, part);
  }
  await page.click("Start playing");
  assert.deepEqual([await page.digits(), await page.tab.locator("#photo").isVisible()], [PICTURED, false]);
});

pageTest("a pasted screenshot brings its entries, as entries", {}, async (page) => {
  await page.give("paste", example("screenshot.png"), "image/png");
  await page.reads(`5${PICTURED.slice(1, 9)}8`);
  await page.write(0, "4");
  await page.cell(9).click();
  await page.click("Given or entry");
  await page.click("Start playing");
  assert.deepEqual(
    (await page.labels()).filter((_, cell) => [0, 1, 9].includes(cell)),
    ["4", "2, given", "8, given"],
  );
  await page.write(6, "6");
  await page.mode("Enter");
  await page.click("Start playing");
  assert.equal((await page.labels())[6], "6");
});

/** The screenshot with a blot, and a picture of nothing. */
async function spoil(bytes) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  const saved = async () => [...new Uint8Array(await (await canvas.canvas.convertToBlob()).arrayBuffer())];
  const nothing = await saved();
  canvas.drawImage(image, 0, 0);
  canvas.fillStyle = "#b07860";
  canvas.arc(0.5 * image.width, 0.62 * image.height, 0.055 * image.width, 0, 7);
  canvas.fill();
  return [await saved(), nothing];
}

pageTest("doubtful cells are marked in both, and a picture without a puzzle says so", {}, async (page) => {
  const [blotted, nothing] = await page.tab.evaluate(spoil, [...example("screenshot.png")]);
  for (const [bytes, complaint] of [
    [nothing, "No puzzle was found"],
    [[1, 2, 3], "cannot open"],
  ]) {
    await page.give("drop", bytes, "image/png");
    await page.sees("#notice", complaint);
  }
  await page.give("drop", blotted, "image/png");
  await page.sees("#photo-words", "marked cells");
  const cells = await page.cellsThatSay("doubtful");
  assert.deepEqual([cells.length > 0, await page.tab.locator("#photo .doubtful").count()], [true, cells.length]);
  await page.write(cells[0], "1");
  assert.deepEqual(await page.cellsThatSay("doubtful"), cells.slice(1));
});
