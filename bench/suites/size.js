// What a first visit downloads before the first move, and whether the page jumps while it loads.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";

const KILOBYTE = 1000;
const WINDOWS = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];
/** @type {Record<string, RegExp>} */
const CODE = { HTML: /(\/|\.html)$/, CSS: /\.css$/, JavaScript: /\.js$/, Wasm: /\.wasm$/ };

/** @type {import("../suite.js").Suite} */
export default async function size(bench) {
  const page = await bench.newPage();
  const files = await filesUntilPlayable(page);
  const code = Object.entries(CODE).map(([kind, pattern]) => {
    const sizes = files.filter(({ url }) => pattern.test(url)).map(({ body }) => brotliCompressSync(body).length);
    return { name: `${kind}, brotli`, value: sum(sizes) / KILOBYTE, unit: "KB" };
  });
  const early = files.map(({ url }) => url.split("/pictures/")[1]).filter(Boolean);
  const folder = join(bench.dist, "pictures");
  const largest = Math.max(...readdirSync(folder).map((file) => statSync(join(folder, file)).size));

  const figures = [
    ...code,
    { name: "Code for the first move, brotli", value: sum(code.map(({ value }) => value)), unit: "KB", atMost: 350 },
    { name: "Largest picture", value: largest / KILOBYTE, unit: "KB", atMost: 120 },
    { name: `Pictures asked for by then (${early.join(", ") || "none"})`, value: early.length, atMost: 1 },
  ];
  for (const viewport of WINDOWS) {
    const value = await layoutShift(await bench.newPage({ viewport }));
    figures.push({ name: `Layout shift at ${viewport.width}×${viewport.height}`, value, atMost: 0 });
  }
  return figures;
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Every file that the page asked for before the app said that it was ready.
 * @param {import("@playwright/test").Page} page
 */
async function filesUntilPlayable(page) {
  await page.addInitScript(() => addEventListener("tilework:ready", () => performance.mark("ready")));
  await load(page);
  const urls = await page.evaluate(() => {
    const [ready] = performance.getEntriesByName("ready");
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return entries.filter(({ startTime }) => startTime < ready.startTime).map(({ name }) => name.split("#")[0]);
  });
  return Promise.all(urls.map(async (url) => ({ url, body: await (await page.request.get(url)).body() })));
}

/** @param {import("@playwright/test").Page} page */
async function layoutShift(page) {
  await load(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((total, shift) => total + shift.toJSON().value, 0);
  });
}

/** @param {import("@playwright/test").Page} page */
async function load(page) {
  await page.goto("./", { waitUntil: "networkidle" });
  await page.locator("button.puzzlepiece").first().waitFor();
}
