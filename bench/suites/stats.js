// Whether 50,000 stored results slow anything down, measured in turn with an empty store.

import { presetSettings } from "../../end2end/support/look.js";
import { storeRecords, wonGames } from "../../end2end/support/results.js";
import { newGame, openSlide, pressMoves, readBoard, solve } from "../../end2end/support/slide.js";
import { median, medianRatio } from "../median.js";

/** @typedef {import("@playwright/test").Page} Page */

const RESULTS = 50_000;
/** Moves there and back that bring a stored log to about the length of a real 4×4 game's. */
const PADDING = 50;
const ROUNDS = 21;
/** "No slower" allows this much for noise. */
const NO_SLOWER = 1.1;
/** Only the full store has a long page of summaries to rewrite, and averages of 50 and 100 to draw. */
const A_LITTLE_MORE = 1.25;

/** @type {import("../suite.js").Suite} */
export default async function stats(bench) {
  const [empty, full] = [await bench.newPage(), await bench.newPage()];
  for (const page of [empty, full]) {
    await page.addInitScript(() => addEventListener("tilework:ready", () => performance.mark("ready")));
    await openSlide(page);
  }
  const times = Array.from({ length: RESULTS }, (_, index) => 5000 + ((index * 7919) % 20_000));
  await storeRecords(full, wonGames(times, PADDING));

  /** @type {(measure: (page: Page) => Promise<number>) => Promise<number[][]>} */
  const sideBySide = async (measure) => {
    /** @type {number[][]} */
    const samples = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, page] of [empty, full].entries()) samples[index].push(await measure(page));
    }
    return samples;
  };
  // Finishing comes last, because it adds results.
  const [starts, openings] = [await sideBySide(start), await sideBySide(openStatistics)];
  const count = RESULTS.toLocaleString("en-GB");
  await full.getByText(`${count} games, ${count} finished.`).waitFor();
  const finishes = await sideBySide(finish);
  for (const page of [empty, full]) await openSpeed(page);
  await full.getByRole("button", { name: "Best average of 100" }).waitFor();
  const practice = await sideBySide(winAndShuffle);

  /** @type {(name: string, samples: number[][], atMost?: number) => import("../suite.js").Figure[]} */
  const pair = (name, [none, many], atMost) => [
    { name: `${name}, no results`, value: median(none), unit: "ms" },
    { name: `${name}, 50,000 results`, value: median(many), unit: "ms", atMost },
  ];
  /** @type {(name: string, samples: number[][], atMost: number) => import("../suite.js").Figure[]} */
  const compared = (name, [none, many], atMost) => {
    const ratios = many.map((time, round) => time / none[round]);
    return [...pair(name, [none, many]), medianRatio(`${name}, full against empty`, ratios, { atMost })];
  };
  return [
    ...compared("Start", starts, NO_SLOWER),
    ...compared("Winning move until stored", finishes, A_LITTLE_MORE),
    ...compared("In Speed, a win and the next shuffle", practice, A_LITTLE_MORE),
    ...pair("Open the statistics", openings, 300),
  ];
}

/**
 * From the start of a page load until the board can be played.
 * @param {Page} page
 */
async function start(page) {
  await page.goto("about:blank");
  await openSlide(page);
  return page.evaluate(() => performance.getEntriesByName("ready")[0].startTime);
}

/**
 * From a press of the link, in a page that has just loaded, until the frame with the figures is drawn.
 * @param {Page} page
 */
async function openStatistics(page) {
  await start(page);
  return page.evaluate(async () => {
    const began = performance.now();
    /** @type {HTMLElement} */ (document.querySelector('a[href="#/stats"]')).click();
    while (!document.querySelector(".stats .chart, .stats .blurb")) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - began;
  });
}

/**
 * From the winning key until the database has the result, which is when it stops waiting in localStorage.
 * @param {Page} page
 */
async function finish(page) {
  await page.goto("about:blank");
  await openSlide(page, "1 2 3/4 5 6/0 7 8");
  await pressMoves(page, "L");
  // The first move fetches the code that stores a result. No real game is won before that has come.
  await page.waitForTimeout(700);
  return page.evaluate(async () => {
    const { removeItem } = Storage.prototype;
    const stored = new Promise((resolve) => {
      Storage.prototype.removeItem = function (/** @type {string} */ key) {
        removeItem.call(this, key);
        if (key.includes("waiting-result")) resolve(performance.now());
      };
    });
    const began = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }));
    return (await stored) - began;
  });
}

/**
 * The Speed preset, on a shuffle of the kind that the stored results are of.
 * @param {Page} page
 */
async function openSpeed(page) {
  await presetSettings(page, { "slide.speed": true });
  await start(page);
  await newGame(page, { size: "3x3", difficulty: "Easy" });
  // Both then list as many solves.
  for (let game = 0; game < 12; game++) await winAndShuffle(page);
}

/**
 * The script and layout of the winning key and of Space, with the updates that each causes.
 * @param {Page} page
 */
async function winAndShuffle(page) {
  const moves = solve(await readBoard(page));
  await pressMoves(page, moves.slice(0, -1));
  const last = { U: "ArrowUp", L: "ArrowLeft" }[moves.slice(-1)];
  return page.evaluate(
    async (keys) => {
      let spent = 0;
      for (const key of keys) {
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = resolve;
          port2.postMessage(null);
        });
        document.body.getBoundingClientRect();
        spent += performance.now() - began;
      }
      return spent;
    },
    [last, " "],
  );
}
