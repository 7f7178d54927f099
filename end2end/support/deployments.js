// Stands in for a later release without compiling one.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./server.js";

/** The hashes in file names and in the build's id. */
const HASH = /\b[0-9a-f]{12,16}(?=[\W_]|$)/g;

/**
 * Copies the build to `folder` with every hash changed, as if the app, its worker and its styles all had.
 * @param {string} folder
 * @param {string} release Tells one copy from another, and becomes the page's `data-release`.
 */
export function nextDeployment(folder, release) {
  const rehash = (/** @type {string} */ text) =>
    text.replace(HASH, (hash) => sha256(hash + release, "hex").slice(0, 16));
  /** @type {(file: string, change: (text: string) => string) => void} */
  const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));

  cpSync(DIST, folder, { recursive: true });
  for (const name of readdirSync(folder)) renameSync(join(folder, name), join(folder, rehash(name)));
  edit("index.html", (page) => rehash(page).replace("<html", `<html data-release="${release}"`));
  const pageHash = `sha256-${sha256(readFileSync(join(folder, "index.html")), "base64")}`;
  edit("service-worker.js", (script) => rehash(script).replace(/(?<="index\.html",")[^"]+/, pageHash));
  return folder;
}

/**
 * @param {string | Buffer} content
 * @param {"hex" | "base64"} encoding
 */
function sha256(content, encoding) {
  return createHash("sha256").update(content).digest(encoding);
}
