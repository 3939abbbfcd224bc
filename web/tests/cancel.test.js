import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { EASY, linkOf, solutionOf } from "./sudoku.js";

/** Makes the next job of each worker endless, so that no test depends on how long real work takes. */
async function jamWorkers(page) {
  await page.sees("#rating", /./);
  const jam = () => {
    self.onmessage = () => {
      for (;;);
    };
  };
  await Promise.all(page.tab.workers().map((worker) => worker.evaluate(jam)));
}

const cancellers = { "its button": (page) => page.click("Cancel"), Escape: (page) => page.press("Escape") };

for (const [means, cancel] of Object.entries(cancellers)) {
  pageTest(`long work leaves the page alive, and is ended by ${means}`, linkOf(EASY), async (page) => {
    await jamWorkers(page);
    await page.click("New puzzle");
    await page.cell(40).click();
    assert.equal(await page.cell(40).getAttribute("aria-selected"), "true");
    await page.sees("#status[data-state=busy]", "Making a puzzle");

    const ended = new Promise((resolve) => page.tab.workers().forEach((worker) => worker.once("close", resolve)));
    await cancel(page);
    await ended;
    assert.equal(await page.digits(), EASY);
    await page.click("Solve");
    assert.equal(await page.digits(), solutionOf(EASY));
  });
}

pageTest("a rating can be stopped, and begun again", linkOf(EASY), async (page) => {
  await jamWorkers(page);
  await page.mode("Enter");
  await page.cell(0).click();
  await page.press(solutionOf(EASY)[0]);
  await page.click("Stop rating");
  await page.sees("#verdict", "Not rated");
  await page.click("Rate");
  assert.match(await page.sees("#rating", /./), /^Easy/);
});
