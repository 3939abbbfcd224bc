import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { EASY, NEEDS_CHAINS, PHONE, REPORTED, asPencilmarks, fits, linkOf, search, solutionOf } from "./sudoku.js";

pageTest("solving asks first, wins nothing, and can be undone", linkOf(EASY), async (page) => {
  page.agrees = false;
  await page.click("Solve");
  assert.deepEqual([page.questions.length, await page.digits()], [1, EASY]);
  page.agrees = true;
  await page.click("Solve");
  await page.sees("#reasoning", "The solution");
  assert.deepEqual([await page.digits(), await page.tab.locator("#banner").isVisible()], [solutionOf(EASY), false]);
  await page.click("Undo");
  assert.equal(await page.digits(), EASY);
  await page.click("Redo");
  assert.equal(await page.digits(), solutionOf(EASY));
});

pageTest(
  "an entry hides its peers' pencilmarks until it is erased, and a given cannot be changed",
  linkOf(EASY),
  async (page) => {
    await page.click("Centre");
    await page.cell(1).click();
    await page.click("1");
    await page.click("9");
    await page.click("Digit");
    assert.equal((await page.labels())[1], "pencilmarks 1 9");
    await page.cell(0).click();
    await page.click("9");
    await page.cell(2).click();
    await page.click("8");
    assert.deepEqual((await page.labels()).slice(0, 3), ["9", "pencilmarks 1", "5, given"]);
    await page.cell(0).click();
    await page.click("Erase");
    assert.deepEqual((await page.labels()).slice(0, 2), ["empty", "pencilmarks 1 9"]);
  },
);

pageTest("a hint points out a wrong entry, but not a stray pencilmark", linkOf(EASY), async (page) => {
  const wrong = [..."189"].find((digit) => digit !== solutionOf(EASY)[0]);
  await page.write(0, `Shift+Digit${wrong}`);
  await page.showStep();
  await page.assertStepIsSound(solutionOf(EASY));
  await page.press(wrong, "h");
  assert.deepEqual(await page.cellsThatSay("mistake"), [0]);
});

pageTest("a player is blamed for no mark but one that they struck out", linkOf(REPORTED), async (page) => {
  await page.click("Mark all");
  await page.write(0, "1", "Delete");
  await page.showStep();
  await page.assertStepIsSound(solutionOf(REPORTED));
  await page.write(3, `Shift+Digit${solutionOf(REPORTED)[3]}`, "h");
  await page.sees("#reasoning", "r1c4 must keep");
});

pageTest("a hint begins as a nudge, and a double tap applies nothing", linkOf(EASY), async (page) => {
  await page.button("Hint").dblclick({ delay: 150 });
  await page.sees("#reasoning", /Look/i);
  assert.deepEqual([await page.digits(), await page.cellsThatSay("place")], [EASY, []]);
  await page.button("Show step").dblclick();
  assert.equal(await page.digits(), EASY);
  await page.click("Apply");
  assert.equal((await page.digits()).replace(/\d/g, "").length, EASY.replace(/\d/g, "").length - 1);
});

for (const [kind, puzzle] of Object.entries({ givens: NEEDS_CHAINS, pencilmarks: asPencilmarks(NEEDS_CHAINS) })) {
  pageTest(`hints alone solve a puzzle of ${kind}, and add no mark of their own`, linkOf(puzzle), async (page) => {
    const solution = solutionOf(NEEDS_CHAINS);
    const marksOf = (label) => /pencilmarks ([\d ]+)/.exec(label)?.[1].split(" ") ?? [];
    if (kind === "givens") await page.write(0, "Shift+Digit1", "Shift+Digit2");
    for (let before = await page.labels(); before.some((label) => !/^\d/.test(label));) {
      await page.showStep();
      await page.assertStepIsSound(solution);
      await page.applyHint();
      const after = await page.labels();
      assert.notDeepEqual(after, before);
      assert.ok(after.every((label, cell) => marksOf(label).every((mark) => marksOf(before[cell]).includes(mark))));
      before = after;
    }
    assert.equal(await page.digits(), solution);
  });
}

for (const [kind, cells] of [
  ["Killer 6×6", 36],
  ["Kropki dots", 81],
  ["16×16", 256],
  ["Samurai", 369],
]) {
  pageTest(`${kind} can be made, linked, hinted at and solved`, {}, async (page) => {
    await page.generate(kind, "Easy");
    const givens = await page.digits();
    assert.equal(givens.length, cells);
    await page.tab.evaluate(() => localStorage.clear());
    await page.visit(page.tab.url());
    assert.equal(await page.digits(), givens);
    assert.ok(await page.tab.locator("#board img").evaluate((image) => image.decode().then(() => image.naturalWidth)));
    await page.applyHint();
    assert.notEqual(await page.digits(), givens);
    await page.click("Solve");
    await page.sees("#reasoning", "Every digit is right");
  });
}

pageTest("a draft from another program has true candidates, and a full grid must keep its rules", {}, async (page) => {
  await page.paste(".Shape~4x4.Thermo~R1C1~R1C2~R1C3.~R4C4_1");
  await page.sees("#rules", /thermometer/i);
  await page.click("True candidates");
  assert.deepEqual((await page.labels()).slice(0, 3), ["pencilmarks 1", "pencilmarks 2 3", "pencilmarks 3 4"]);
  for (const [cell, digit] of [..."213434121243432"].entries()) await page.write(cell, digit);
  await page.sees("#reasoning", "fit none");
});

pageTest("a first visit has the puzzle of its day", {}, async (page, { address }) => {
  const puzzles = [];
  for (const day of ["2031-03-01T00:10", "2031-03-01T23:50", "2031-03-02T00:10", "2031-08-30T12:00"]) {
    await page.tab.clock.setFixedTime(new Date(day));
    await page.visit(address);
    await page.sees("#name", "Puzzle of the day");
    puzzles.push(await page.digits());
    assert.equal(search(puzzles.at(-1), 2).solutions.length, 1);
  }
  assert.deepEqual([puzzles[0] === puzzles[1], new Set(puzzles).size], [true, 3]);
});

pageTest("several cells take marks and colours together, and lose them layer by layer", linkOf(EASY), async (page) => {
  await page.drag(0, 1, 2);
  await page.press("Shift+Digit8", "Control+Digit9", "v", "1", "z");
  const written = "pencilmarks 8, corner marks 9, red";
  assert.deepEqual((await page.labels()).slice(0, 3), [written, written, "5, red, given"]);
  await page.reload();
  await page.click("Several");
  await page.cell(1).click();
  for (const left of ["corner marks 9, red", "empty, red", "empty"]) {
    await page.click("Erase");
    assert.deepEqual((await page.labels()).slice(0, 2), [left, left]);
  }
});

pageTest("a digit lights up its marks, and its key shows when it is finished", linkOf(EASY), async (page) => {
  await page.click("Mark all");
  await page.cell(2).click();
  const withFive = (await page.labels()).filter((label) => /pencilmarks[ \d]* 5/.test(label));
  assert.deepEqual(
    await page.tab.locator(".marks .twin").allInnerTexts(),
    withFive.map(() => "5"),
  );
  for (const [cell, digit] of [...solutionOf(EASY)].entries()) {
    if (digit !== "5" || EASY[cell] === "5") continue;
    assert.equal(await page.tab.locator("#digits .done").count(), 0);
    await page.write(cell, "5");
  }
  assert.deepEqual(await page.tab.locator("#digits .done").allInnerTexts(), ["5"]);
  assert.ok(await page.button("5, all placed").isVisible());
});

pageTest("a check says the same of any mistake, and marks nothing", linkOf(EASY), async (page) => {
  await page.write(0, solutionOf(EASY)[0]);
  await page.click("Check");
  await page.sees("#reasoning", "No mistake");
  const said = new Set();
  for (const cell of [0, 1]) {
    await page.write(
      cell,
      [..."189"].find((it) => it !== solutionOf(EASY)[cell] && fits(EASY, cell, it)),
    );
    const labels = await page.labels();
    await page.click("Check");
    said.add(await page.sees("#reasoning", "wrong"));
    assert.deepEqual(await page.labels(), labels);
  }
  assert.equal(said.size, 1);
});

const ALMOST = `.${solutionOf(EASY).slice(1)}`;

pageTest("the timer counts only play, can be hidden, and ends in the finish", {}, async (page, { address }) => {
  await page.tab.clock.install();
  await page.visit(address + linkOf(ALMOST).hash);
  await page.tab.clock.runFor(120_000);
  await page.mode("Explain");
  await page.tab.clock.runFor(600_000);
  await page.mode("Play");
  await page.tab.locator("#timer", { hasText: /^2:/ }).click();
  await page.reload();
  await page.sees("#timer", "Timer");
  await page.press(solutionOf(EASY)[0]);
  await page.sees("#score", /^2:\d\d .*No hints/);
  assert.ok(await page.tab.locator("#banner").isVisible());
  await page.click("Another puzzle");
  await page.sees("#recent", /Solved in 2:/);
});

pageTest("a puzzle of the digits 0 to 3 is played and hinted at in those", {}, async (page) => {
  await page.paste('{"puzzle":".32020133...013.","digits":[0,3]}');
  await page.write(0, "0", "h");
  assert.deepEqual(await page.cellsThatSay("mistake"), [0]);
  await page.press("Delete");
  while ((await page.digits()).includes(".")) await page.applyHint();
  assert.equal(await page.digits(), "1320201332010132");
  await page.sees("#reasoning", "Solved");
});

pageTest("on a phone a large board zooms until its marks can be read, and pans", PHONE, async (page) => {
  await page.paste(JSON.stringify({ puzzle: ".".repeat(256), symbols: "digits" }));
  const side = async () => (await page.cell(0).boundingBox()).width;
  const fitted = await side();
  await page.press("Shift+Digit1");
  await page.click("Mark all");
  const size = await page
    .cell(0)
    .locator(".marks")
    .evaluate((it) => getComputedStyle(it).fontSize);
  assert.ok(parseFloat(size) >= 10, size);
  const selected = () =>
    page.tab.locator("#board [aria-selected=true]").evaluateAll((all) => all.map((it) => it.ariaLabel.split(":")[0]));
  const before = await page.cell(0).boundingBox();
  await page.touch([
    [300, 300],
    [250, 260],
    [200, 220],
  ]);
  const after = await page.cell(0).boundingBox();
  assert.deepEqual(
    [Math.round(before.x - after.x), Math.round(before.y - after.y), await selected()],
    [100, 80, ["Row 1, column 1"]],
  );
  await page.touch([await page.middleOf(4 * 16 + 4)]);
  assert.deepEqual(await selected(), ["Row 5, column 5"]);
  await page.touch(
    [
      [60, 250],
      [120, 250],
      [180, 250],
    ],
    [
      [340, 250],
      [280, 250],
      [220, 250],
    ],
  );
  assert.deepEqual([await side(), await selected()], [fitted, ["Row 5, column 5"]]);
  await page.press("+", "+", "+", "End");
  const last = await page.cell(4 * 16 + 15).boundingBox();
  assert.ok(last.width > 2 * fitted && last.x + last.width <= 390);
});

/** Marks that lie on a text of the drawing, and the brightness of the drawing's ground. */
async function lookAtDrawing() {
  const image = document.querySelector("#board img");
  await image.decode();
  const svg = new DOMParser().parseFromString(
    decodeURIComponent(image.currentSrc.split(",")[1]),
    "image/svg+xml",
  ).documentElement;
  const { x, y, width, height } = image.getBoundingClientRect();
  Object.assign(document.body.appendChild(svg).style, {
    position: "fixed",
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  // A line of type is taller than its digits.
  const inkOf = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const box = range.getBoundingClientRect();
    return {
      left: box.left + 0.5,
      right: box.right - 0.5,
      top: box.top + 0.2 * box.height,
      bottom: box.bottom - 0.2 * box.height,
    };
  };
  const [clues, marks] = [svg.querySelectorAll("text"), document.querySelectorAll("#board .marks span")].map((all) =>
    [...all].map(inkOf),
  );
  const overlaps = marks.filter((a) =>
    clues.some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
  );
  svg.remove();
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  canvas.drawImage(image, 0, 0, 1, 1);
  return { clues: clues.length, overlaps: overlaps.length, brightness: canvas.getImageData(0, 0, 1, 1).data[1] };
}

for (const colorScheme of ["light", "dark"]) {
  pageTest(
    `a ${colorScheme} page has a ${colorScheme} board, whose marks keep off the clues`,
    { ...PHONE, colorScheme },
    async (page) => {
      const cages = [0, 10, 20, 30].map((cell, at) => ({ cells: [cell, cell + 1, cell + 9], sum: 7 + 5 * at }));
      const constraints = [
        [50, 51],
        [51, 60],
        [69, 70],
      ].map((cells) => ({ type: "x-sign", cells }));
      await page.paste(JSON.stringify({ puzzle: ".".repeat(81), cages, constraints }));
      for (const write of [
        () => page.click("Mark all"),
        () => page.press("ControlOrMeta+a", ..."12345".split("").map((it) => `Control+Digit${it}`)),
      ]) {
        await write();
        const { clues, overlaps, brightness } = await page.tab.evaluate(lookAtDrawing);
        assert.deepEqual([clues, overlaps, brightness < 128], [7, 0, colorScheme === "dark"]);
      }
    },
  );
}

pageTest("a hint on an enlarged board is brought into view", PHONE, async (page) => {
  await page.generate("Samurai", "Easy");
  await page.press("+", "+", "+", ...Array(20).fill("ArrowDown"), "End");
  await page.showStep();
  const [cell] = await page.cellsThatSay("place");
  const [inner, outer] = [await page.cell(cell).boundingBox(), await page.tab.locator("#board").boundingBox()];
  assert.ok(
    ["x", "y"].every((axis) => inner[axis] >= outer[axis] && inner[axis] + inner.width <= outer[axis] + outer.width),
  );
});
