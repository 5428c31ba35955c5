// A static file server on this machine only, for `npm start` and the tests.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
export const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @param {string} folder
 * @param {string} address the request's, from the folder down
 * @param {import("node:http").ServerResponse} response */
export async function sendFile(folder, address, response) {
  try {
    // Normalised from the root, a path cannot climb out of the folder.
    const path = normalize(`/${decodeURIComponent(address.replace(/\?.*/, ""))}`.replace(/\/$/, "/index.html"));
    const body = await readFile(join(folder, path));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
  } catch {
    response.writeHead(404).end("Not found");
  }
}

/** @param {import("node:http").RequestListener} respond
 * @param {number} port 0 for any that is free
 * @returns {Promise<{ port: number, close(): void }>} */
export function listen(respond, port) {
  const server = createServer(respond);
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ port, close: () => server.close().closeAllConnections() });
    });
  });
}
