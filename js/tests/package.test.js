// The installed package in Node.js, and its types.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import esbuild from "esbuild";
import { PNG } from "pngjs";
import { PUZZLE, SCREENSHOT, SOLUTION } from "./examples.js";
import { SOURCE, folder, run } from "./installed.js";

const manual = readFileSync(join(SOURCE, "../docs/javascript.md"), "utf8");
const examples = Array.from(manual.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code).join("\n");
const { data, width, height } = PNG.sync.read(SCREENSHOT);
const question = { puzzle: PUZZLE, pixels: { data, width, height } };

function write(name, code) {
  writeFileSync(join(folder, name), code);
  return pathToFileURL(join(folder, name));
}

function checkTypes(...options) {
  return run(process.execPath, join(SOURCE, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit", ...options);
}

test("the manual's examples print what their comments say, with no other program to be found", () => {
  write("manual.js", examples);
  const printed = execFileSync(process.execPath, ["manual.js"], { cwd: folder, encoding: "utf8", env: { PATH: "" } });
  const promised = Array.from(examples.matchAll(/console\.log.* \/\/ (.*)/g), ([, line]) => line);
  assert.ok(promised.length > 5);
  assert.deepEqual(printed.trimEnd().split("\n"), promised);
});

test("its types accept those examples, and refuse a wrong option", () => {
  write("manual.ts", `${examples}\n// @ts-expect-error\ngenerate({ difficulty: "tough" });`);
  assert.equal(checkTypes("--module", "nodenext", "manual.ts"), "");
});

test("every entry point has types, for bundlers and for require, which need none of a browser's", () => {
  const code = `import { solve } from "ninefold";
    import { init } from "ninefold/lean";
    import { readPicture } from "ninefold/picture";
    import { init as initPicture } from "ninefold/picture/lean";
    Promise.all([init("a.wasm"), initPicture(new Uint8Array())]);
    solve(readPicture({ data: new Uint8Array(1), width: 1, height: 1 }).records[0]).solution?.length;`;
  write("entries.ts", code);
  write("entries.cts", code);
  assert.equal(checkTypes("--lib", "es2023", "--module", "esnext", "--moduleResolution", "bundler", "entries.ts"), "");
  assert.equal(checkTypes("--lib", "es2023", "--module", "nodenext", "entries.cts"), "");
});

test("it can be imported", async () => {
  const { answer } = await import(pathToFileURL(join(folder, "src/answer.js")));
  assert.deepEqual(answer(question), [SOLUTION, SOLUTION]);
});

test("it can be required, in a worker thread too", async () => {
  const code = `const { solve } = require("ninefold");
    const { readPicture } = require("ninefold/picture");
    const { parentPort, workerData: { puzzle, pixels } } = require("node:worker_threads");
    parentPort.postMessage([solve(puzzle).solution, solve(readPicture(pixels).records[0]).solution]);`;
  const [answer] = await once(new Worker(write("thread.cjs", code), { workerData: question }), "message");
  assert.deepEqual(answer, [SOLUTION, SOLUTION]);
  assert.equal(run(process.execPath, "--print", `require("ninefold").solve("${PUZZLE}").solution`).trim(), SOLUTION);
});

test("a bundle for Node.js needs no other file", async () => {
  const outfile = join(folder, "bundle/answer.cjs");
  await esbuild.build({ entryPoints: [join(folder, "src/answer.js")], bundle: true, platform: "node", outfile });
  const { answer } = (await import(pathToFileURL(outfile))).default;
  assert.deepEqual(answer(question), [SOLUTION, SOLUTION]);
});

for (const version of [6, 7, 8]) {
  test(`Vite ${version} renders with it on the server, in development and after a build`, async (test) => {
    const vite = await import(`vite${version}`);
    const common = { root: folder, logLevel: "warn" };
    const noPage = { server: { middlewareMode: true, ws: false }, optimizeDeps: { noDiscovery: true } };
    const server = await vite.createServer({ ...common, ...noPage });
    test.after(() => server.close());
    assert.deepEqual((await server.ssrLoadModule("/src/answer.js")).answer(question), [SOLUTION, SOLUTION]);
    await vite.build({ ...common, build: { ssr: "src/answer.js", outDir: `server${version}` } });
    const { answer } = await import(pathToFileURL(join(folder, `server${version}/answer.js`)));
    assert.deepEqual(answer(question), [SOLUTION, SOLUTION]);
  });
}
