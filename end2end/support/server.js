// A plain static host on a free loopback port.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = resolve(process.env.TILEWORK_DIST || fileURLToPath(new URL("../../dist", import.meta.url)));

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
};

/**
 * Serves each folder under its path; `url` is the address of the first. The `mounts`, `headers` and
 * `reachable` of the result can be changed while it runs.
 * @param {Record<string, string>} mounts
 */
export async function serve(mounts = { "/games/tilework/": DIST }) {
  for (const folder of Object.values(mounts)) {
    if (!existsSync(join(folder, "index.html"))) throw new Error(`${folder} holds no build. Run scripts/build.`);
  }
  const server = createServer(async (request, response) => {
    if (!host.reachable) return void response.destroy();
    try {
      const file = locate(host.mounts, request.url ?? "/");
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, ...host.headers }).end(body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end(`Not found. The app is at ${host.url}`);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    url: `http://127.0.0.1:${port}${Object.keys(mounts)[0]}`,
    mounts,
    /** @type {Record<string, string>} */
    headers: {},
    reachable: true,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

/**
 * @param {Record<string, string>} mounts
 * @param {string} url
 */
function locate(mounts, url) {
  const path = decodeURIComponent(url.split("?")[0]).replace(/\/$/, "/index.html");
  const innermostFirst = Object.entries(mounts).sort(([a], [b]) => b.length - a.length);
  for (const [prefix, folder] of innermostFirst) {
    const file = join(folder, path.slice(prefix.length));
    if (path.startsWith(prefix) && file.startsWith(folder + sep)) return file;
  }
  throw new Error(`${path} is outside the site`);
}

/** A loopback port for another program to listen on. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
