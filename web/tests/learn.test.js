import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { NEEDS_CHAINS, NEEDS_FORCING, NEEDS_MARKS, NEEDS_SETS, REPORTED, fits, linkOf, solutionOf } from "./sudoku.js";

/** What is drawn at each step of the explanation. */
async function drawings(page) {
  await page.mode("Explain");
  await page.sees("#step-counter", "Step 1 of");
  return page.tab.evaluate(() => {
    const [steps, next] = [[], document.getElementById("next")];
    for (; next.ariaDisabled !== "true"; next.click()) {
      const cells = [...document.querySelectorAll("#board .cell")].map((cell) => ({
        digit: cell.matches(".proposed") ? "." : (cell.querySelector(".digit")?.textContent ?? "."),
        marks: cell.querySelector(".marks")?.textContent ?? "",
        isInHouse: cell.matches(".house"),
        gets: /place (\d)/.exec(cell.ariaLabel)?.[1],
      }));
      steps.push({ title: document.querySelector("#reasoning h2").textContent, cells });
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
    assert.ok(card.endsWith(`: ${await page.sees("#reasoning h2")}`), card);
  }
  assert.match(await page.tab.locator("#reasoning p").first().innerText(), /^(Remove|r\dc\d )/);
  const sentence = page.tab.locator(".statement").last();
  await sentence.hover();
  assert.equal(await page.tab.locator(".arrow.lit").count(), 1);
  const [, row, column] = /r(\d)c(\d)/.exec(await sentence.innerText());
  assert.notEqual(
    await page
      .cell(9 * (row - 1) + (column - 1))
      .locator(".lit")
      .count(),
    0,
  );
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
  await page.assertStepIsSound(solution);
  assert.notEqual(await page.tab.locator(".arrow").count(), 0);
  await page.tab.getByRole("slider").press("End");
  assert.equal(await page.digits(), solution);
});

/** For each arrow of each step and branch: its sentence, and the pencilmark that is nearest to its tip. */
function arrowsOfAllSteps() {
  const [found, next] = [[], document.getElementById("next")];
  const look = () => {
    const marks = [...document.querySelectorAll("#board .marks span")].map((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      const [, row, column] = /Row (\d+), column (\d+)/.exec(mark.closest(".cell").ariaLabel);
      return { x: x + width / 2, y: y + height / 2, cell: `r${row}c${column}`, digit: mark.textContent };
    });
    for (const arrow of document.querySelectorAll("#board .arrow")) {
      const [tip, ...barbs] = [...arrow.querySelector("polygon").points].map((it) =>
        it.matrixTransform(arrow.getScreenCTM()),
      );
      // A little further in the direction in which it points.
      const [x, y] = ["x", "y"].map((axis) => tip[axis] + (tip[axis] - (barbs[0][axis] + barbs[1][axis]) / 2) / 2);
      const mark = marks.reduce((a, b) => (Math.hypot(a.x - x, a.y - y) < Math.hypot(b.x - x, b.y - y) ? a : b));
      const sentence = document.querySelector(`.statement[data-paragraph="${arrow.dataset.paragraph}"]`).textContent;
      found.push({ ...mark, sentence, isDashed: arrow.matches(".fails") });
    }
  };
  for (; next.ariaDisabled !== "true"; next.click()) {
    look();
    for (let branch = 1; document.querySelectorAll(".branches button")[branch]; branch++) {
      document.querySelectorAll(".branches button")[branch].click();
      look();
    }
  }
  return found;
}

pageTest("every arrow ends on what its sentence names", {}, async (page) => {
  const cages = [
    [39, 40],
    [69, 70],
  ];
  const sumOf = (cells) => cells.reduce((sum, cell) => sum + Number(solutionOf(NEEDS_SETS)[cell]), 0);
  const caged = JSON.stringify({ puzzle: NEEDS_SETS, cages: cages.map((cells) => ({ cells, sum: sumOf(cells) })) });
  let groups = 0;
  for (const puzzle of [NEEDS_SETS, NEEDS_FORCING, NEEDS_CHAINS, caged]) {
    await page.paste(puzzle);
    await page.mode("Explain");
    await page.sees("#step-counter", "Step 1 of");
    const arrows = await page.tab.evaluate(arrowsOfAllSteps);
    assert.ok(arrows.length > 0);
    for (const { cell, digit, sentence, isDashed } of arrows) {
      const claim = sentence.replace(/^.*(, so|it follows that) /, "");
      const [, cells, not, named] = /((?:r\dc\d(?:, | and | or )?)+) (?:is|are) (not )?(\d)/.exec(claim);
      assert.deepEqual([cells.includes(cell), digit, isDashed], [true, named, Boolean(not)], sentence);
      if (cells !== cell) groups++;
    }
  }
  assert.ok(groups > 0);
});

async function explain(page, step) {
  await page.mode("Explain");
  await page.click(new RegExp(`^${step}\\. `));
  await page.sees("#step-counter", `Step ${step} of`);
}

pageTest(
  "sets have letters and colours, groups have outlines, and words come first",
  linkOf(NEEDS_SETS),
  async (page) => {
    await explain(page, 20);
    const lines = await page.tab.locator("#reasoning p").allInnerTexts();
    assert.deepEqual(lines.map((line) => line.includes("=>")).indexOf(true), lines.length - 1);
    const named = [...lines.join(" ").matchAll(/Set (\w) is ([^.]*), with/g)].map(([, letter, cells]) => [
      letter,
      cells.match(/r\dc\d/g),
    ]);
    const drawn = await page.tab.locator("#board .set").evaluateAll((sets) =>
      sets.map((set) => {
        const nameOf = ({ x, y }) =>
          `r${Math.floor(y.baseVal.value / 100) + 1}c${Math.floor(x.baseVal.value / 100) + 1}`;
        return [
          set.textContent,
          [...set.querySelectorAll("rect")].map(nameOf),
          getComputedStyle(set.firstChild).stroke,
        ];
      }),
    );
    assert.deepEqual(
      drawn.map((set) => set.slice(0, 2)),
      named,
    );
    assert.equal(new Set(drawn.map((set) => set[2])).size, 3);
    assert.equal(await page.tab.locator("#board .group").count(), 2);
    // Only the four candidates that a sentence says are true get that colour.
    assert.deepEqual(await page.tab.locator(".marks :is(.holds, .evidence)").allInnerTexts(), ["7", "3", "6", "5"]);
  },
);

pageTest("a branching chain is shown one branch at a time", linkOf(NEEDS_FORCING), async (page) => {
  await page.mode("Explain");
  await page.sees("#step-counter", "Step 1 of");
  while ((await page.button("Branch 2").count()) === 0) await page.click("Next");
  const suppositions = () => page.tab.locator(".statement", { hasText: "Suppose" }).allInnerTexts();
  const first = await suppositions();
  await page.click("Branch 2");
  const second = await suppositions();
  assert.deepEqual([first.length, second.length], [1, 1]);
  assert.notDeepEqual(first, second);
});

pageTest("the list skips the singles, and a reload keeps the step", linkOf(NEEDS_SETS), async (page) => {
  await explain(page, 1);
  const all = await page.tab.locator("#steps li").allInnerTexts();
  const harder = all.flatMap((text, at) => (/single|Full house/.test(text) ? [] : [at + 1]));
  await page.tab.getByLabel("Skip the singles").check();
  for (const step of harder.slice(0, 8)) {
    await page.sees("#step-counter", `Step ${step} of`);
    await page.click("Next");
  }
  assert.equal(await page.tab.locator("#steps li:visible").count(), harder.length);
  await page.reload();
  await page.sees("#step-counter", `Step ${harder[8]} of`);
});

pageTest("to try from a step keeps the game, and the hint there is that step", linkOf(NEEDS_CHAINS), async (page) => {
  await page.write(0, "Shift+Digit1");
  await page.mode("Explain");
  await page.click("Hardest step");
  const title = await page.sees("#reasoning h2");
  await page.click("Try from here");
  await page.showStep();
  await page.sees("#reasoning h2", title);
  await page.inMenu(/ 0 of \d+ filled in/);
  assert.equal((await page.labels())[0], "pencilmarks 1");
});

pageTest("a technique's title leads to a lesson, with a picture and a puzzle", linkOf(NEEDS_CHAINS), async (page) => {
  await page.mode("Explain");
  await page.click("Hardest step");
  const title = await page.sees("#reasoning h2");
  await page.click(title);
  await page.sees("#lesson-step h2", title);
  assert.ok((await page.tab.locator("#lesson-text p").count()) >= 2);
  assert.notEqual(await page.tab.locator("#lesson-board .removed").count(), 0);
  await page.click("Practise it");
  await page.sees("#name", title);
  await page.showStep();
  await page.sees("#reasoning h2", title);
});

pageTest("a candidate that both is and is not has two colours", linkOf(NEEDS_FORCING), async (page) => {
  await page.mode("Explain");
  await page.sees("#step-counter", "Step 1 of");
  const both = page.tab.locator(".marks .both");
  while ((await both.count()) === 0) await page.click("Next");
  assert.match(await both.first().evaluate((mark) => getComputedStyle(mark).backgroundImage), /gradient/);
});
