// The package as a user gets it: packed, and installed in a folder of its own, beside a copy of app/.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const SOURCE = fileURLToPath(new URL("..", import.meta.url));
export const folder = realpathSync(mkdtempSync(join(tmpdir(), "ninefold-")));
after(() => rmSync(folder, { recursive: true }));

/** Runs a program in the folder, and gives what it prints. */
export function run(program, ...options) {
  return execFileSync(program, options, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

const [{ filename }] = JSON.parse(run("npm", "pack", "--json", "--ignore-scripts", SOURCE));
writeFileSync(join(folder, "package.json"), '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${filename}`);
cpSync(join(SOURCE, "tests/app"), folder, { recursive: true });
