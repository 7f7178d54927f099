// What a first visit downloads before the first move, and whether the page jumps while it loads.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { drawnPictures } from "../../end2end/support/drawn-pictures.js";

const KILOBYTE = 1000;
/** The limits of today's design, with a little room. docs/performance.md gives the reason. */
const [SLIDE_KB, PAINT_KB] = [280, 450];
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
  const files = await firstVisit(page);
  const code = Object.entries(CODE).map(([kind, pattern]) => {
    const needed = files.filter(({ url, beforePlayable }) => beforePlayable && pattern.test(url));
    return { name: `${kind}, brotli`, value: kilobytes(needed.map(({ body }) => body)), unit: "KB" };
  });
  // Counted until the network is idle, since the stylesheet asks for a picture only when the board is drawn.
  const pictures = files.map(({ url }) => url.split("/pictures/")[1]).filter(Boolean);
  const largestDrawn = Math.max(...drawnPictures(bench.dist).map(({ bytes }) => bytes));
  const paintFiles = await firstVisit(await bench.newPage(), "./#/paint");
  const statsFiles = await firstVisit(await bench.newPage(), "./#/stats");

  /** @type {import("../suite.js").Figure[]} */
  const figures = [
    ...code,
    {
      name: "Code for the first move, brotli",
      value: sum(code.map(({ value }) => value)),
      unit: "KB",
      atMost: SLIDE_KB,
    },
    { name: "The same, for a visit that opens on Paint", value: codeAmong(paintFiles), unit: "KB", atMost: PAINT_KB },
    { name: "All of the app's parts", value: allParts(bench.dist), unit: "KB" },
    { name: "Largest translation", value: Math.max(...translations(bench.dist)), unit: "KB", atMost: 25 },
    { name: "Largest file of the typeface", value: Math.max(...sizesIn(bench.dist, "fonts")), unit: "KB", atMost: 25 },
    { name: "Largest drawn picture", value: largestDrawn / KILOBYTE, unit: "KB", atMost: 60 },
    { name: "Largest picture", value: Math.max(...sizesIn(bench.dist, "pictures")), unit: "KB", atMost: 120 },
    { name: `Pictures that the page loads (${pictures.join(", ")})`, value: pictures.length, atLeast: 1, atMost: 1 },
    { name: "Requests of a visit that opens on Slide", value: files.length },
    { name: "Requests of a visit that opens on Paint", value: paintFiles.length },
    { name: "Requests of a visit that opens on Stats", value: statsFiles.length },
  ];
  for (const viewport of WINDOWS) {
    const value = await layoutShift(await bench.newPage({ viewport }));
    figures.push({ name: `Layout shift at ${viewport.width}×${viewport.height}`, value, atMost: 0 });
  }
  return figures;
}

/** @type {(dist: string, folder: string) => number[]} Each file's, in kilobytes. */
const sizesIn = (dist, folder) =>
  readdirSync(join(dist, folder)).map((file) => statSync(join(dist, folder, file)).size / KILOBYTE);

/** @param {{ url: string, body: Buffer }[]} files */
function codeAmong(files) {
  const code = files.filter(({ url }) => Object.values(CODE).some((pattern) => pattern.test(url)));
  return kilobytes(code.map(({ body }) => body));
}

/** @type {(dist: string) => number[]} */
const translations = (dist) =>
  readdirSync(dist, { recursive: true, encoding: "utf8" })
    .filter((file) => /^locales-.*\.js$/.test(file))
    .map((file) => kilobytes([readFileSync(join(dist, file))]));

/** @param {string} dist */
function allParts(dist) {
  const files = readdirSync(dist, { recursive: true, encoding: "utf8" });
  const code = files.filter((file) => /^(app-.*\.(js|wasm)|style-.*|index\.html)$/.test(file));
  return kilobytes(code.map((file) => readFileSync(join(dist, file))));
}

/** @param {Buffer[]} bodies */
const kilobytes = (bodies) => sum(bodies.map((body) => brotliCompressSync(body).length)) / KILOBYTE;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Every file that the page asks for. The service worker, which fetches the rest later, is blocked.
 * @param {import("@playwright/test").Page} page
 */
async function firstVisit(page, address = "./") {
  await page.addInitScript(() => addEventListener("tilework:ready", () => performance.mark("ready")));
  await load(page, address);
  const files = await page.evaluate(() => {
    const [ready] = performance.getEntriesByName("ready");
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    // The page asks only for the service worker's headers.
    const needed = entries.filter(({ name }) => !name.endsWith("/service-worker.js"));
    return needed.map(({ name, startTime }) => ({
      url: name.split("#")[0],
      beforePlayable: startTime < ready.startTime,
    }));
  });
  return Promise.all(files.map(async (file) => ({ ...file, body: await (await page.request.get(file.url)).body() })));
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
async function load(page, address = "./") {
  await page.goto(address, { waitUntil: "networkidle" });
  await page.locator("button.puzzlepiece, [role=gridcell], main h2").first().waitFor();
}
