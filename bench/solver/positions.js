// The positions that the solver is measured on.

import { readFileSync } from "node:fs";

/**
 * A set of positions, with any published length of each one's shortest solution.
 * @param {"korf100" | "korf24" | "depth80" | "random10x10" | "random16x16"} name
 */
export function positionsIn(name) {
  const text = readFileSync(new URL(`../../engine/benches/positions/${name}.tsv`, import.meta.url), "utf8");
  const rows = text.split("\n").filter((line) => /^\d/.test(line));
  return rows.map((row) => row.split("\t")).map(([, board, optimum]) => ({ board, optimum: Number(optimum) }));
}

/**
 * The length in single-tile moves of a solution such as `RDL2U2`.
 * @param {string} moves
 */
export const lengthOf = (moves) =>
  [...moves.matchAll(/[UDLR](\d*)/g)].reduce((sum, [, count]) => sum + +(count || 1), 0);
