// The pictures that were drawn to make clear puzzles: all but the first release's.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const CLASSICS = ["bee", "bois-de-boulogne", "citrus", "daffodils", "garden", "hollyhocks", "reading", "villa"];

/** @param {string} dist The folder of a build. */
export function drawnPictures(dist) {
  const folder = join(dist, "pictures");
  return readdirSync(folder)
    .filter((file) => file.endsWith(".webp") && !CLASSICS.includes(file.replace(".webp", "")))
    .map((file) => ({ file, bytes: statSync(join(folder, file)).size }));
}
