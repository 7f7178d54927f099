// How long a 48-megapixel photo takes to add, and what a hundred photos cost at the start.

import { expectChosen, file, openGallery } from "../../end2end/support/pictures.js";
import { openSlide } from "../../end2end/support/slide.js";
import { median } from "../median.js";
import { drawPhoto } from "../photo.js";

/** @typedef {import("@playwright/test").Page} Page */

const PHOTOS = 100;

/** @type {import("../suite.js").Suite} */
export default async function pictures(bench) {
  const page = await bench.newPage();
  await openSlide(page);
  const before = await startTime(page);

  const photo = await drawPhoto(page, 8000, 6000);
  const picker = (await openGallery(page)).getByLabel("Add pictures");
  const watch = await page.evaluateHandle(watchAdding);
  await picker.setInputFiles(file("large.jpg", photo));
  const { elapsed, longestTask } = await watch.evaluate(({ outcome }) => outcome);

  // Bytes after its end make each a different file.
  const small = await drawPhoto(page, 1920, 1440);
  for (let number = 1; number < PHOTOS; number++) {
    await picker.setInputFiles(file(`${number}.jpg`, Buffer.concat([small, Buffer.from([number])])));
    await expectChosen(page, `${number}`);
  }
  const after = await startTime(page);
  const megabytes = (photo.length / 1e6).toFixed(0);
  return [
    { name: `48 megapixels (${megabytes} MB), until shown`, value: elapsed, unit: "ms", atMost: 3000 },
    { name: "Longest task meanwhile", value: longestTask, unit: "ms", atMost: 200 },
    { name: "Start, with no own pictures", value: before, unit: "ms" },
    { name: `Start, with ${PHOTOS} photos`, value: after, unit: "ms" },
  ];
}

/** Runs in the page: times the next picked file, until the board has it. */
function watchAdding() {
  const tasks = new PerformanceObserver((list) => entries.push(...list.getEntries()));
  /** @type {PerformanceEntry[]} */
  const entries = [];
  tasks.observe({ type: "longtask" });
  let start = 0;
  addEventListener("change", ({ timeStamp }) => (start = timeStamp), { capture: true, once: true });
  const frame = /** @type {HTMLElement} */ (document.querySelector(".board-frame"));
  const shown = new Promise((resolve) => new MutationObserver(resolve).observe(frame, { attributeFilter: ["style"] }));
  const outcome = shown.then(() => {
    const durations = entries.filter(({ startTime }) => startTime >= start).map(({ duration }) => duration);
    return { elapsed: performance.now() - start, longestTask: Math.max(0, ...durations) };
  });
  return { outcome };
}

/**
 * The median of five reloads, until the board has its picture.
 * @param {Page} page
 */
async function startTime(page) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    await page.reload({ waitUntil: "commit" });
    const hasPicture = () => document.querySelector('.board-frame[style*="url("]') && performance.now();
    times.push(Number(await (await page.waitForFunction(hasPicture)).jsonValue()));
  }
  return median(times);
}
