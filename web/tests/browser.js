// Opens the built page in Chromium. Every test also fails on a script error, a policy breach or an outside request.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { chromiumOptions } from "../../js/scripts/chromium.js";
import { serve } from "../scripts/server.js";
import { Page } from "./page.js";

/** Only a failing test waits this long. */
const PATIENCE_MILLISECONDS = 60_000;

let browser;

before(async () => {
  browser = await chromium.launch(chromiumOptions());
});

after(async () => {
  await browser?.close();
});

/**
 * `hash` is added to the address, `first` runs before the page, and `folder` is served in place of dist/. `prepare` gets
 * the context before the visit, and `allowed` matches the errors that the test provokes. The other options are those of
 * a Playwright context.
 */
export function pageTest(name, { hash = "", first, folder, prepare, allowed = /^$/, ...options }, body) {
  test(name, { timeout: 5 * PATIENCE_MILLISECONDS }, async (run) => {
    const site = await serve(0, folder);
    run.after(() => site.server.close());
    const context = await browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      locale: "en-US",
      ...options,
    });
    if (first) await context.addInitScript(first);
    await prepare?.(context);
    context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const [faults, requests] = [[], []];
    context.on("weberror", (fault) => faults.push(fault.error()));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => requests.push(request.url()));
    try {
      const tab = await context.newPage();
      const page = new Page(tab);
      await page.visit(site.address + hash);
      await body(page, { requests, context, address: site.address });
      assert.deepEqual(
        faults.filter((fault) => !allowed.test(fault)),
        [],
      );
      assert.deepEqual(
        requests.filter((url) => !url.startsWith(site.address) && !url.startsWith("blob:")),
        [],
      );
    } finally {
      await context.close();
    }
  });
}
