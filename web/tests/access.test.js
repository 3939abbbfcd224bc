import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { EASY, NEEDS_CHAINS, linkOf, solutionOf } from "./sudoku.js";

async function tabTo(page, target) {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((node) => node === document.activeElement)) return;
    await page.press("Tab");
  }
  assert.fail(`the Tab key does not reach ${target}`);
}

pageTest("the keyboard alone enters, plays and solves a puzzle", {}, async (page) => {
  await tabTo(page, page.cell(0));
  await page.tab.keyboard.type(EASY);
  await page.sees("#verdict", "One solution");
  await page.press("Shift+Tab", "ArrowRight", "Tab", "Home", "ArrowUp", "ArrowRight", "Shift+Digit4", "p", "9");
  assert.equal(await page.tab.locator(":focus").getAttribute("aria-label"), "Row 8, column 2: pencilmarks 4 9");
  await page.press("ControlOrMeta+z");
  assert.equal((await page.labels())[64], "pencilmarks 4");
  await tabTo(page, page.button("Solve"));
  await page.press("Enter");
  assert.equal(await page.digits(), solutionOf(EASY));
});

pageTest(
  "all fits a narrow phone",
  { ...linkOf(NEEDS_CHAINS), viewport: { width: 320, height: 640 } },
  async (page) => {
    await page.settled();
    for (const mode of ["Enter", "Play", "Explain", "Backtrack"]) {
      await page.mode(mode);
      await page.settled();
      assert.equal(await page.tab.evaluate(() => document.documentElement.scrollWidth), 320, mode);
    }
  },
);

pageTest(
  "a dark page prints dark on white, with no controls",
  { ...linkOf(EASY), colorScheme: "dark" },
  async (page) => {
    const redOf = (property) =>
      page.tab.evaluate((property) => Number(/\d+/.exec(getComputedStyle(document.body)[property])), property);
    await page.settled();
    assert.ok((await redOf("color")) > (await redOf("backgroundColor")));
    await page.tab.emulateMedia({ media: "print" });
    assert.ok((await redOf("color")) < (await redOf("backgroundColor")));
    assert.equal(await page.tab.locator("button:visible").count(), 0);
    assert.ok(await page.tab.getByRole("grid").isVisible());
  },
);

pageTest("the engine comes from the page's own site", linkOf(EASY), async (page, { requests, address }) => {
  await page.sees("#rating", /./);
  // This shows that the watch for outside requests, which every test has, sees the workers too.
  assert.ok(requests.includes(`${address}wasm/ninefold_bg.wasm`));
});
