// One game in Firefox, through WebDriver: Playwright can drive only a Firefox of its own.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { serve } from "../scripts/server.js";
import { EASY, linkOf, solutionOf } from "./sudoku.js";

test("Firefox opens a link, keeps an entry, gives a hint and solves", { timeout: 300_000 }, async (run) => {
  const site = await serve(0);
  const driver = spawn("geckodriver", ["--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  let base;
  const send = async (method, path, body) => {
    const response = await fetch(base + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  run.after(async () => {
    await send("DELETE", "").catch(() => {});
    driver.kill();
    site.server.close();
  });
  for await (const line of createInterface(driver.stdout)) {
    if ((base = /Listening on (\S+)/.exec(line)?.[1])) break;
  }
  driver.stdout.resume();
  base = `http://${base}/session`;
  const capabilities = { alwaysMatch: { "moz:firefoxOptions": { args: ["-headless"] } } };
  base += `/${(await send("POST", "", { capabilities })).sessionId}`;

  const sees = async (selector, pattern) => {
    const script = "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent || '.').join('')";
    while (!pattern.test(await send("POST", "/execute/sync", { script, args: [selector] }))) {
      await pause(50, undefined, { signal: run.signal });
    }
  };
  const press = (value) => {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  };
  const solution = solutionOf(EASY);
  await send("POST", "/url", { url: site.address + linkOf(EASY).hash });
  await sees("#rating", /SE 1.2/);
  await press(solution[0]);
  await send("POST", "/refresh", {});
  await sees("main:not([inert]) .cell", new RegExp(`^${solution[0]}${EASY.slice(1).replaceAll(".", "\\.")}$`));
  await press("h");
  await sees("#lesson", /Look/i);
  const [button] = Object.values(await send("POST", "/element", { using: "css selector", value: "#solve" }));
  await send("POST", `/element/${button}/click`, {});
  await sees(".cell", new RegExp(solution));
});
