// Exporting and importing everything, from the Settings sheet.

import { readFile } from "node:fs/promises";
import { button } from "./slide.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Presses Export in the open Settings sheet, and reads the file.
 * @param {Page} page
 */
export async function exportBackup(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export everything").click()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, text: await readFile(path, "utf8") };
}

/** @type {(page: Page) => import("@playwright/test").Locator} */
export const backupPicker = (page) => page.getByLabel("Import a backup");

/** @type {(text: string) => { key: string, record: unknown, bytes?: string }[]} */
export const recordsOf = (text) => JSON.parse(text).records;
