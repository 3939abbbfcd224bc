import assert from "node:assert/strict";
import { pageTest } from "./browser.js";
import { EASY, NEEDS_CHAINS, linkOf, solutionOf } from "./sudoku.js";

/** Makes the next job of each worker endless, so that no test depends on how long real work takes. */
async function jamWorkers(page) {
  await page.sees("#rating", /./);
  // This starts the worker that reads and makes puzzles.
  await page.paste(` ${EASY}`);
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
    await page.click("Menu");
    await page.click("New puzzle");
    await page.cell(40).click();
    assert.equal(await page.cell(40).getAttribute("aria-selected"), "true");
    await page.sees("#fetching", "Making a puzzle");

    const ended = new Promise((resolve) => page.tab.workers().forEach((worker) => worker.once("close", resolve)));
    await cancel(page);
    await ended;
    assert.equal(await page.digits(), EASY);
    await page.click("Solve");
    assert.equal(await page.digits(), solutionOf(EASY));
  });
}

pageTest(
  "an explanation outlasts a copied link and a bad paste, and can be stopped and taken up",
  linkOf(EASY),
  async (page) => {
    await page.sees("#rating", /./);
    // A classic puzzle is read without a worker, so this one analyses it.
    const [analyst] = page.tab.workers();
    await analyst.evaluate(() => void (self.onmessage = () => {}));
    await page.paste(NEEDS_CHAINS);
    await page.mode("Explain");
    await page.inMenu("Copy link");
    await page.paste("no puzzle");
    await page.sees("#notice[data-kind=error]");
    assert.ok(page.tab.workers().includes(analyst));
    await page.press("Escape");
    await page.click("Stop");
    await page.sees("#verdict", "Stopped");
    await page.click("Go on");
    await page.sees("#step-counter", "Step 1 of");
  },
);

pageTest("after one visit the page works offline, after a cancel too", linkOf(EASY), async (page, { context }) => {
  await page.tab.waitForFunction(() => navigator.serviceWorker.controller);
  await context.route("**", (route) => route.abort());
  await context.setOffline(true);
  await page.reload();
  await jamWorkers(page);
  await page.click("Menu");
  await page.click("New puzzle");
  await page.click("Cancel");
  await page.generate("6×6", "Easy");
  assert.equal((await page.digits()).length, 36);
});
