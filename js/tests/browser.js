// Serves files, and opens them in Chromium.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { chromiumOptions } from "../scripts/chromium.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
/** The strictest policy that allows WebAssembly, but for the page's icon. */
const POLICY = "default-src 'self'; img-src data:; script-src 'self' 'wasm-unsafe-eval'";

const browser = await chromium.launch(chromiumOptions());
after(() => browser.close());

/** Serves a directory until the test ends, and gives its address. */
export async function serve(test, directory) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(join(directory, path)).catch(() => undefined);
    const headers = { "Content-Type": TYPES[extname(path)] ?? "text/plain", "Content-Security-Policy": POLICY };
    response.writeHead(body ? 200 : 404, headers).end(body);
  }).listen(0, "127.0.0.1");
  test.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

/** A tab that lasts until the test ends. */
export async function open(test, address) {
  const tab = await browser.newPage();
  test.after(() => tab.close());
  tab.on("pageerror", (error) => test.diagnostic(error.message));
  await tab.goto(address, { timeout: 120_000 });
  return tab;
}
