// How the tests of the package and of the page start Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The options for Playwright's `launch`. */
export function chromiumOptions() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const directories = (process.env.PATH ?? "").split(delimiter);
  const onPath = directories.flatMap((directory) => names.map((name) => join(directory, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("put chromium on PATH, or set CHROMIUM");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}
