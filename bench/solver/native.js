// The engine's own benchmark.

import { execFileSync } from "node:child_process";

/**
 * A figure that it does not give is not a number, and so misses.
 * @param {boolean} printsTable
 */
export function measureNatively(printsTable) {
  const command = ["bench", "--quiet", "--package", "tilework-engine", "--bench", "slide_solver"];
  const output = execFileSync("cargo", command, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  if (printsTable) console.log(`Natively:\n\n${output}\nIn the browser:\n`);
  const [heading, ...rows] = output.split("\n").map((line) => line.split("|").map((cell) => cell.trim()));
  return {
    /** @param {string} work The name of a row. */
    seconds: (work) => Number.parseFloat(rows.find((row) => row[1] === work)?.[heading.indexOf("Solving")] ?? ""),
  };
}
