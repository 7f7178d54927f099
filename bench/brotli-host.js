// Serves a site as a real host would: compressed with brotli, and with leave to cache it.

import { once } from "node:events";
import { createServer } from "node:http";
import { brotliCompressSync } from "node:zlib";

const COMPRESSED_ALREADY = /^image\/(?!svg)|\.woff2$/;

/**
 * Stands in front of a plain host. A file is compressed when it is first asked for, so a visit that
 * is not timed must come first.
 * @param {string} siteUrl
 */
export async function withBrotli(siteUrl) {
  /** @type {Map<string, ReturnType<typeof prepare>>} */
  const answers = new Map();
  const site = new URL(siteUrl);
  const server = createServer(async ({ url = "/" }, response) => {
    const answer = answers.get(url) ?? prepare(site.origin + url);
    answers.set(url, answer);
    const { status, headers, body } = await answer;
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${site.pathname}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** @param {string} url */
async function prepare(url) {
  const response = await fetch(url);
  const type = response.headers.get("Content-Type") ?? "";
  const plain = Buffer.from(await response.arrayBuffer());
  const compresses = ![type, url].some((text) => COMPRESSED_ALREADY.test(text));
  const body = compresses ? brotliCompressSync(plain) : plain;
  const headers = {
    "Cache-Control": "max-age=600",
    "Content-Length": body.length,
    "Content-Type": type,
    ...(compresses ? { "Content-Encoding": "br" } : {}),
  };
  return { status: response.status, headers, body };
}
