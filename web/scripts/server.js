import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const HOST = "127.0.0.1";
const DIST = new URL("../dist/", import.meta.url);
/** No name may start with a dot, so no path leads out of the folder. */
const PLAIN_PATH = /^(\/\w[\w.-]*)+$/;

/** @type {Partial<Record<string, string>>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * @param {URL} folder
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
async function respond(folder, request, response) {
  const path = (request.url ?? "").replace(/\?.*/, "").replace(/^\/$/, "/index.html");
  const type = PLAIN_PATH.test(path) ? TYPES[extname(path)] : undefined;
  const body = type && (await readFile(new URL(`.${path}`, folder)).catch(() => undefined));
  if (body) response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  else response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
}

/**
 * Serves the built page to this machine alone. Port 0 is any free one.
 * @param {number} port
 * @param {URL} folder
 * @returns {Promise<{ server: import("node:http").Server, address: string }>}
 */
export async function serve(port, folder = DIST) {
  const server = createServer((request, response) => void respond(folder, request, response)).listen(port, HOST);
  await once(server, "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address: `http://${HOST}:${bound.port}/` };
}
