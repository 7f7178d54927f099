// Paint's solver and generator in the browser, and the solver against a plain search natively.
// It also prints the curve of the levels' difficulty.

import { execFileSync } from "node:child_process";
import { CATALOGUES } from "../../end2end/support/catalogues.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../suite.js").Figure} Figure */

const SIDES = [3, 4, 5, 6, 7];
const DIFFICULTIES = ["Easy", "Medium", "Hard"];
const KINDS = ["Wall", "NestedTile", "Painter", "LastingPainter", "Ice", "SpareDot"];
/** No kind, each kind alone, and every kind. */
const ALLOWED = [[], ...KINDS.map((kind) => [kind]), KINDS];

/** @type {import("../suite.js").Suite} */
export default async function paint(bench) {
  const page = await bench.newPage();
  await page.goto("./#/paint/levels");
  return [await slowestHint(page), ...(await slowestLevels(page)), ...speedUps()];
}

/**
 * From pressing Hint to seeing it, at the start of every shipped level. The first includes loading the worker.
 * @param {Page} page
 * @returns {Promise<Figure>}
 */
async function slowestHint(page) {
  const cards = page.locator(".level-card");
  await cards.first().waitFor();
  const routes = await cards.evaluateAll((links) => links.map((link) => String(link.getAttribute("href"))));
  let slowest = { route: "", time: 0 };
  for (const route of routes) {
    await page.goto(`./${route}`);
    await page.locator(".level-title", { hasText: CATALOGUES.en[`level.${route.split("/").at(-1)}.name`] }).waitFor();
    const time = await page.getByRole("button", { name: "Hint" }).evaluate(timeHint);
    if (time > slowest.time) slowest = { route, time };
  }
  const name = `Slowest hint of ${routes.length} levels (${slowest.route})`;
  return { name, value: slowest.time, unit: "ms", atMost: 1000 };
}

/**
 * Runs in the page.
 * @param {HTMLElement} button
 * @returns {Promise<number>}
 */
function timeHint(button) {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      const words = document.querySelector(".next-step, [role=alert]")?.textContent;
      if (!words) return;
      observer.disconnect();
      if (/^Use the /.test(words)) resolve(performance.now() - start);
      else reject(new Error(words));
    });
    observer.observe(document.body, { childList: true, subtree: true });
    button.click();
  });
}

/**
 * Asks the worker itself, since Endless mode would choose other seeds on each run.
 * @param {Page} page
 * @returns {Promise<Figure[]>}
 */
async function slowestLevels(page) {
  const figures = [];
  for (const difficulty of DIFFICULTIES) {
    const recipes = SIDES.flatMap((side) => ALLOWED.map((kinds) => ({ height: side, width: side, difficulty, kinds })));
    const times = await page.evaluate(
      timeRecipes,
      recipes.map((recipe, seed) => ({ ...recipe, seed })),
    );
    const name = `Slowest of ${times.length} generated levels, ${difficulty}`;
    figures.push({ name, value: Math.max(...times), unit: "ms", atMost: 2000 });
  }
  return figures;
}

/**
 * Runs in the page.
 * @param {object[]} recipes
 */
async function timeRecipes(recipes) {
  const worker = new Worker(document.querySelector("meta[name=tilework-worker]")?.getAttribute("content") ?? "");
  /** @type {(word: string) => Promise<void>} */
  const reply = (word) =>
    new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error("The worker failed."));
      worker.onmessage = ({ data }) => {
        if (data.startsWith(word)) resolve();
        else if (!data.startsWith("progress")) reject(new Error(data));
      };
    });
  await reply("ready");
  const times = [];
  for (const [number, recipe] of recipes.entries()) {
    const start = performance.now();
    worker.postMessage(`paint-generate ${number} ${JSON.stringify(recipe)}`);
    await reply("done");
    times.push(performance.now() - start);
  }
  worker.terminate();
  return times;
}

/**
 * Runs engine/benches/paint.rs, and passes its tables on, the levels' curve among them.
 * @returns {Figure[]}
 */
function speedUps() {
  const report = execFileSync("cargo", ["bench", "--quiet", "--package", "tilework-engine", "--bench", "paint"], {
    encoding: "utf8",
  });
  console.log(`\`\`\`\n${report}\`\`\`\n`);
  const rows = Array.from(report.matchAll(/([\d.]+)([mµ]?)s +([\d.]+)([mµ]?)s +\(\d+ times as long/g), (row) => ({
    ours: inSeconds(row[1], row[2]),
    plain: inSeconds(row[3], row[4]),
  }));
  if (rows.length !== 10) throw new Error(`The native benchmark compared ${rows.length} levels, not ten.`);
  const total = (/** @type {"ours" | "plain"} */ side) => rows.reduce((sum, row) => sum + row[side], 0);
  const least = Math.min(...rows.map(({ ours, plain }) => plain / ours));
  return [
    { name: "Speed-up over a plain search, hardest ten together", value: total("plain") / total("ours"), atLeast: 20 },
    // A small level leaves the solver little to prune.
    { name: "Speed-up over a plain search, least of the ten", value: least, atLeast: 10 },
  ].map((figure) => ({ ...figure, unit: "×" }));
}

/** @type {(number: string, prefix: string) => number} */
const inSeconds = (number, prefix) => Number(number) * ({ m: 1e-3, µ: 1e-6 }[prefix] ?? 1);
