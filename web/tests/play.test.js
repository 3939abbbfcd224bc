import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { EASY, NEEDS_CHAINS, asPencilmarks, linkOf, search, solutionOf } from "./sudoku.js";

/** Checks the step on show against the solution, and that it has something to point at. */
async function assertStepIsSound(page, solution) {
  const advice = (await page.labels()).map((label) => /(place|remove) ([\d ]+)/.exec(label));
  assert.ok(advice.some(Boolean));
  advice.forEach((said, cell) => {
    if (said) assert.equal(said[2].includes(solution[cell]), said[1] === "place", `cell ${cell}: ${said.input}`);
  });
  assert.notEqual(await page.tab.locator(".cell.proposed, .marks .placed, .marks .removed").count(), 0);
}

pageTest("solving fills the grid, and can be undone", linkOf(EASY), async (page) => {
  await page.click("Solve");
  assert.equal(await page.digits(), solutionOf(EASY));
  await page.click("Undo");
  assert.equal(await page.digits(), EASY);
  await page.click("Redo");
  assert.equal(await page.digits(), solutionOf(EASY));
});

pageTest("an entry clears its peers' pencilmarks, and a given cannot be changed", linkOf(EASY), async (page) => {
  await page.click("Pencil");
  await page.cell(1).click();
  await page.click("1");
  await page.click("9");
  await page.click("Pencil");
  assert.equal((await page.labels())[1], "pencilmarks 1 9");
  await page.cell(0).click();
  await page.click("9");
  await page.cell(2).click();
  await page.click("8");
  assert.deepEqual((await page.labels()).slice(0, 3), ["9", "pencilmarks 1", "5, given"]);
  await page.click("Undo");
  assert.deepEqual((await page.labels()).slice(0, 2), ["empty", "pencilmarks 1 9"]);
});

pageTest("a hint points out a wrong entry, but not a stray pencilmark", linkOf(EASY), async (page) => {
  const wrong = [..."189"].find((digit) => digit !== solutionOf(EASY)[0]);
  await page.settled();
  await page.cell(0).click();
  await page.press(`Shift+Digit${wrong}`, "h");
  await assertStepIsSound(page, solutionOf(EASY));
  await page.press(wrong, "h");
  assert.deepEqual(await page.cellsThatSay("mistake"), [0]);
});

for (const [kind, puzzle] of Object.entries({ givens: NEEDS_CHAINS, pencilmarks: asPencilmarks(NEEDS_CHAINS) })) {
  pageTest(`hints alone solve a puzzle of ${kind}, and draw its chains`, linkOf(puzzle), async (page) => {
    const solution = solutionOf(NEEDS_CHAINS);
    let arrows = 0;
    await page.settled();
    await page.cell(0).focus();
    for (let before = await page.labels(); before.some((label) => !/^\d/.test(label));) {
      await page.press("h");
      await page.settled();
      if (kind === "givens") await assertStepIsSound(page, solution);
      arrows += await page.tab.locator("#arrows path").count();
      await page.press("h");
      const after = await page.labels();
      assert.notDeepEqual(after, before);
      before = after;
    }
    assert.equal(await page.digits(), solution);
    assert.notEqual(arrows, 0);
  });
}

pageTest("the explanation goes back and forth, and ends at the solution", linkOf(NEEDS_CHAINS), async (page) => {
  const solution = solutionOf(NEEDS_CHAINS);
  await page.settled();
  await page.mode("Explain");
  const first = await page.labels();
  await page.click("Next");
  await page.sees("#step-counter", "Step 2 of");
  assert.notDeepEqual(await page.labels(), first);
  await page.click("Back");
  assert.deepEqual(await page.labels(), first);
  await page.click("Hardest step");
  await assertStepIsSound(page, solution);
  assert.notEqual(await page.tab.locator("#arrows path").count(), 0);
  await page.tab.getByRole("slider").press("End");
  assert.equal(await page.digits(), solution);
});

pageTest("backtracking takes the steps of a naive search", linkOf(EASY), async (page) => {
  await page.settled();
  await page.mode("Backtrack");
  await page.click("One step");
  await page.sees("#steps", /^1$/);
  assert.equal(await page.digits(), `1${EASY.slice(1)}`);
  await page.tab.getByRole("slider").press("End");
  await page.click("Run");
  await page.sees("#lesson", "Solved");

  const { solutions, placements } = search(EASY, 1);
  const undos = placements - EASY.replace(/\d/g, "").length;
  const counts = (await page.tab.locator("dd").allInnerTexts()).map((count) => Number(count.replaceAll(",", "")));
  assert.deepEqual(counts, [placements + undos, placements, undos]);
  assert.equal(await page.digits(), solutions[0]);
  await page.click("Rewind");
  assert.equal(await page.digits(), EASY);
});
