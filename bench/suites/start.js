// How soon a first visit shows something, and can be played, on a slow phone: this build against the first release.

import { serve } from "../../end2end/support/server.js";
import { withBrotli } from "../brotli-host.js";
import { buildFirstRelease, FIRST_RELEASE } from "../first-release.js";
import { median, medianRatio } from "../median.js";

/** @typedef {import("../suite.js").Bench} Bench */
/** @typedef {import("../suite.js").Figure} Figure */
/** @typedef {{ address: string, picture?: string }} Visit */
/** @typedef {{ paint: number, playable: number, shift: number }} Start */

const ROUNDS = 5;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
/** 1.6 Mbit/s down and 750 kbit/s up, in bytes a second, with round trips of 150 ms. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const CPU_SLOWDOWN = 4;
/** Most of the wait is the download of the wasm, which is about as large as the release's. */
const PLAYABLE = 0.9;

/** @type {import("../suite.js").Suite} */
export default async function start(bench) {
  /** @type {{ url: string, close: () => void }[]} */
  const hosts = [];
  /** @param {ReturnType<typeof withBrotli>} starting */
  const addressOf = async (starting) => hosts[hosts.push(await starting) - 1].url;
  /** @param {string} folder */
  const served = (folder) => addressOf(serve({ "/games/tilework/": folder }));
  try {
    let releaseUrl = bench.against;
    if (!releaseUrl) {
      const folder = buildFirstRelease();
      if (!folder) return withoutRelease();
      releaseUrl = await served(folder);
    }
    const ours = await addressOf(withBrotli(await served(bench.dist)));
    const theirs = await addressOf(withBrotli(releaseUrl));
    const [slide, release, paint] = await takeTurns(bench, [
      { address: ours },
      // The release picks among pictures of very different sizes.
      { address: theirs, picture: "bee.webp" },
      { address: `${ours}#/paint` },
    ]);
    return [
      ...compared("First paint", "paint", slide, release, 0.35),
      ...compared("Playable with its picture", "playable", slide, release, PLAYABLE),
      timing("First paint, opening on Paint", "paint", paint),
      timing("Playable, opening on Paint", "playable", paint),
      worstShift("Slide", slide),
      worstShift("Paint", paint),
    ];
  } finally {
    for (const host of hosts) host.close();
  }
}

/** @returns {Figure[]} */
function withoutRelease() {
  console.error(
    `The first release, commit ${FIRST_RELEASE}, is not in this clone, so there is nothing to compare with.\n` +
      "Fetch the whole history (git fetch --unshallow), or name a build of it with --against FOLDER.\n",
  );
  return [{ name: "The start, against the first release", value: Number.NaN }];
}

/** @type {(name: string, moment: keyof Start, starts: Start[]) => Figure} */
function timing(name, moment, starts) {
  const times = starts.map((start) => Math.round(start[moment]));
  const range = `${Math.min(...times)} to ${Math.max(...times)}`;
  return { name: `${name}, median of ${ROUNDS} (${range})`, value: median(times), unit: "ms" };
}

/** @type {(name: string, moment: keyof Start, ours: Start[], theirs: Start[], atMost: number) => Figure[]} */
function compared(name, moment, ours, theirs, atMost) {
  const both = [timing(`${name}, this build`, moment, ours), timing(`${name}, the release`, moment, theirs)];
  const ratios = ours.map((start, round) => start[moment] / theirs[round][moment]);
  return [...both, medianRatio(`${name}, this against the release`, ratios, { atMost })];
}

/** @type {(game: string, starts: Start[]) => Figure} */
function worstShift(game, starts) {
  const value = Math.max(...starts.map(({ shift }) => shift));
  return { name: `Layout shift in ${game}, worst of ${ROUNDS}`, value, atMost: 0 };
}

/**
 * Each visit's starts. They take turns, so that all meet the same load on the machine.
 * @param {Bench} bench
 * @param {Visit[]} visits
 */
async function takeTurns(bench, visits) {
  // The hosts compress their files during these.
  for (const visit of visits) await measure(bench, visit, false);
  const starts = visits.map(() => /** @type {Start[]} */ ([]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, visit] of visits.entries()) starts[index].push(await measure(bench, visit, true));
  }
  return starts;
}

/**
 * A first visit, in a browser profile of its own, so that the cache is cold.
 * @param {Bench} bench
 * @param {Visit} visit
 * @param {boolean} isSlow
 * @returns {Promise<Start>}
 */
async function measure(bench, { address, picture }, isSlow) {
  const page = await bench.newPage(PHONE);
  page.setDefaultTimeout(120_000);
  if (picture) {
    const record = JSON.stringify({ version: 1, data: picture });
    await page.addInitScript((record) => localStorage.setItem("tilework.setting.slide.background", record), record);
  }
  await page.addInitScript(markPlayable);
  if (isSlow) {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Network.enable");
    await browser.send("Network.emulateNetworkConditions", NETWORK);
    await browser.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  }
  // Whatever comes late, as the font may, has its chance to shift the page.
  await page.goto(address, { waitUntil: "networkidle" });
  await page.waitForFunction(() => performance.getEntriesByName("playable").length > 0);
  await page.waitForTimeout(500);
  const { pictures, ...start } = await page.evaluate(() => {
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: "layout-shift", buffered: true });
    return {
      paint: performance.getEntriesByName("first-contentful-paint")[0].startTime,
      playable: performance.getEntriesByName("playable")[0].startTime,
      shift: shifts.takeRecords().reduce((total, shift) => total + shift.toJSON().value, 0),
      pictures: performance.getEntriesByType("resource").flatMap(({ name }) => name.split("/pictures/").slice(1)),
    };
  });
  if (picture && pictures.join() !== picture) throw new Error(`${address} loaded [${pictures}], not ${picture}.`);
  await page.context().close();
  return start;
}

/** Runs in the page. Marks the end of the first frame that has the board and, in Slide, the tiles' picture. */
function markPlayable() {
  const isPlayable = () => {
    const tile = document.querySelector("button.puzzlepiece");
    if (!tile) return document.querySelector("[role=gridcell]") !== null;
    const picture = getComputedStyle(tile, "::before").backgroundImage.match(/url\("(.*?)"\)/)?.[1];
    // A file is listed once all of it is here.
    return picture !== undefined && performance.getEntriesByName(picture).length > 0;
  };
  const look = () => {
    if (isPlayable()) setTimeout(() => performance.mark("playable"));
    else requestAnimationFrame(look);
  };
  addEventListener("tilework:ready", () => requestAnimationFrame(look));
}
