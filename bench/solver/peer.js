// Times another solver, as a separate program.

import { execSync } from "node:child_process";

/** @typedef {{ board: string, optimum: number }} Position */

/**
 * The seconds that the peer takes over the positions, less those it takes to start with none.
 * @param {string} command
 * @param {Position[]} positions
 */
export const peerSeconds = (command, positions) => run(command, positions) - run(command, []);

/** @type {(command: string, positions: Position[]) => number} */
function run(command, positions) {
  const input = positions.map(({ board }) => `${board}\n`).join("");
  const start = performance.now();
  const answers = execSync(command, { input, encoding: "utf8", stdio: "pipe" });
  const seconds = (performance.now() - start) / 1000;
  const lengths = answers.match(/^\d+/gm) ?? [];
  if (lengths.join() !== positions.map(({ optimum }) => optimum).join()) {
    throw new Error("The peer's lengths are not the published ones.");
  }
  return seconds;
}
