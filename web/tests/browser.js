// Opens the built page in Chromium. Every test also fails on a script error, a policy breach or an outside request.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { chromiumOptions } from "../../js/scripts/chromium.js";
import { serve } from "../scripts/server.js";
import { Page } from "./page.js";

/** Only a failing test waits this long. */
const PATIENCE_MILLISECONDS = 60_000;

let site, browser;

before(async () => {
  site = await serve(0);
  browser = await chromium.launch(chromiumOptions());
});

after(async () => {
  await browser?.close();
  site?.server.close();
});

/** `hash` is added to the address, and `first` runs before the page. The other options are those of a Playwright context. */
export function pageTest(name, { hash = "", first, ...options }, body) {
  test(name, { timeout: 5 * PATIENCE_MILLISECONDS }, async () => {
    const context = await browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      locale: "en-US",
      ...options,
    });
    if (first) await context.addInitScript(first);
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
      assert.deepEqual(faults, []);
      assert.deepEqual(
        requests.filter((url) => !url.startsWith(site.address)),
        [],
      );
    } finally {
      await context.close();
    }
  });
}
