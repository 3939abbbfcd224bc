// The first visit, a network that fails, and a new build.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { pageTest } from "./browser.js";
import { EASY, linkOf, search } from "./sudoku.js";

const PHOTO = readFileSync(new URL("../../examples/photo.jpg", import.meta.url));
const withoutEngine = (handle) => ({
  serviceWorkers: "block",
  prepare: (context) => context.route("**/*.wasm", handle),
});

pageTest(
  "a first visit can be played before the engine has come",
  withoutEngine(() => {}),
  async (page) => {
    const puzzle = await page.digits();
    assert.equal(search(puzzle, 2).solutions.length, 1);
    await page.write(puzzle.indexOf("."), "7");
    assert.equal(await page.digits(), puzzle.replace(".", "7"));
  },
);

const failing = { ...withoutEngine((route) => route.abort()), ...linkOf(EASY), allowed: /Failed to load/ };

pageTest("a failed load is not blamed on the puzzle, and can be tried again", failing, async (page, { context }) => {
  await page.mode("Backtrack");
  await page.sees("#reasoning", "did not load");
  await page.mode("Play");
  await page.sees("#verdict", /Not checked.*did not load/s);
  await context.unrouteAll();
  await page.click("Go on");
  await page.sees("#verdict", "One solution");
});

async function goOffline(page, context) {
  await context.route("**", (route) => route.abort());
  await context.setOffline(true);
  await page.reload();
}

async function readPhoto(page) {
  await page.give("drop", PHOTO, "image/jpeg");
  await page.reads(".2738..1.");
}

/** The names of the stored builds, each with its number of WebAssembly modules. */
async function builds() {
  const modules = async (name) => (await (await caches.open(name)).keys()).filter(({ url }) => url.endsWith(".wasm"));
  const counts = await Promise.all(
    (await caches.keys()).map(async (name) => [name.split(" ")[2], (await modules(name)).length]),
  );
  return counts.filter(([, count]) => count > 0);
}

pageTest(
  "after one visit the page works offline, but for pictures",
  { ...linkOf(EASY), allowed: /Failed to load/ },
  async (page, { context }) => {
    await page.tab.waitForFunction(() => navigator.serviceWorker.controller);
    await goOffline(page, context);
    await page.generate("6×6", "Easy");
    assert.equal((await page.digits()).length, 36);
    await page.give("drop", PHOTO, "image/jpeg");
    await page.sees("#notice", "picture reader did not load");
  },
);

const site = mkdtempSync(join(tmpdir(), "ninefold-"));
cpSync(new URL("../dist", import.meta.url), site, { recursive: true });
after(() => rmSync(site, { recursive: true }));

/** Another build, in which the modules have other names. */
function deploy() {
  for (const name of readdirSync(site)) {
    const path = join(site, name);
    if (name.endsWith(".wasm")) {
      renameSync(path, join(site, name.replace("ninefold_bg", "newer")));
      continue;
    }
    const text = readFileSync(path, "utf8").replaceAll("ninefold_bg-", "newer-");
    writeFileSync(path, text.replace(/"id":"\w+"/, '"id":"newer"').replace("<body>", '<body class="newer">'));
  }
}

pageTest(
  "a new build takes over every tab, with the game and the picture reader",
  { ...linkOf(EASY), folder: pathToFileURL(`${site}/`) },
  async (page, { context, address }) => {
    await page.write(0, "9");
    await readPhoto(page);
    while ((await page.tab.evaluate(builds))[0]?.[1] !== 2) await page.tab.waitForTimeout(50);
    const other = new page.constructor(await context.newPage());
    await other.visit(address + linkOf(EASY).hash);

    deploy();
    await other.tab.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await other.sees("#notice", "new version");
    // Until then the old build works, though its files are gone from the site.
    await page.reload();
    await page.sees("#verdict", "One solution");
    assert.equal(await page.tab.locator(".newer").count(), 0);
    await other.click("Update");
    for (const { tab } of [page, other]) await tab.locator(".newer #board .cell").first().waitFor();
    assert.equal((await other.labels())[0], "9");
    assert.deepEqual(await page.tab.evaluate(builds), [["newer", 2]]);

    await goOffline(page, context);
    await page.click("New grid");
    await page.reads(".....");
    await readPhoto(page);
  },
);
