// The catalogues in locales/, and the parts of their patterns.

import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../locales/", import.meta.url);

/** @type {Record<string, Record<string, string>>} Each language's messages, by its code. */
export const CATALOGUES = Object.fromEntries(
  readdirSync(FOLDER).map((file) => [
    file.replace(".json", ""),
    JSON.parse(readFileSync(new URL(file, FOLDER), "utf8")),
  ]),
);

/**
 * Each outermost pair of braces, as what stands before it and what is in it.
 * @param {string} text
 */
function braces(text) {
  /** @type {[string, string][]} */
  const pairs = [];
  let [depth, from, open] = [0, 0, 0];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth < 0) break;
    if (brace === "{" && depth === 1) open = index;
    if (depth > 0) continue;
    pairs.push([text.slice(from, open).trim(), text.slice(open + 1, index)]);
    from = index + 1;
  }
  if (depth !== 0) throw new Error(`A stray brace in: ${text}`);
  return pairs;
}

/**
 * Every placeholder, however deep.
 * @param {string} pattern
 * @returns {{ name: string, kind: string, selectors: string[] }[]}
 */
export function placeholders(pattern) {
  return braces(pattern).flatMap(([, inner]) => {
    const [name, kind = "", ...rest] = inner.split(",");
    const branches = braces(rest.join());
    const own = { name: name.trim(), kind: kind.trim(), selectors: branches.map(([selector]) => selector) };
    return [own, ...branches.flatMap(([, branch]) => placeholders(branch))];
  });
}
