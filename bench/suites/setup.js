// From a clean clone with no tools to a playable page, beside the first release; and from an edit to the reloaded page.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { startDevServer } from "../../end2end/support/dev-server.js";
import { FIRST_RELEASE } from "../first-release.js";
import { median } from "../median.js";

/** It compiles everything twice, so it runs only when it is named. */
export const isSlow = true;

const EDITED = "src/app/footer.rs";
/** Only ends a hang. */
const timeout = 900_000;

/** @type {import("../suite.js").Suite} */
export default async function setup(bench) {
  const given = { ...process.env };
  process.env.PATH = given.PATH?.split(delimiter)
    .filter((folder) => !folder.includes(".tools"))
    .join(delimiter);
  try {
    const [release, ours] = [await measure(bench, FIRST_RELEASE, 1), await measure(bench, "HEAD", 3)];
    return [
      { name: `Clean clone to a playable page, ${FIRST_RELEASE}`, value: release.start, unit: "s" },
      { name: "Clean clone to a playable page", value: ours.start, unit: "s", atMost: 0.6 * release.start },
      { name: `One-line edit to the reloaded page, ${FIRST_RELEASE}`, value: release.edit, unit: "s" },
      { name: "One-line edit to the reloaded page", value: ours.edit, unit: "s" },
    ];
  } finally {
    Object.assign(process.env, given);
  }
}

/**
 * @param {import("../suite.js").Bench} bench
 * @param {string} commit
 * @param {number} edits
 */
async function measure(bench, commit, edits) {
  const clone = mkdtempSync(join(tmpdir(), "tilework-"));
  execFileSync("git", ["clone", "--quiet", ".", clone]);
  execFileSync("git", ["checkout", "--quiet", commit], { cwd: clone });
  const page = await bench.newPage();
  const playable = () => page.locator("button.puzzlepiece").first().waitFor({ timeout });
  const began = performance.now();
  const server = await startDevServer(clone);
  try {
    await page.goto(server.url);
    await playable();
    const start = (performance.now() - began) / 1000;
    const file = join(clone, EDITED);
    const times = [];
    const source = readFileSync(file, "utf8");
    for (let number = 0; number < edits; number++) {
      const began = performance.now();
      writeFileSync(file, source.replace("<footer", `<footer data-edit="${number}"`));
      await page.locator(`footer[data-edit="${number}"]`).waitFor({ timeout });
      await playable();
      times.push((performance.now() - began) / 1000);
    }
    return { start, edit: median(times) };
  } finally {
    await page.close();
    await server.stop();
    rmSync(clone, { recursive: true, force: true });
  }
}
