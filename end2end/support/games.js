// Steps for tests of what happens between games: leaving one, finding it again, and its marks.

import { expect } from "@playwright/test";
import { CHAPTERS } from "./campaign.js";
import { cell, clickCells, press, title } from "./paint.js";
import { button, counter, dealSize, openSheet, openSlide, pressMoves, readBoard, select } from "./slide.js";
import { openBlank } from "./storage.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

/** @type {(page: Page, moves: number) => Promise<void>} */
export const expectMoves = (page, moves) => expect(counter(page, "Moves")).toHaveText(String(moves));

/** @type {(page: Page, name: string) => Locator} */
export const chosen = (page, name) => select(page, name).locator("option:checked");

/** @type {(page: Page) => Locator} */
export const pauseCover = (page) => page.locator(".pause-cover");

/** @type {(page: Page, name: string) => Promise<void>} */
export const goTo = (page, name) => page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name }).click();

/** @type {(page: Page) => Locator} The rows of the list on the Stats page, newest first. */
export const resultRows = (page) => page.getByRole("region", { name: "Results", exact: true }).locator("tbody tr");

/** @type {(page: Page, item: string) => Promise<void>} */
export async function chooseFromMore(page, item) {
  await button(page, "More").click();
  await button(page, item).click();
}

/** @type {(page: Page) => Promise<void>} */
export async function closeSheet(page) {
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/**
 * Clicks where the pointer may just have clicked something else. A key between the two keeps them from being a double tap.
 * @param {Locator} control
 */
export async function clickAnew(control) {
  await control.page().keyboard.press("Shift");
  await control.click();
}

/**
 * Expects the New game sheet to open on this mode, and closes it again.
 * @param {Page} page
 * @param {string} mode
 */
export async function expectMode(page, mode) {
  await openSheet(page, "New game");
  await expect(chosen(page, "Mode")).toHaveText(mode);
  await closeSheet(page);
}

/** @type {(page: Page, size: string) => Promise<void>} */
export async function openShuffle(page, size) {
  await openSlide(page);
  await dealSize(page, size);
}

/**
 * Slides one tile to and fro, so that an even count leaves the board as it was. Returns the board.
 * @param {Page} page
 * @param {number} count
 */
export async function dither(page, count) {
  const topRow = (await readBoard(page)).split("/")[0].split(" ");
  // The gap stays out of the bottom right corner, where it could win a small board.
  const vertical = topRow.includes("0") ? "UD" : "DU";
  await pressMoves(page, (topRow.at(-1) === "0" ? "RL" : vertical).repeat(count).slice(0, count));
  return readBoard(page);
}

/**
 * Goes to one of Paint's first three levels by its address.
 * @param {Page} page
 * @param {1 | 2 | 3} number
 */
export async function openShipped(page, number) {
  await page.goto(`./#/paint/${CHAPTERS[0].main[number - 1]}`);
  await expect(title(page)).toContainText(`Level ${number} `);
}

/** @type {(page: Page) => Promise<void>} */
export const winFirstLevel = (page) => clickCells(page, [0, 0], [0, 1], [0, 1], [0, 2]);

/**
 * Makes a first move in any Paint level.
 * @param {Page} page
 */
export async function paintOneMove(page) {
  await cell(page, 0, 0).waitFor();
  await press(page, "t");
  await page.locator(".target").first().click();
  await expectMoves(page, 1);
}

/**
 * Opens the list of unfinished games, in Slide or in Paint, and returns its entries.
 * @param {Page} page
 */
export async function openUnfinished(page) {
  if (page.url().includes("#/paint")) await button(page, "Unfinished").click();
  else await chooseFromMore(page, "Unfinished games");
  const sheet = page.getByRole("dialog", { name: "Unfinished games" });
  await expect(sheet).toBeVisible();
  return sheet.locator("button.unfinished-game");
}

/** @type {(title: string, moves: number) => RegExp} Matches the text of an entry in that list. */
export const entry = (title, moves) => new RegExp(`${title}.*${moves} move`, "s");

/**
 * Closes a tab, and waits until all that it stored on its way out has reached another.
 * @param {Page} tab
 * @param {Page} witness
 */
export async function closeTab(tab, witness) {
  await openBlank(tab);
  // Writes arrive in order, so this one comes last.
  await tab.evaluate(() => localStorage.setItem("closed", "yes"));
  await expect.poll(() => witness.evaluate(() => localStorage.getItem("closed"))).toBe("yes");
  await witness.evaluate(() => localStorage.removeItem("closed"));
  await tab.close();
}

/**
 * Stops the clock of every tab, after `page.clock.install`.
 * @param {Page} page
 */
export async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/**
 * Presses a button that shares, and returns the text. The test needs the clipboard's permissions.
 * @param {Page} page
 * @param {string} name
 */
export async function share(page, name) {
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, name).click();
  await expect.poll(read).not.toBe("");
  return read();
}
