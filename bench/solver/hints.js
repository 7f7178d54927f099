// Times hints as a player gets them: from the key press to the words in the page.

import { openSlide } from "../../end2end/support/slide.js";

const LATER_HINTS = 3;
const PROOF_WAIT_MILLISECONDS = 1500;

/**
 * A first visit's first hint, and then hints after moves that leave the hinted solution.
 * @param {import("../suite.js").Bench} bench
 * @param {string} board
 */
export async function timeHints(bench, board) {
  const page = await firstVisit(bench, board);
  const first = await page.evaluate(timeHint, PROOF_WAIT_MILLISECONDS);
  const later = [];
  while (later.length < LATER_HINTS) {
    await page.evaluate(stray);
    later.push((await page.evaluate(timeHint, 0)).shown);
  }
  await page.context().close();
  return { first, later };
}

/**
 * The milliseconds until a first visit's first hint is shown, on a board of any size.
 * @param {import("../suite.js").Bench} bench
 * @param {string} board
 */
export async function timeFirstHint(bench, board) {
  const page = await firstVisit(bench, board);
  const { shown } = await page.evaluate(timeHint, 0);
  await page.context().close();
  return shown;
}

/**
 * @param {import("../suite.js").Bench} bench
 * @param {string} board
 */
async function firstVisit(bench, board) {
  const page = await bench.newPage();
  await openSlide(page, board);
  await page.waitForLoadState("networkidle");
  return page;
}

/**
 * Runs in the page.
 * @param {number} proofWait How long to go on waiting for a hint that is shown unproven.
 * @returns {Promise<{ shown: number, isProven: boolean }>}
 */
function timeHint(proofWait) {
  return new Promise((resolve) => {
    const start = performance.now();
    let shown = NaN;
    const observer = new MutationObserver(() => {
      const words = document.querySelector(".prompt.hint")?.textContent;
      const elapsed = performance.now() - start;
      if (words) shown ||= elapsed;
      const isProven = Boolean(words?.includes("Shortest"));
      if (!isProven && !(words && elapsed >= proofWait)) return;
      observer.disconnect();
      resolve({ shown, isProven: isProven && elapsed <= proofWait });
    });
    observer.observe(document.body, { childList: true, subtree: true, characterData: true });
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
  });
}

/** Runs in the page: slides a neighbour of the gap that is not the hinted one. */
async function stray() {
  /** @type {(node: Element, name: string) => number} */
  const number = (node, name) => Number(getComputedStyle(node).getPropertyValue(name));
  const tiles = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".puzzlepiece"))];
  // Each of the four rows and columns has four cells, whose indices add up to 24.
  const gap = (/** @type {string} */ axis) => 24 - tiles.reduce((sum, tile) => sum + number(tile, axis), 0);
  /** @type {(tile: Element, axis: string) => number} */
  const distance = (tile, axis) => Math.abs(number(tile, axis) - gap(axis));
  const neighbours = tiles.filter((tile) => distance(tile, "--row") + distance(tile, "--col") === 1);
  neighbours.find((tile) => !tile.classList.contains("hinted"))?.click();
  await new Promise(requestAnimationFrame);
}
