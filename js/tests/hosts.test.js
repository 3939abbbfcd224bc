// The installed package in a browser: through each bundler with no configuration, and with none.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { beforeEach, describe, test } from "node:test";
import { promisify, stripVTControlCharacters } from "node:util";
import esbuild from "esbuild";
import webpack from "webpack";
import { open, serve } from "./browser.js";
import { PUZZLE, SCREENSHOT, SOLUTION } from "./examples.js";
import { SOURCE, folder, run } from "./installed.js";

const DIST = join(folder, "dist");
const viteProgram = (version) => join(SOURCE, `node_modules/vite${version}/bin/vite.js`);

// Bundlers take their defaults from the working directory.
process.chdir(folder);

function writePage(script = "") {
  writeFileSync(join(DIST, "index.html"), `<!doctype html><link rel="icon" href="data:,">${script}`);
}

/** Has the app solve a puzzle and a picture, on the page and in a worker. */
async function assertSolves(tab) {
  const answers = await tab.evaluate(
    async ([puzzle, png]) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      canvas.drawImage(bitmap, 0, 0);
      const question = { puzzle, pixels: canvas.getImageData(0, 0, bitmap.width, bitmap.height) };
      const worker = self.startWorker();
      const fromWorker = new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => resolve(message);
      });
      worker.postMessage(question);
      return { page: self.answer(question), worker: await fromWorker };
    },
    [PUZZLE, SCREENSHOT.toString("base64")],
  );
  assert.deepEqual(answers, { page: [SOLUTION, SOLUTION], worker: [SOLUTION, SOLUTION] });
}

/** Runs Vite's dev server until the test ends, and gives its address. */
async function startVite(test, version) {
  const options = { stdio: ["ignore", "pipe", "inherit"] };
  const server = spawn(process.execPath, [viteProgram(version), "--host", "127.0.0.1"], options);
  const ended = once(server, "exit");
  test.after(() => (server.kill(), ended));
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\S+/.exec(stripVTControlCharacters(line));
    if (address) return address[0];
  }
  assert.fail("the dev server ended");
}

describe("in Chromium", { timeout: 900_000 }, () => {
  beforeEach(() => {
    for (const made of [DIST, "node_modules/.vite"]) rmSync(made, { recursive: true, force: true });
  });

  for (const version of [6, 7, 8]) {
    test(`Vite ${version}'s build`, async (test) => {
      run(process.execPath, viteProgram(version), "build");
      await assertSolves(await open(test, await serve(test, DIST)));
    });

    test(`Vite ${version}'s dev server`, async (test) => {
      await assertSolves(await open(test, await startVite(test, version)));
    });
  }

  test("webpack", async (test) => {
    const stats = await promisify(webpack)({});
    assert.deepEqual(stats.compilation.errors, []);
    writePage('<script src="main.js"></script>');
    await assertSolves(await open(test, await serve(test, DIST)));
  });

  for (const format of [undefined, "esm"]) {
    test(`esbuild, in the format ${format ?? "that is its default"}`, async (test) => {
      const entryPoints = ["src/page.js", "src/worker.js"];
      const built = await esbuild.build({ absWorkingDir: folder, entryPoints, bundle: true, outdir: DIST, format });
      assert.deepEqual(built.warnings, []);
      writePage(`<script src="page.js" type="${format ? "module" : ""}"></script>`);
      const tab = await open(test, await serve(test, DIST));
      await tab.evaluate(
        (type) => void (self.startWorker = () => new Worker("worker.js", { type })),
        format && "module",
      );
      await assertSolves(tab);
    });
  }

  test("no bundler", async (test) => {
    cpSync("node_modules/ninefold/dist", DIST, { recursive: true });
    cpSync("src/page.js", join(DIST, "page.js"));
    const source = readFileSync("src/answer.js", "utf8");
    writeFileSync(join(DIST, "answer.js"), source.replace(/"ninefold(.*)"/g, '".$1/browser.js"'));
    // A message that comes while a module is waited for is lost, so the listener comes first.
    const worker = 'onmessage = async ({ data }) => postMessage((await import("./answer.js")).answer(data));';
    writeFileSync(join(DIST, "worker.js"), worker);
    writePage();
    const tab = await open(test, await serve(test, DIST));
    await tab.evaluate(async () => {
      await import("./page.js");
      self.startWorker = () => new Worker("worker.js", { type: "module" });
    });
    await assertSolves(tab);
  });

  test("init takes a URL, whatever type the server gives, and can be tried again", async (test) => {
    cpSync("node_modules/ninefold/dist", DIST, { recursive: true });
    cpSync(join(DIST, "wasm/ninefold_bg.wasm"), join(DIST, "untyped"));
    writePage();
    const tab = await open(test, await serve(test, DIST));
    const [failure, solution] = await tab.evaluate(async (puzzle) => {
      const { init, solve } = await import("./index.js");
      const failure = await init("missing.wasm").catch(String);
      await init("untyped");
      return [failure, solve(puzzle).solution];
    }, PUZZLE);
    assert.match(failure, /cannot fetch .*missing\.wasm: status 404/);
    assert.equal(solution, SOLUTION);
  });

  test("init takes a Module, in a worker that is sent one", async (test) => {
    cpSync("node_modules/ninefold/dist", DIST, { recursive: true });
    const worker = `import { init, solve } from "./index.js";
      onmessage = ({ data }) => init(data.module).then(() => solve(data.puzzle).solution, String).then(postMessage);`;
    writeFileSync(join(DIST, "worker.js"), worker);
    writePage();
    const tab = await open(test, await serve(test, DIST));
    const solution = await tab.evaluate(async (puzzle) => {
      const module = await WebAssembly.compileStreaming(fetch("wasm/ninefold_bg.wasm"));
      const worker = new Worker("worker.js", { type: "module" });
      worker.postMessage({ module, puzzle });
      return (await new Promise((resolve) => (worker.onmessage = worker.onerror = resolve))).data;
    }, PUZZLE);
    assert.equal(solution, SOLUTION);
  });

  test("a bundle of ninefold/lean has the .wasm file, and no inline copy", async (test) => {
    writeFileSync("src/index.html", '<script type="module" src="lean.js"></script>');
    run(process.execPath, viteProgram(8), "build", "src", "--outDir", DIST);
    const [script] = readdirSync(join(DIST, "assets")).filter((name) => name.endsWith(".js"));
    assert.ok(readFileSync(join(DIST, "assets", script)).length < 20_000);
    const tab = await open(test, await serve(test, DIST));
    assert.equal(await tab.evaluate((puzzle) => self.answer(puzzle), PUZZLE), SOLUTION);
  });
});
