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

pageTest("the keyboard alone enters, plays and solves a puzzle, with no click first", {}, async (page) => {
  await page.tab.keyboard.type(EASY);
  await page.sees("#verdict", "One solution");
  await tabTo(page, page.button("Start playing"));
  await page.press("Enter", "Home", "ArrowUp", "ArrowRight", "Shift+Digit5", "p", "9");
  assert.equal(await page.tab.locator(":focus").getAttribute("aria-label"), "Row 8, column 2: pencilmarks 5 9");
  await page.press("ControlOrMeta+z");
  assert.equal((await page.labels())[64], "pencilmarks 5");
  await tabTo(page, page.button("Solve"));
  await page.press("Enter");
  assert.equal(await page.digits(), solutionOf(EASY));
});

const LAYOUTS = {
  "the numeric pad": { key: "9", code: "Numpad9" },
  "that pad without Num Lock": { key: "PageUp", code: "Numpad9" },
  AZERTY: { key: "ç", code: "Digit9" },
  "AZERTY with Shift": { key: "9", code: "Digit9", shiftKey: true },
};

pageTest("keys work on other layouts", linkOf(EASY), async (page) => {
  const strike = (key) => page.tab.dispatchEvent("body", "keydown", key);
  for (const [name, nine] of Object.entries(LAYOUTS)) {
    await strike(nine);
    assert.equal((await page.labels())[0], "9", name);
    await strike({ key: "я", code: "KeyZ", ctrlKey: true });
    assert.equal((await page.labels())[0], "empty", name);
  }
  await strike({ key: "End", code: "Numpad1", modifierNumLock: true });
  assert.equal((await page.labels())[0], "pencilmarks 1");
  await strike({ key: "z", code: "KeyW", ctrlKey: true });
  assert.equal((await page.labels())[0], "empty");
  await strike({ key: "р", code: "KeyH" });
  await page.sees("#lesson", /Look/i);
});

for (const [width, height] of [
  [390, 720],
  [375, 553],
  [844, 340],
]) {
  const options = { ...linkOf(NEEDS_CHAINS), viewport: { width, height }, hasTouch: true };
  pageTest(`at ${width}x${height} the grid, the keypad and the words are in view together`, options, async (page) => {
    const assertInView = async () => {
      for (const part of ["#board", "#keypad", "#play-panel", "#lesson"]) {
        const box = await page.tab.locator(part).boundingBox();
        const bottom = box.y + (part === "#lesson" ? Math.min(box.height, 66) : box.height);
        assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && bottom <= height, part);
      }
    };
    await page.click("Mark all");
    const size = await page.tab
      .locator(".marks .plain")
      .first()
      .evaluate((it) => getComputedStyle(it).fontSize);
    assert.ok(parseFloat(size) >= 10, size);
    await page.showStep();
    await assertInView();
    await page.click("Solve");
    await page.sees("#lesson", "Solved");
    await assertInView();

    await page.mode("Explain");
    await page.sees("#step-counter", "Step 1");
    const place = await page.button("Next").boundingBox();
    await page.click("Hardest step");
    assert.deepEqual(await page.button("Next").boundingBox(), place);
    assert.ok((await page.tab.locator("#lesson p").first().boundingBox()).y + 40 < height);
  });
}

pageTest("a notice goes away", linkOf(EASY), async (page) => {
  await page.inMenu("Copy link");
  await page.sees("#notice", "copied");
  await page.tab.locator("#notice:empty").waitFor({ state: "attached" });
});

pageTest("a print is one page, upright or not", linkOf(NEEDS_CHAINS), async (page) => {
  await page.mode("Explain");
  await page.click("Hardest step");
  for (const [format, landscape] of [
    ["A4", true],
    ["Letter", true],
    ["A4", false],
  ]) {
    const pdf = await page.tab.pdf({ format, landscape });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, format);
  }
});

pageTest("a Chinese browser gets no English", { ...linkOf(NEEDS_CHAINS), locale: "zh-CN" }, async (page) => {
  await page.sees("#rating", /./);
  await page.showStep();
  await page.tab.locator("#open-menu").click();
  const text = await page.tab.evaluate(() => {
    const attributes = ["aria-label", "title", "placeholder", "alt"];
    const named = [...document.querySelectorAll("*")].flatMap((node) => attributes.map((it) => node.getAttribute(it)));
    return [
      document.title,
      ...["main", "dialog", "#bars"].map((it) => document.querySelector(it).textContent),
      ...named,
    ].join(" ");
  });
  const names = /^(ninefold|Shift|Ctrl|JSON|puzzles|Sudoku|SudokuPad|Explainer|Wing|Chain)$/i;
  assert.deepEqual(
    text.match(/[a-z]{4,}/gi).filter((word) => !names.test(word)),
    [],
  );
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
  assert.ok(requests.includes(`${address}ninefold/wasm/ninefold_bg.wasm`));
});
