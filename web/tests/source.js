import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** Imports a file of src/ that itself imports only types. */
export function importSource(path) {
  const entryPoints = [fileURLToPath(new URL(`../src/${path}`, import.meta.url))];
  const [{ text }] = buildSync({ entryPoints, format: "esm", write: false }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}
