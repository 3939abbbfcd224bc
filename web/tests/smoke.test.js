// One visit in Firefox and one in WebKit, through WebDriver: Playwright can drive only its own builds of them.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { serve } from "../scripts/server.js";
import { EASY, linkOf, solutionOf } from "./sudoku.js";

const PHOTO = [...readFileSync(new URL("../../examples/photo.jpg", import.meta.url))];

/** The command that starts each driver, and what is asked of it. WebKit has no headless mode. */
const BROWSERS = {
  Firefox: [["geckodriver"], { "moz:firefoxOptions": { args: ["-headless"] } }],
  WebKit: [["xvfb-run", "--auto-servernum", "WebKitWebDriver"], {}],
};

/** Returns a function that sends a command to the browser. */
async function startBrowser(run, [[program, ...options], alwaysMatch]) {
  const free = await serve(0);
  await new Promise((resolve) => free.server.close(resolve));
  const driver = spawn(program, [...options, `--port=${new URL(free.address).port}`], {
    stdio: "ignore",
    detached: true,
  });
  let base = free.address;
  const send = async (method, path, body) => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(base + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  run.after(async () => {
    await send("DELETE", "").catch(() => {});
    process.kill(-driver.pid);
  });
  while (!(await send("GET", "status").catch(() => false))) await pause(50, undefined, { signal: run.signal });
  base += `session/${(await send("POST", "session", { capabilities: { alwaysMatch } })).sessionId}`;
  return (path, body = {}) => send("POST", path, body);
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} keeps an entry, hints, solves, draws a cage and reads a photo`, { timeout: 300_000 }, async (run) => {
    const site = await serve(0);
    run.after(() => site.server.close());
    const send = await startBrowser(run, browser);
    const execute = (script, ...args) => send("/execute/sync", { script, args });
    const sees = async (selector, pattern) => {
      const script = "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent || '.').join('')";
      while (!pattern.test(await execute(script, selector))) await pause(50, undefined, { signal: run.signal });
    };
    const find = (value) => send("/element", { using: "css selector", value });
    const click = async (selector) => send(`/element/${Object.values(await find(selector))[0]}/click`);
    const press = (value) => {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    };

    const solution = solutionOf(EASY);
    await send("/window/rect", { width: 1200, height: 900 });
    await send("/url", { url: site.address + linkOf(EASY).hash });
    await sees("#rating", /SE 1.2/);
    await press(solution[0]);
    await send("/refresh");
    await sees("#board .cell", new RegExp(`^${solution[0]}${EASY.slice(1).replaceAll(".", "\\.")}$`));
    await press("h");
    await sees("#reasoning", /Look/i);
    await execute("window.confirm = () => true");
    await click("#solve");
    await sees("#board .cell", new RegExp(solution));

    await click("#enter-tab");
    await execute(
      "const tool = document.getElementById('tool'); tool.value = 'cage'; tool.dispatchEvent(new Event('change'))",
    );
    const moveTo = async (column) => ({
      type: "pointerMove",
      origin: await find(`.cell:nth-child(${column})`),
      x: 0,
      y: 0,
    });
    const drag = [
      await moveTo(1),
      { type: "pointerDown", button: 0 },
      await moveTo(3),
      { type: "pointerUp", button: 0 },
    ];
    await send("/actions", { actions: [{ type: "pointer", id: "mouse", actions: drag }] });
    await press("7");
    await click("#show-candidates");
    await sees("#board .cell", /^(124){3}356789/);

    const drop = `const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(arguments[0])], "photo.jpg", { type: "image/jpeg" }));
      document.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }))`;
    await execute(drop, PHOTO);
    await sees("#board .digit", /^273811673529/);
  });
}
