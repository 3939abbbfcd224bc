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

/** Whether its middle is on the screen, with nothing over it. */
function isUncovered(part) {
  return part.evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

pageTest("the keyboard alone enters, plays and solves a puzzle, with no click first", {}, async (page) => {
  await tabTo(page, page.tab.getByRole("tab", { name: "Play" }));
  await page.press("ArrowLeft");
  await page.tab.keyboard.type(EASY);
  await page.sees("#verdict", "One solution");
  await tabTo(page, page.button("Start playing"));
  await page.press("Enter", ...Array(7).fill("ArrowDown"), "ArrowRight", "Shift+Digit5", "p", "9", "Control+Digit1");
  const label = "Row 8, column 2: pencilmarks 5 9, corner marks 1";
  assert.equal(await page.tab.locator(":focus").getAttribute("aria-label"), label);
  await page.press("ControlOrMeta+z", "ControlOrMeta+z", "Shift+ArrowLeft", "v", "4");
  assert.deepEqual((await page.labels()).slice(63, 65), ["empty, green", "pencilmarks 5, green"]);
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
  await page.sees("#reasoning", /Look/i);
});

for (const [width, height] of [
  [390, 720],
  [375, 553],
  [844, 340],
  [568, 320],
]) {
  const options = { ...linkOf(NEEDS_CHAINS), viewport: { width, height }, hasTouch: true };
  pageTest(`at ${width}x${height} the grid, the keypad and the words are in view together`, options, async (page) => {
    const assertInView = async () => {
      for (const part of ["#board", "#digits", "#layers", "#pinned", "#words"]) {
        const box = await page.tab.locator(part).boundingBox();
        const bottom = box.y + (part === "#words" ? Math.min(box.height, 66) : box.height);
        assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && bottom <= height, part);
      }
    };
    await page.click("Mark all");
    await page.tab.evaluate(() => scrollTo(0, 0));
    const size = await page.tab
      .locator(".marks .plain")
      .first()
      .evaluate((it) => getComputedStyle(it).fontSize);
    assert.ok(parseFloat(size) >= (width * height > 200_000 ? 10 : 7.5), size);
    await page.showStep();
    await assertInView();
    await page.click("Solve");
    await page.sees("#reasoning", "The solution");
    await page.tab.evaluate(() => scrollTo(0, 0));
    await assertInView();

    await page.mode("Explain");
    await page.sees("#step-counter", "Step 1");
    const place = await page.button("Next").boundingBox();
    await page.click("Hardest step");
    assert.deepEqual(await page.button("Next").boundingBox(), place);
    assert.ok((await page.tab.locator("#reasoning p").first().boundingBox()).y + 40 < height);
    await page.tab
      .locator(".statement")
      .last()
      .evaluate((line) => line.scrollIntoView({ block: "end" }));
    for (const part of [".column-numbers span", "#next"])
      assert.ok(await isUncovered(page.tab.locator(part).first()), part);
    await page.click("Next");
    assert.ok(await isUncovered(page.tab.locator("#reasoning h2 button")));
  });

  pageTest(`at ${width}x${height} a notice is in view, and covers no control`, options, async (page) => {
    await page.paste(`${EASY}\n${NEEDS_CHAINS}\n${EASY.slice(1)}\n`);
    await page.sees("#notice", "first of 2");
    assert.ok(await isUncovered(page.tab.locator("#notice")));
    const a = await page.tab.locator("#notice").boundingBox();
    for (const control of await page.tab.locator("main :is(button, select, .grid):visible").all()) {
      const b = await control.boundingBox();
      const isApart = a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;
      assert.ok(isApart, await control.innerText());
    }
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
  await page.tab.locator("#reasoning h2 button").click();
  await page.sees("#lesson-step h2");
  await page.press("Escape");
  await page.tab.locator("#open-menu").click();
  await page.tab.locator("#recent .cell").first().waitFor();
  const text = await page.tab.evaluate(() => {
    const attributes = ["aria-label", "title", "placeholder", "alt"];
    const named = [...document.querySelectorAll("*")].flatMap((node) => attributes.map((it) => node.getAttribute(it)));
    return [
      document.title,
      ...[...document.querySelectorAll("main, dialog")].map((it) => it.textContent),
      ...named,
    ].join(" ");
  });
  const names = /^(ninefold|Shift|Ctrl|JPEG|Safari|Sudoku|SudokuPad|Explainer|Wing|Chain)$/i;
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
  // This shows that the watch for outside requests, which every test has, sees the engine too.
  assert.ok(requests.some((url) => url.startsWith(address) && url.endsWith(".wasm")));
});
