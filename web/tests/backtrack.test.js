import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { EASY, linkOf, search } from "./sudoku.js";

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
    await page.sees("#reasoning", "Solved");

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
  const tree = page.tab.locator("#tree:visible");
  assert.equal(decodeURIComponent(await tree.getAttribute("src")).match(/>r\dc\d=/g).length, 1);
  await page.tab.getByRole("slider").press("End");
  await page.click("Run");
  await page.sees("#reasoning", "6 solutions");
  for (const method of ["backtrack", "mrv", "dlx"]) assert.equal((await countsOf(page, method))[2], 6);
  const [placements] = await countsOf(page, "backtrack");
  await page.tab.waitForFunction(
    (count) => decodeURIComponent(document.getElementById("tree").src).match(/>r\dc\d=/g).length === count,
    placements,
  );
  const grids = new Set();
  for (let number = 1; number <= 6; number++) {
    await page.sees("#solution-counter", `Solution ${number} of 6`);
    grids.add(await page.digits());
    await page.click("Next one");
  }
  assert.equal([...grids].filter((grid) => /^1\d{5}1\d{8}4$/.test(grid)).length, 6);

  await page.tab.getByLabel("Dancing links").check();
  await page.sees("#tree-name", "Dancing links");
  const nodes = decodeURIComponent(await tree.getAttribute("src")).match(/>r\dc\d=/g);
  assert.equal(nodes.length, (await countsOf(page, "dlx"))[0]);
  await page.click("Enlarge");
  assert.equal(
    await page.tab.locator("dialog[open] img").getAttribute("src"),
    await page.tab.locator("#tree").getAttribute("src"),
  );
});

pageTest(
  "a long search cuts its tree short, and its counts fit a phone",
  { viewport: { width: 320, height: 640 } },
  async (page) => {
    await page.paste(".".repeat(36));
    await page.mode("Backtrack");
    await page.tab.getByLabel("Find all solutions").check();
    await page.tab.getByRole("slider").press("End");
    await page.click("Run");
    await page.sees("#tree-name", "cut short");
    await page.sees("#backtrack-counts", /M/);
    assert.ok(await page.tab.locator("table").evaluate((table) => table.getBoundingClientRect().right <= innerWidth));
  },
);
