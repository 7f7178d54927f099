// What long lists, input past a limit and many page switches cost.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { backupPicker } from "../../end2end/support/backup.js";
import { choose, manyItems } from "../../end2end/support/data.js";
import { storeRecords } from "../../end2end/support/results.js";
import { openSlide } from "../../end2end/support/slide.js";
import { median } from "../median.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../suite.js").Bench} Bench */
/** @typedef {import("../suite.js").Figure} Figure */

const ROUNDS = 11;
const SWITCHES = 200;
const MEGABYTE = 2 ** 20;

/** @type {import("../suite.js").Suite} */
export default async function limits(bench) {
  const parts = [];
  for (const kind of /** @type {const} */ (["save", "level"])) parts.push(await lists(bench, kind));
  return [...parts.flat(), ...(await refusals(bench)), ...(await leaks(bench))];
}

/** @type {(bench: Bench, kind: "save" | "level") => Promise<Figure[]>} */
async function lists(bench, kind) {
  const pages = [];
  for (const count of [50, 5000]) {
    const page = await bench.newPage();
    await openSlide(page);
    await storeRecords(page, manyItems(kind, count));
    if (kind === "level") await page.goto("./#/paint/design");
    pages.push(page);
  }
  /** @type {number[][]} */
  const times = [[], []];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, page] of pages.entries()) {
      await page.reload();
      if (kind === "save") await choose(page, "More");
      const opener = page.getByRole("button", { name: kind === "save" ? "Positions" : "My levels" });
      times[index].push(await opener.evaluate(timeOpening));
      await page.waitForFunction(() => new Promise((resolve) => requestIdleCallback(() => resolve(true))));
    }
  }
  const [few, many] = times.map((all) => median(all.slice(1)));
  const { added, removed } = await pages[1].evaluate(countRedrawn);
  for (const page of pages) await page.close();
  return [
    { name: `Open 50 ${kind}s`, value: few, unit: "ms" },
    { name: `Open 5,000 ${kind}s`, value: many, unit: "ms", atMost: 2 * few },
    { name: "The same for the first time, with no index", value: times[1][0], unit: "ms" },
    { name: "Rows that a deletion removes", value: removed, atLeast: 1, atMost: 1 },
    { name: "Rows that it draws", value: added, atMost: 1 },
  ];
}

/** @param {HTMLElement | SVGElement} opener */
async function timeOpening(opener) {
  const began = performance.now();
  opener.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  while (!document.querySelector(".save")) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - began;
}

async function countRedrawn() {
  const rows = () => [...document.querySelectorAll(".save")];
  const before = rows();
  /** @type {HTMLElement} */ (before[3].lastElementChild).click();
  while (before[3].isConnected || rows().length < before.length) await new Promise(requestAnimationFrame);
  const after = rows();
  return {
    added: after.filter((row) => !before.includes(row)).length,
    removed: before.filter((row) => !after.includes(row)).length,
  };
}

/** @type {(bench: Bench) => Promise<Page>} Slide, with `memoryBytes()` for the size of its wasm's memory. */
async function openMeasured(bench) {
  const page = await bench.newPage();
  await page.addInitScript(() => {
    WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
      async apply(instantiate, self, values) {
        const made = await Reflect.apply(instantiate, self, values);
        Object.assign(window, { memoryBytes: () => made.exports.memory.buffer.byteLength });
        return made;
      },
    });
  });
  await openSlide(page);
  return page;
}

/** @type {(page: Page) => Promise<number>} */
const wasmBytes = (page) => page.evaluate(() => Reflect.get(window, "memoryBytes")());

/** @type {(bench: Bench) => Promise<Figure[]>} */
async function refusals(bench) {
  const folder = mkdtempSync(join(tmpdir(), "tilework-"));
  const backup = join(folder, "tiny.json");
  const record = '{"key":"stars.a","record":{"version":1,"data":3}}';
  writeFileSync(
    backup,
    `{"format":"tilework-backup","version":1,"records":[\n${`${record},\n`.repeat(8e6)}${record}\n]}`,
  );
  /** @type {Record<string, (page: Page) => Promise<unknown>>} */
  const inputs = {
    "A paste of 6 MB": (page) =>
      page.evaluate(() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "1 2 3\n".repeat(2 ** 20));
        document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
      }),
    "A backup of 8 million records": (page) => backupPicker(page).setInputFiles(backup),
  };
  const figures = [];
  for (const [name, give] of Object.entries(inputs)) {
    const times = [];
    const growths = [];
    for (let round = 0; round < 5; round++) {
      const page = await openMeasured(bench);
      await choose(page, "Settings");
      await backupPicker(page).waitFor({ state: "attached" });
      const [before, watch] = [await wasmBytes(page), await page.evaluateHandle(watchForRefusal)];
      await give(page);
      times.push(await watch.evaluate(({ time }) => time));
      growths.push(((await wasmBytes(page)) - before) / MEGABYTE);
      await page.close();
    }
    figures.push(
      { name: `${name}, until it is refused`, value: median(times), unit: "ms", atMost: 200 },
      { name: "Wasm memory that it takes", value: Math.max(...growths), unit: "MB", atMost: 4 },
    );
  }
  rmSync(folder, { recursive: true });
  return figures;
}

function watchForRefusal() {
  let began = 0;
  for (const type of ["paste", "change"]) addEventListener(type, () => (began = performance.now()), true);
  const time = new Promise((resolve) => {
    const check = () => /limit|at most/.test(document.querySelector(".notice[role=alert]")?.textContent ?? "");
    const observer = new MutationObserver(() => check() && resolve(performance.now() - began));
    observer.observe(document.body, { childList: true, subtree: true });
  });
  return { time: /** @type {Promise<number>} */ (time) };
}

/** @type {(bench: Bench) => Promise<Figure[]>} */
async function leaks(bench) {
  const pages = {
    Paint: ["#/paint", ".paint-board"],
    Stats: ["#/stats", ".stats .blurb"],
    "the designer": ["#/paint/design", ".verdict"],
  };
  const figures = [];
  for (const [name, there] of Object.entries(pages)) {
    const page = await openMeasured(bench);
    const devtools = await page.context().newCDPSession(page);
    const measure = async () => {
      await page.evaluate(switchPages, { switches: SWITCHES, stops: [there, ["#/slide", ".puzzlepiece"]] });
      for (const _ of [1, 2, 3]) await devtools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      return { bytes: await wasmBytes(page), kept: nodes + jsEventListeners };
    };
    const [before, after] = [await measure(), await measure()];
    const switches = `${SWITCHES} switches between Slide and ${name}`;
    figures.push(
      { name: `${switches}: wasm memory`, value: (after.bytes - before.bytes) / 1024, unit: "KB", atMost: 0 },
      { name: "Nodes and listeners that they leave", value: after.kept - before.kept, atMost: 0 },
    );
    await page.close();
  }
  return figures;
}

/** @param {{ switches: number, stops: string[][] }} trip */
async function switchPages({ switches, stops }) {
  for (let number = 0; number < switches; number++) {
    const [hash, mark] = stops[number % 2];
    location.replace(hash);
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(`#app ${mark}`));
  }
}
