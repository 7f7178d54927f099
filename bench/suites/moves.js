// What a move, a shuffle and an idle board cost the main thread, on 10×10, and a move on 16×16.

import { expect } from "@playwright/test";
import { chooseFromMore } from "../../end2end/support/games.js";
import { button, counter, dealSize, openSlide, readBoard } from "../../end2end/support/slide.js";
import { median, medianRatio } from "../median.js";

/** @typedef {import("@playwright/test").Page} Page */

const SAMPLE = 200;
/** The events in one stored piece of the log. */
const CHUNK = 256;
const ROUNDS = 31;
const TURNS = 8;
/** "No dearer" allows this much for noise. */
const NOISE_MARGIN = 1.1;
/** For a single shuffle, which the machine may interrupt, or which stores a long game before it returns. */
const TWO_FRAMES = 33;

/** @type {import("../suite.js").Suite} */
export default async function moves(bench) {
  const page = await bench.newPage();
  await openSlide(page);
  const idleBefore = await idleScript(page);
  await dealSize(page, "10x10");
  const keys = await toAndFro(page);
  // Warms the code up, so that early and late moves differ only in the length of the log.
  await play(page, keys, 2000);
  await chooseFromMore(page, "Restart");
  await play(page, keys, 10);
  const early = await costs(page, keys);
  await play(page, keys, 10_000);
  const late = await costs(page, keys);
  const touched = await tilesTouched(page, keys[0]);
  await play(page, keys.toReversed(), 1);
  const lost = await lostInputs(page, keys);
  await button(page, "Pause").click();
  const idlePaused = await idleScript(page);
  await button(page, "Resume").click();
  await page.waitForTimeout(500);
  const abandoning = await play(page, ["n"], 1);
  const shuffled = await shuffles(page);
  await page.close();

  return [
    { name: "Script for a move, from the 10th", value: early.move, unit: "ms", atMost: 2 },
    { name: "Script for a move, from the 10,000th", value: late.move, unit: "ms", atMost: 2 },
    { name: "A move and its save, from the 10th", value: early.saved, unit: "ms" },
    { name: "A move and its save, from the 10,000th", value: late.saved, unit: "ms" },
    // The margin is for noise: a cost that grew with the log would be many times over.
    { name: "Late against early, saving included", value: late.saved / early.saved, unit: "×", atMost: 1.25 },
    { name: "Tiles touched by a move of one", value: touched, atLeast: 1, atMost: 1 },
    { name: "Moves lost of 250 at 50 a second", value: lost, atMost: 0 },
    { name: "Script for a shuffle, median of 21", value: shuffled[10], unit: "ms", atMost: 16 },
    { name: "Script for a shuffle, slowest of 21", value: shuffled[20], unit: "ms", atMost: TWO_FRAMES },
    { name: "Script for a shuffle that abandons the long game", value: abandoning, unit: "ms", atMost: TWO_FRAMES },
    { name: "Script in 2 s, unshuffled", value: idleBefore, unit: "ms", atMost: 0 },
    { name: "Script in 2 s, paused", value: idlePaused, unit: "ms", atMost: 0 },
    ...(await largest(bench)),
    ...(bench.against ? await sideBySide(bench) : []),
  ];
}

/** @type {import("../suite.js").Suite} */
async function largest(bench) {
  const page = await bench.newPage();
  await openSlide(page);
  await dealSize(page, "16x16");
  const keys = await toAndFro(page);
  await play(page, keys, 2000);
  // Keys that were ignored would seem cheap.
  await expect(counter(page, "Moves")).toHaveText("2000");
  const { move, saved } = await costs(page, keys);
  const lost = await lostInputs(page, keys);
  await page.close();
  return [
    { name: "16×16: script for a move", value: move, unit: "ms", atMost: 2 },
    { name: "16×16: a move and its save", value: saved, unit: "ms", atMost: 2 },
    { name: "16×16: moves lost of 250 at 50 a second", value: lost, atMost: 0 },
  ];
}

/**
 * A move in this build and in the other. They take turns, so that both meet the same load on the machine.
 * @param {import("../suite.js").Bench} bench
 * @returns {Promise<import("../suite.js").Figure[]>}
 */
async function sideBySide(bench) {
  const builds = [
    await warmedUp(await bench.newPage()),
    await warmedUp(await bench.newPage({ baseURL: bench.against })),
  ];
  const figures = [];
  for (const saving of [false, true]) {
    // Lets a pending save run, since no other is scheduled until it has.
    await builds[0].page.waitForTimeout(400);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await takeTurns(builds, saving));
    const name = saving ? "A move and its save" : "A move";
    const ratios = rounds.map(([ours, theirs]) => ours / theirs);
    figures.push(
      { name: `${name}, this build, median of ${ROUNDS}`, value: median(rounds.map(([ours]) => ours)), unit: "ms" },
      { name: `${name}, the other build`, value: median(rounds.map(([, theirs]) => theirs)), unit: "ms" },
      medianRatio(`${name}, this against the other`, ratios, { atMost: NOISE_MARGIN }),
    );
  }
  return figures;
}

/**
 * Each build's mean time over one chunk of the log, in turns too short for the machine's load to change much.
 * @param {{ page: Page, keys: string[] }[]} builds
 * @param {boolean} saving
 */
async function takeTurns(builds, saving) {
  const means = [0, 0];
  for (let turn = 0; turn < TURNS; turn++) {
    for (const index of turn % 2 ? [1, 0] : [0, 1]) {
      const { page, keys } = builds[index];
      means[index] += (await play(page, keys, CHUNK / TURNS, saving)) / TURNS;
    }
  }
  return means;
}

/** @param {Page} page */
async function warmedUp(page) {
  // By a stored setting and a key, which every build has, wherever it offers its sizes.
  await page.addInitScript(() => localStorage.setItem("tilework.setting.slide.size", '{"version":1,"data":"10x10"}'));
  // The first release starts out silent, and has no vibration.
  await page.addInitScript(() => {
    for (const name of ["sound", "vibration"]) {
      localStorage.setItem(`tilework.setting.${name}`, '{"version":1,"data":false}');
    }
  });
  await openSlide(page);
  await page.keyboard.press("n");
  await expect(page.locator(".puzzlepiece")).toHaveCount(99);
  const keys = await toAndFro(page);
  await play(page, keys, 2000);
  // A build that ignored the keys would seem the faster.
  await expect(counter(page, "Moves")).toHaveText("2000");
  return { page, keys };
}

/**
 * Two keys that move one tile there and back.
 * @param {Page} page
 */
async function toAndFro(page) {
  const gapIsLeftmost = /(^|\/)0 /.test(await readBoard(page));
  return gapIsLeftmost ? ["a", "d"] : ["d", "a"];
}

/**
 * The mean time from a key to the end of the updates that it causes.
 * @param {Page} page
 * @param {string[]} keys
 * @param {number} count
 * @param {boolean} [saving] Whether to wait for the save too, with its delay taken out.
 */
function play(page, keys, count, saving = false) {
  return page.evaluate(
    async ({ keys, count, saving }) => {
      /** @type {Function[]} */
      const saves = [];
      const realTimeout = window.setTimeout;
      if (saving) {
        window.setTimeout = /** @type {typeof realTimeout} */ (
          (/** @type {Function} */ run, /** @type {number} */ delay) =>
            delay === 250 ? -saves.push(run) : realTimeout(run, delay)
        );
      }
      const { port1, port2 } = new MessageChannel();
      let total = 0;
      let saved = 0;
      for (let index = 0; index < count; index++) {
        await new Promise((resolve) => {
          port1.onmessage = resolve;
          port2.postMessage(null);
        });
        const began = performance.now();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys[index % keys.length], bubbles: true }));
        // Effects run as microtasks, and wake each other.
        for (let turn = 0; turn < 20; turn++) await Promise.resolve();
        saved += saves.length;
        for (const save of saves.splice(0)) save();
        total += performance.now() - began;
      }
      window.setTimeout = realTimeout;
      if (saving && saved < count) throw new Error(`Only ${saved} of ${count} moves were saved.`);
      return total / count;
    },
    { keys, count, saving },
  );
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
async function costs(page, keys) {
  const move = await play(page, keys, SAMPLE);
  await page.waitForTimeout(400);
  // One whole chunk of the log, so that both samples meet the same lengths of its tail.
  return { move, saved: await play(page, keys, CHUNK, true) };
}

/**
 * @param {Page} page
 * @param {string} key
 */
async function tilesTouched(page, key) {
  const touched = await page.evaluateHandle(() => {
    const nodes = new Set();
    const observer = new MutationObserver((changes) => {
      for (const { target } of changes) nodes.add(target);
    });
    const board = /** @type {Element} */ (document.querySelector(".board"));
    observer.observe(board, { subtree: true, attributes: true, childList: true, characterData: true });
    return nodes;
  });
  await play(page, [key], 1);
  return touched.evaluate((nodes) => nodes.size);
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
async function lostInputs(page, keys) {
  const made = async () => Number(await counter(page, "Moves").innerText());
  const before = await made();
  const presses = Array.from({ length: 250 }, async (_, index) => {
    await new Promise((resolve) => setTimeout(resolve, index * 20));
    await page.keyboard.press(keys[index % keys.length]);
  });
  await Promise.all(presses);
  return before + presses.length - (await made());
}

/**
 * Each after the last has been drawn, as a player would press; the quickest first.
 * @param {Page} page
 */
async function shuffles(page) {
  const times = [];
  for (let round = 0; round < 21; round++) {
    await page.waitForTimeout(300);
    times.push(await play(page, ["n"], 1));
  }
  return times.sort((a, b) => a - b);
}

/** @param {Page} page */
async function idleScript(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable");
  const spent = async () => {
    const { metrics } = await browser.send("Performance.getMetrics");
    return 1000 * Number(metrics.find(({ name }) => name === "ScriptDuration")?.value);
  };
  // The start leaves a timer of 2 s. The date is read once a minute, which can fall into one of the two spells.
  await page.waitForTimeout(2500);
  const spells = [];
  while (spells.length < 2) {
    const before = await spent();
    await page.waitForTimeout(2000);
    spells.push((await spent()) - before);
  }
  return Math.min(...spells);
}
