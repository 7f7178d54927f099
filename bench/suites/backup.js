// Carries a hundred photos and 100,000 results from one browser to another, and counts what arrives.

import { backupPicker, exportBackup, recordsOf } from "../../end2end/support/backup.js";
import { expectChosen, file, openGallery } from "../../end2end/support/pictures.js";
import { storeRecords, wonGames } from "../../end2end/support/results.js";
import { button, openSlide } from "../../end2end/support/slide.js";
import { watched } from "../long-tasks.js";
import { drawPhoto } from "../photo.js";

/** @typedef {import("@playwright/test").Page} Page */

const PHOTOS = 100;
const RESULTS = 100_000;
/** Moves there and back that bring a stored log to about the length of a real 4×4 game's. */
const PADDING = 50;
/** Only ends a hang. */
const PATIENCE_MS = 600_000;

/** @type {import("../suite.js").Suite} */
export default async function backup(bench) {
  const [source, target] = [await bench.newPage(), await bench.newPage()];
  for (const page of [source, target]) {
    page.setDefaultTimeout(PATIENCE_MS);
    await openSlide(page);
  }
  await furnish(source);
  for (const page of [source, target]) await button(page, "Settings").click();

  const exporting = await watched(source, () => exportBackup(source));
  const sent = exporting.result;
  const importUntil = async (/** @type {RegExp} */ outcome) => {
    await backupPicker(target).setInputFiles(sent.path);
    const refusal = target.getByText(/was not imported/);
    await target.getByText(outcome).or(refusal).first().waitFor();
    if (await refusal.count()) throw new Error(await refusal.first().innerText());
  };
  const importing = await watched(target, () => importUntil(/^Imported /));
  const repeating = await watched(target, () => importUntil(/is already here/));
  await source.goto("./#/stats");
  await button(source, "Export all as CSV").waitFor();
  const table = await watched(source, () =>
    Promise.all([source.waitForEvent("download"), button(source, "Export all as CSV").click()]),
  );
  const jobs = {
    Export: exporting,
    Import: importing,
    "Import again, adding nothing": repeating,
    "Export as CSV": table,
  };

  const originals = new Set(recordsOf(sent.text).map((entry) => JSON.stringify(entry)));
  const arrived = recordsOf((await exportBackup(target)).text).filter((entry) => originals.has(JSON.stringify(entry)));
  /** @type {(name: string, start: string, expected: number) => import("../suite.js").Figure} */
  const counted = (name, start, expected) => {
    const value = arrived.filter(({ key }) => key.startsWith(start)).length;
    return { name, value, atLeast: expected, atMost: expected };
  };
  return [
    { name: "File", value: Buffer.byteLength(sent.text) / 2 ** 20, unit: "MB", atMost: 400 },
    ...Object.entries(jobs).flatMap(([name, { time, longestTask }]) => [
      { name, value: time, unit: "ms" },
      { name: "Its longest task", value: longestTask, unit: "ms", atMost: 200 },
    ]),
    counted("Photos that arrive unchanged", "picture/", PHOTOS),
    counted("Results that arrive unchanged", "result/", RESULTS),
  ];
}

/** @param {Page} page */
async function furnish(page) {
  const photo = await drawPhoto(page, 1920, 1440);
  const picker = (await openGallery(page)).getByLabel("Add pictures");
  // Bytes after its end make each a different file.
  for (let number = 0; number < PHOTOS; number++) {
    await picker.setInputFiles(file(`${number}.jpg`, Buffer.concat([photo, Buffer.from([number])])));
    await expectChosen(page, `${number}`);
  }
  await page.keyboard.press("Escape");
  const times = Array.from({ length: RESULTS }, (_, index) => 5000 + index);
  await storeRecords(page, wonGames(times, PADDING));
}
