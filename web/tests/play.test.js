import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import {
  EASY,
  NEEDS_CHAINS,
  NEEDS_FORCING,
  NEEDS_MARKS,
  asPencilmarks,
  fits,
  linkOf,
  search,
  solutionOf,
} from "./sudoku.js";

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

pageTest(
  "an entry hides its peers' pencilmarks until it is erased, and a given cannot be changed",
  linkOf(EASY),
  async (page) => {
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
    await page.cell(0).click();
    await page.click("Erase");
    assert.deepEqual((await page.labels()).slice(0, 2), ["empty", "pencilmarks 1 9"]);
  },
);

pageTest("a hint points out a wrong entry, but not a stray pencilmark", linkOf(EASY), async (page) => {
  const wrong = [..."189"].find((digit) => digit !== solutionOf(EASY)[0]);
  await page.write(0, `Shift+Digit${wrong}`);
  await page.showStep();
  await assertStepIsSound(page, solutionOf(EASY));
  await page.press(wrong, "h");
  assert.deepEqual(await page.cellsThatSay("mistake"), [0]);
});

const REPORTED = "007008650500400010000009032860300000040000020000006085690700000050001009073900500".replaceAll(
  "0",
  ".",
);

pageTest("a player is blamed for no mark but one that they struck out", linkOf(REPORTED), async (page) => {
  await page.click("Mark all");
  await page.write(0, "1", "Delete");
  await page.showStep();
  await assertStepIsSound(page, solutionOf(REPORTED));
  await page.write(3, `Shift+Digit${solutionOf(REPORTED)[3]}`, "h");
  await page.sees("#lesson", "r1c4 must keep");
});

pageTest("a hint begins as a nudge, and a double tap applies nothing", linkOf(EASY), async (page) => {
  await page.button("Hint").dblclick({ delay: 150 });
  await page.sees("#lesson", /Look/i);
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
      await assertStepIsSound(page, solution);
      await page.applyHint();
      const after = await page.labels();
      assert.notDeepEqual(after, before);
      assert.ok(after.every((label, cell) => marksOf(label).every((mark) => marksOf(before[cell]).includes(mark))));
      before = after;
    }
    assert.equal(await page.digits(), solution);
  });
}

/** What is drawn at each step of the explanation. */
async function drawings(page) {
  await page.mode("Explain");
  await page.sees("#step-counter", "Step 1 of");
  return page.tab.evaluate(() => {
    const [steps, next] = [[], document.getElementById("next")];
    for (; next.ariaDisabled !== "true"; next.click()) {
      const cells = [...document.querySelectorAll(".cell")].map((cell) => ({
        digit: cell.matches(".proposed") ? "." : (cell.querySelector(".digit")?.textContent ?? "."),
        marks: cell.querySelector(".marks")?.textContent ?? "",
        isInHouse: cell.matches(".house"),
        gets: /place (\d)/.exec(cell.ariaLabel)?.[1],
      }));
      steps.push({ title: document.querySelector("#lesson h2").textContent, cells });
    }
    return steps;
  });
}

pageTest("every hidden single can be proved from what is drawn", {}, async (page) => {
  const proofs = { digits: 0, marks: 0 };
  for (const puzzle of [NEEDS_MARKS, NEEDS_CHAINS, REPORTED]) {
    await page.paste(puzzle);
    for (const { cells } of (await drawings(page)).filter(({ title }) => title === "Hidden single")) {
      const [grid, { gets }] = [cells.map(({ digit }) => digit), cells.find((cell) => cell.gets)];
      const hasMarks = cells.some(({ marks }) => marks);
      const isOpen = ({ marks }, at) => grid[at] === "." && (hasMarks ? marks.includes(gets) : fits(grid, at, gets));
      const places = cells.filter((cell, at) => cell.isInHouse && isOpen(cell, at));
      assert.deepEqual(
        places.map((cell) => cell.gets),
        [gets],
        grid.join(""),
      );
      proofs[hasMarks ? "marks" : "digits"]++;
    }
  }
  assert.ok(proofs.digits > 0 && proofs.marks > 0);
});

pageTest("the card and Hardest step name one technique, whose links light up", {}, async (page) => {
  for (const puzzle of [NEEDS_MARKS, REPORTED, NEEDS_CHAINS]) {
    await page.paste(puzzle);
    const card = await page.sees("#verdict-detail", "hardest step");
    await page.mode("Explain");
    await page.click("Hardest step");
    assert.ok(card.endsWith(`: ${await page.sees("#lesson h2")}`), card);
  }
  assert.match(await page.tab.locator("#lesson p").first().innerText(), /^(Remove|r\dc\d )/);
  const sentence = page.tab.locator("#lesson .link").last();
  await sentence.hover();
  assert.equal(await page.tab.locator("#arrows .lit").count(), 1);
  const [, row, column] = /r(\d)c(\d)/.exec(await sentence.innerText());
  assert.notEqual(
    await page
      .cell(9 * (row - 1) + (column - 1))
      .locator(".lit")
      .count(),
    0,
  );
});

pageTest("a candidate that both is and is not has two colours", linkOf(NEEDS_FORCING), async (page) => {
  await page.mode("Explain");
  await page.sees("#step-counter", "Step 1 of");
  const both = page.tab.locator(".marks .both");
  while ((await both.count()) === 0) await page.click("Next");
  assert.match(await both.first().evaluate((mark) => getComputedStyle(mark).backgroundImage), /gradient/);
});

for (const [kind, cells] of [
  ["Killer 6×6", 36],
  ["Kropki dots", 81],
  ["16×16", 256],
]) {
  pageTest(`${kind} can be made, linked, hinted at and solved`, {}, async (page) => {
    await page.generate(kind, "Easy");
    const givens = await page.digits();
    assert.equal(givens.length, cells);
    await page.tab.evaluate(() => localStorage.clear());
    await page.visit(page.tab.url());
    assert.equal(await page.digits(), givens);
    assert.ok(await page.tab.locator("#drawing").evaluate((image) => image.decode().then(() => image.naturalWidth)));
    await page.applyHint();
    assert.notEqual(await page.digits(), givens);
    await page.click("Solve");
    await page.sees("#lesson", "keeps every rule");
  });
}

pageTest("a draft from another program has true candidates, and a full grid must keep its rules", {}, async (page) => {
  await page.paste(".Shape~4x4.Thermo~R1C1~R1C2~R1C3.~R4C4_1");
  await page.sees("#rules", /thermometer/i);
  await page.click("True candidates");
  assert.deepEqual((await page.labels()).slice(0, 3), ["pencilmarks 1", "pencilmarks 2 3", "pencilmarks 3 4"]);
  for (const [cell, digit] of [..."213434121243432"].entries()) await page.write(cell, digit);
  await page.sees("#lesson", "breaks a rule");
});

pageTest("the explanation goes back and forth, and ends at the solution", linkOf(NEEDS_CHAINS), async (page) => {
  const solution = solutionOf(NEEDS_CHAINS);
  await page.settled();
  await page.mode("Explain");
  await page.sees("#step-counter", "Step 1 of");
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

const countsOf = async (page, method) =>
  (await page.tab.locator(`#${method}-counts td`).allInnerTexts()).map((count) => Number(count.replaceAll(",", "")));

pageTest(
  "backtracking takes the steps of a naive search, and waits for a look elsewhere",
  linkOf(EASY),
  async (page) => {
    await page.mode("Backtrack");
    await page.click("One step");
    await page.sees("#backtrack-counts td:nth-child(2)", /^1$/);
    await page.mode("Play");
    await page.mode("Backtrack");
    assert.equal(await page.digits(), `1${EASY.slice(1)}`);
    await page.tab.getByRole("slider").press("End");
    await page.click("Run");
    await page.sees("#lesson", "Solved");

    const [{ solutions, placements }, blanks] = [search(EASY, 1), EASY.replace(/\d/g, "").length];
    assert.deepEqual(await countsOf(page, "backtrack"), [placements, placements - blanks, 1]);
    assert.deepEqual(await countsOf(page, "dlx"), [blanks, 0, 1]);
    assert.equal(await page.digits(), solutions[0]);
    await page.click("Rewind");
    assert.equal(await page.digits(), EASY);
  },
);

pageTest("on a small grid the tree grows, and all solutions can be found", {}, async (page) => {
  await page.mode("Backtrack");
  await page.click("Try a 4×4, with its tree");
  await page.settled();
  await page.tab.getByLabel("Find all solutions").check();
  await page.click("One step");
  const tree = page.tab.getByRole("img", { name: "The search tree" });
  assert.equal(decodeURIComponent(await tree.getAttribute("src")).match(/>r\dc\d=/g).length, 1);
  await page.tab.getByRole("slider").press("End");
  await page.click("Run");
  await page.sees("#lesson", "Solved");
  for (const method of ["backtrack", "mrv", "dlx"]) assert.equal((await countsOf(page, method))[2], 6);
  const [placements] = await countsOf(page, "backtrack");
  await page.tab.waitForFunction(
    (count) => decodeURIComponent(document.getElementById("tree").src).match(/>r\dc\d=/g).length === count,
    placements,
  );
});
