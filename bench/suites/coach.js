// How soon the review by stages has its findings, on a first visit to a replay.

import { byRows } from "../../end2end/support/method.js";
import { newGame, openSlide, pressMoves, readBoard, result } from "../../end2end/support/slide.js";
import { median } from "../median.js";

const ROUNDS = { "4x4": 9, "10x10": 1 };

/** @type {import("../suite.js").Suite} */
export default async function coach(bench) {
  const figures = [];
  for (const [size, rounds] of Object.entries(ROUNDS)) {
    const times = [];
    for (let round = 0; round < rounds; round++) times.push(await review(await bench.newPage(), size));
    const firsts = times.map(({ first }) => first);
    const atMost = size === "4x4" ? 1000 : undefined;
    figures.push(
      { name: `${size}: the first stage's fewest, median of ${rounds}`, value: median(firsts), unit: "ms" },
      { name: `${size}: the same, slowest`, value: Math.max(...firsts), unit: "ms", atMost },
      { name: `${size}: all stages, median`, value: median(times.map(({ all }) => all)), unit: "ms" },
    );
  }
  return figures;
}

/**
 * Wins a shuffle by rows, and times the review from the press on Replay.
 * @param {import("@playwright/test").Page} page
 * @param {string} size
 */
async function review(page, size) {
  await openSlide(page);
  await newGame(page, { size });
  await pressMoves(page, byRows(await readBoard(page)).join(""));
  const times = await result(page)
    .getByRole("link", { name: "Replay" })
    .evaluate(async (/** @type {HTMLElement} */ link) => {
      const began = performance.now();
      const until = async (/** @type {() => unknown} */ holds) => {
        while (!holds()) await new Promise(requestAnimationFrame);
        return performance.now() - began;
      };
      link.click();
      const fewest = () => document.querySelector(".replay-notes tbody tr > :last-child")?.textContent;
      return {
        first: await until(() => fewest()?.match(/\d/)),
        all: await until(() => document.querySelector(".loss")),
      };
    });
  await page.close();
  return times;
}
