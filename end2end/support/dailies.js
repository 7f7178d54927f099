// The daily puzzles of 25 December 2026, and ways to win them without help.

import { cell, press } from "./paint.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(day: number, hour?: number, minute?: number) => Date} A local time in that December. */
export const december = (day, hour = 12, minute = 0) => new Date(2026, 11, day, hour, minute);

export const SLIDE_DAILY = "14 12 8 15/5 6 7 3/4 13 2 9/10 1 0 11";
export const SLIDE_SOLUTION = "DLDDRRRUULURDLLDRDRUULLURDDDRULLUURDDLDRUULLDRUULDDDRUUUL";

/** @type {[number, number, string][]} Each move's row, column and direction. */
export const PAINT_SOLUTION = [
  [1, 0, "Up"],
  [4, 0, "Up"],
  [0, 3, "Down"],
  [1, 3, "Down"],
  [2, 2, "Left"],
  [3, 0, "Right"],
  [2, 0, "Down"],
];

/** @type {(page: Page, moves: typeof PAINT_SOLUTION) => Promise<void>} */
export async function paintMoves(page, moves) {
  for (const [row, column, direction] of moves) {
    await cell(page, row, column).click();
    await press(page, `Arrow${direction}`, "Escape");
  }
}
