// The package as a user gets it: packed, and installed in a folder of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
const run = (program, ...options) => execFileSync(program, options, { cwd: folder, encoding: "utf8" });

before(() => {
  const [{ filename }] = JSON.parse(run("npm", "pack", "--json", "--ignore-scripts", SOURCE));
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${filename}`);
});
after(() => rmSync(folder, { recursive: true }));

const manual = readFileSync(join(SOURCE, "../docs/javascript.md"), "utf8");
const examples = Array.from(manual.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code).join("\n");

test("the manual's examples print what their comments say, with no other program to be found", () => {
  writeFileSync(join(folder, "manual.js"), examples);
  const printed = execFileSync(process.execPath, ["manual.js"], { cwd: folder, encoding: "utf8", env: { PATH: "" } });
  const promised = Array.from(examples.matchAll(/console\.log.* \/\/ (.*)/g), ([, line]) => line);
  assert.ok(promised.length > 5);
  assert.deepEqual(printed.trimEnd().split("\n"), promised);
});

test("its types accept those examples, and refuse a wrong option", () => {
  writeFileSync(join(folder, "manual.ts"), `${examples}\n// @ts-expect-error\ngenerate({ difficulty: "tough" });`);
  const compiler = join(SOURCE, "node_modules/typescript/bin/tsc");
  assert.equal(run(process.execPath, compiler, "--strict", "--noEmit", "--module", "nodenext", "manual.ts"), "");
});
