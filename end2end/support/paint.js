// Playing Paint as a person does, and reading the board as a screen reader does.

import { expect } from "@playwright/test";
import { counter, result } from "./slide.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page, row: number, column: number) => import("@playwright/test").Locator} Both count from 0. */
export const cell = (page, row, column) => page.getByRole("grid").locator(`#cell-${row}-${column}`);

/** @type {(page: Page) => import("@playwright/test").Locator} */
export const title = (page) => page.locator(".level-title");

/** @param {string} text */
export const levelRoute = (text) => `#/paint?level=${encodeURIComponent(text)}`;

/** @type {(page: Page, text: string) => Promise<void>} */
export async function openLevel(page, text) {
  await page.goto(`./${levelRoute(text)}`);
  await expect(title(page)).toContainText("Shared level");
}

/** @type {(page: Page, row: number, column: number, content: string) => Promise<void>} */
export const expectCell = (page, row, column, content) =>
  expect(cell(page, row, column)).toHaveAccessibleName(`Row ${row + 1}, column ${column + 1}: ${content}`);

/** @type {(page: Page) => Promise<(string | null)[]>} */
export async function contents(page) {
  await cell(page, 0, 0).waitFor();
  return page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
}

/** @type {(page: Page, row: number, column: number) => Promise<{ x: number, y: number }>} */
export async function centre(page, row, column) {
  const box = await cell(page, row, column).boundingBox();
  if (!box) throw new Error(`Cell ${row}, ${column} is not on screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @type {(page: Page, ...cells: [number, number][]) => Promise<void>} */
export async function clickCells(page, ...cells) {
  for (const [row, column] of cells) await cell(page, row, column).click();
}

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * Wins a level from its start by following the solution, which must take as many moves as the par.
 * @param {Page} page
 */
export async function winWithSolution(page) {
  await page.getByRole("button", { name: "Solution", exact: true }).click();
  const par = Number(await counter(page, "Par").textContent());
  for (let step = 0; step < par; step++) await page.getByRole("button", { name: "Step forward" }).click();
  await expect(result(page)).toContainText(`Solved in ${par} moves, with help.`);
}
