// What the builds of the package and of the page share.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";

const TSC = "node_modules/typescript/bin/tsc";

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/**
 * @param {string} program
 * @param {string[]} options
 */
export async function run(program, options) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = program === "npm" && process.platform === "win32";
  const [status] = await once(spawn(program, options, { stdio: "inherit", shell }), "exit").catch(() => []);
  if (status !== 0) fail(`\`${program} ${options.join(" ")}\` ${status === undefined ? "did not start" : "failed"}`);
}

/** Compiles the TypeScript of the working directory. */
export async function compile() {
  if (!existsSync(TSC)) await run("npm", ["ci"]);
  await run(process.execPath, [TSC]);
}
