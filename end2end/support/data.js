// Looking at all that is stored, and putting things there.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { drop } from "./drop.js";
import { clickAnew } from "./games.js";
import { button } from "./slide.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {Record<string, string | { text: string, bytes?: number[] }>} Stores localStorage's texts and the database's rows. */

/** One of everything: the save "Lunch break", the picture "Four colours", the level "Short walk" and a result. */
export const BACKUP = readFileSync(new URL("../fixtures/v1/backup.json", import.meta.url), "utf8");

/** @type {(page: Page, words: string | RegExp) => Locator} */
export const notice = (page, words) => page.locator(".notice", { hasText: words }).filter({ visible: true });

/** @type {(page: Page, ...names: string[]) => Promise<void>} Presses each button, in the topmost dialog if one is open. */
export async function choose(page, ...names) {
  for (const name of names) {
    // One locator for both, since a sheet may still be about to close.
    const inSheet = page.locator("dialog[open]").last().getByRole("button", { name, exact: true }).last();
    await clickAnew(inSheet.or(page.locator("body:not(:has(dialog[open]))").locator(button(page, name))));
  }
}

/** @type {(page: Page, text?: string) => Promise<void>} */
export async function importBackup(page, text = BACKUP) {
  await drop(page, "backup.json", text);
  await clickAnew(notice(page, "Imported backup.json").getByRole("button", { name: "Dismiss" }));
}

/** @type {(page: Page) => Promise<Stores>} Every record, but for the notes that the app keeps for itself. */
export const readStores = (page) =>
  page.evaluate(async () => {
    /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("tilework"));
    const store = database.transaction("records").objectStore("records");
    const [keys, rows] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    database.close();
    const all = Object.entries(localStorage);
    for (const [index, { text, blob }] of rows.entries()) {
      const bytes = blob && [...new Uint8Array(await new Response(blob).arrayBuffer())];
      all.push([String(keys[index]), bytes ? { text, bytes } : { text }]);
    }
    return Object.fromEntries(all.filter(([key]) => !/^(tilework\.(journal|device\.)|index\/)/.test(key)));
  });

/** @type {(page: Page, stores: Stores) => Promise<void>} Replaces all that is stored. The app must not be running. */
export const writeStores = (page, stores) =>
  page.evaluate(async (stores) => {
    const opening = indexedDB.open("tilework");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("records", "readwrite").objectStore("records");
    store.clear();
    localStorage.clear();
    for (const [key, value] of Object.entries(stores)) {
      if (typeof value === "string") localStorage.setItem(key, value);
      else store.put({ text: value.text, blob: value.bytes && new Blob([new Uint8Array(value.bytes)]) }, key);
    }
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    opening.result.close();
  }, stores);

/** @type {(page: Page, start: string) => Promise<string[]>} */
export const storedKeys = async (page, start) =>
  Object.keys(await readStores(page)).filter((key) => key.startsWith(start));

/** @type {(page: Page) => Promise<Locator>} From Slide's page, with no sheet open. */
export async function openTrash(page) {
  await choose(page, "Settings", "Recently deleted");
  const sheet = page.getByRole("dialog", { name: "Recently deleted" });
  await expect(sheet).toContainText("30 days");
  return sheet;
}

/**
 * Records of saves or levels named `Item 1` and so on, the last of them the newest.
 * @param {"save" | "level"} kind
 * @param {number} count
 */
export function manyItems(kind, count) {
  const game = "Tilework Slide game, version 1\nMode: Classic\nBoard: 4 1 2/5 0 3/7 8 6\nMoves: 0R\nClock: 9 ms\n";
  const item = (/** @type {number} */ number) => {
    const [name, saved] = [`Item ${number}`, Date.UTC(2025, 0, 1) + number * 60_000];
    const level = `5 5 B\nname "${name}"\n0 0 M B 2\n0 2 I G\n3 3 W\n`;
    const data = kind === "save" ? { name, saved, game } : { saved, level, faulty_text: null };
    // The order of the keys is not that of the dates.
    return [`${kind}/${((number * 7919) % 10_007).toString(36).padStart(12, "0")}`, { version: 1, data }];
  };
  return Object.fromEntries(Array.from({ length: count }, (_, index) => item(index + 1)));
}
