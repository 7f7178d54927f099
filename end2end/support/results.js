// Puts results in a browser's database, in the form that docs/formats.md gives.

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Stores records under their keys. The page must be on the app's origin.
 * @param {Page} page
 * @param {Record<string, unknown>} records
 */
export function storeRecords(page, records) {
  // One string crosses to the browser far faster than many objects.
  return page.evaluate(async (json) => {
    const opening = indexedDB.open("tilework", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction("records", "readwrite");
    for (const [key, record] of Object.entries(JSON.parse(json))) {
      transaction.objectStore("records").put({ text: JSON.stringify(record) }, key);
    }
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    opening.result.close();
  }, JSON.stringify(records));
}

/**
 * The records of won games on one easy 3×3 shuffle, a minute apart, and of their summaries.
 * @param {number[]} times In milliseconds.
 * @param {number} [padding] How many times each game begins with a move there and back.
 */
export function wonGames(times, padding = 0) {
  const deal = { start: "4 1 2/5 0 3/7 8 6", mode: "classic", origin: { shuffled: "easy" }, repeated: false };
  /** @type {Record<string, { version: number, data: unknown }>} */
  const records = {};
  times.forEach((time, index) => {
    const number = (index + 1) * 1_000_003;
    const id = number.toString(36).padStart(12, "0");
    const ended = Date.UTC(2025, 0, 1) + index * 60_000;
    const log = `${"0U.0D.".repeat(padding)}0R.0D.0L2.${time}U2`;
    records[`result/${id}`] = { version: 1, data: { id, ended, deal, log } };
    const summary = [number, ended, 3, 3, 0, 0, time, 6 + 2 * padding, 4 + 2 * padding, 1];
    const key = `summaries/${number % 251}`;
    const page = `${records[key]?.data ?? ""}${summary.map((field) => `${field.toString(36)} `).join("")}`;
    records[key] = { version: 1, data: page };
  });
  return records;
}
