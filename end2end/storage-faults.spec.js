// Storage that fails: either the work is whole or the player is told, and nothing that was stored is gone.

import { readFile } from "node:fs/promises";
import { exportBackup, recordsOf } from "./support/backup.js";
import { BACKUP, choose, importBackup, notice, readStores, writeStores } from "./support/data.js";
import { drop } from "./support/drop.js";
import { closeConnections, failCalls, failDatabase, injectFaults, mend } from "./support/faults.js";
import { goTo, resultRows } from "./support/games.js";
import { expect, openBlank, test } from "./support/index.js";
import { openGallery } from "./support/pictures.js";
import { button, openSlide, pressMoves } from "./support/slide.js";

const OTHER_BACKUP = BACKUP.replace("Lunch break", "Tea break")
  .replace("0123456789abcdef", "fedcba9876543210")
  .replaceAll("00000000000a", "00000000000b")
  .replace("first-stroke", "both-sides");

test.beforeEach(({ page }) => injectFaults(page));

/** Stores one of everything, and returns what that comes to. */
async function furnish(page) {
  await openSlide(page, "4 1 2/5 0 3/7 8 6");
  await pressMoves(page, "R");
  await importBackup(page);
  await openBlank(page);
  return readStores(page);
}

const has = (stores, start, words = "") =>
  Object.entries(stores).some(([key, value]) => key.match(start) && JSON.stringify(value).includes(words));

/** A game is dated afresh whenever its tab is left, and summaries follow the results. */
const lasting = (stores) =>
  Object.entries(stores)
    .filter(([key]) => !key.startsWith("summaries/"))
    .map(([key, value]) => [key, typeof value === "string" ? value.replace(/"touched":\d+/, "") : value]);

const deletion = (prefix, prepare, name) => ({
  prepare,
  act: (page) => page.getByRole("button", { name }).dispatchEvent("click"),
  outcome: /Deleted “|was not deleted/,
  isWhole: ({ after }) => !has(after, `^${prefix}`) && has(after, `^deleted/\\d+/${prefix}`),
});

const openSaves = async (page) => {
  await choose(page, "More", "Positions");
  await page.locator(".save").waitFor();
};

const OPERATIONS = {
  "an export": {
    prepare: async (page) => {
      await choose(page, "Settings");
      await button(page, "Export everything").waitFor();
    },
    async act(page) {
      const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Export everything")]);
      return recordsOf(await readFile(await download.path(), "utf8")).map(({ key }) => key);
    },
    outcome: /Exported/,
    isWhole: ({ result, first }) => result.length > 9 && result.toSorted().join() === first.toSorted().join(),
  },
  "an import": {
    act: (page) => drop(page, "other.json", OTHER_BACKUP),
    outcome: /other\.json/,
    isWhole: ({ after }) =>
      has(after, "save/", "Tea break") &&
      ["picture/fedc", "result/0+b", "stars.both-sides"].every((key) => has(after, key)),
  },
  "a save": {
    prepare: openSaves,
    act: (page) => page.getByRole("dialog").getByRole("button", { name: "Save", exact: true }).dispatchEvent("click"),
    outcome: /Game 1/,
    isWhole: ({ after }) => has(after, "save/", "Game 1"),
    // Saving also records the position.
    changes: /recorded/,
  },
  "the deletion of a save": deletion("save/", openSaves, "Delete Lunch break"),
  "the deletion of a result": deletion(
    "result/",
    (page) => goTo(page, "Stats").then(() => resultRows(page).waitFor()),
    /^Delete the result/,
  ),
  "the deletion of a picture": deletion(
    "picture/",
    async (page) => (await openGallery(page)).getByRole("radio", { name: "Four colours" }).click(),
    /^Delete$/,
  ),
};

const SPANS = { "each call in turn": (call) => call, "every call from each on": () => Infinity };

for (const [span, lastOf] of Object.entries(SPANS)) {
  for (const [name, { prepare, act, outcome, isWhole, changes = /^$/ }] of Object.entries(OPERATIONS)) {
    test(`${name} fails at ${span}`, async ({ page }) => {
      test.slow();
      const before = await furnish(page);
      let [first, call] = [undefined, 0];
      // The run that fails nothing comes first.
      for (; ; call++) {
        await openSlide(page);
        await prepare?.(page);
        await failCalls(page, { first: call, last: call && lastOf(call) });
        const result = await act(page);
        const report = notice(page, outcome).first();
        await report.waitFor();
        const [failed, isWarned] = [await mend(page), (await report.getAttribute("role")) === "alert"];
        await openBlank(page);
        const after = await readStores(page);
        first ??= result;

        const where = `call ${call}, ${failed[0]}`;
        expect(isWhole({ after, result, first }) || (isWarned && failed.length > 0), where).toBe(true);
        const kept = lasting(after).map(([key, value]) => [key.replace(/^deleted\/\d+\//, ""), value]);
        expect(kept, where).toEqual(expect.arrayContaining(lasting(before).filter(([key]) => !changes.test(key))));
        if (call > 0 && failed.length === 0) break;
        await writeStores(page, before);
      }
      expect(call).toBeGreaterThan(4);
    });
  }

  test(`an erase fails at ${span}`, async ({ page }) => {
    test.slow();
    const before = await furnish(page);
    // The page's own count of faults goes with its reload.
    let hasFailed;
    page.on("console", (message) => (hasFailed ||= message.text() === "Injected"));
    let call = 1;
    for (; ; call++) {
      await openSlide(page);
      await choose(page, "Settings", "Erase my data");
      hasFailed = false;
      await failCalls(page, { first: call, last: lastOf(call) });
      await choose(page, "Erase everything");
      const [warning, freshBoard] = [notice(page, /erased/), page.locator('.puzzlepiece[value="15"]')];
      await warning.or(freshBoard).waitFor();
      const words = (await warning.allTextContents()).join();
      await mend(page);
      const after = await readStores(page);

      if (!words) expect(after, `call ${call}`).toEqual({});
      else if (words.includes("Nothing was erased"))
        expect(lasting(after)).toEqual(expect.arrayContaining(lasting(before)));
      else expect([words.includes("were erased, but not all"), has(after, "/")]).toEqual([true, false]);
      if (!hasFailed) break;
      await openBlank(page);
      await writeStores(page, before);
    }
    expect(call).toBeGreaterThan(4);
  });
}

test("a connection that the browser has closed is opened again, without a word", async ({ page }) => {
  await furnish(page);
  await openSlide(page);
  await choose(page, "Settings");
  for (const _ of ["first", "second"]) {
    await closeConnections(page);
    expect(recordsOf((await exportBackup(page)).text)).toEqual(expect.arrayContaining(recordsOf(BACKUP).slice(1)));
  }
  await expect(page.getByRole("alert")).toHaveCount(0);
  await closeConnections(page);
  await Promise.all([page.waitForEvent("load"), choose(page, "Erase my data", "Erase everything")]);
  expect(await readStores(page)).toEqual({});
});

test("a database that fails is not taken for an empty one, and its error is named", async ({ page }) => {
  await furnish(page);
  await openSlide(page);
  await failDatabase(page, "InvalidStateError");
  await choose(page, "Settings");
  expect((await exportBackup(page)).name).toMatch(/-incomplete\.json$/);
  await expect(notice(page, "Exported")).toContainText(
    "could not be read: pictures, saved games, levels, results. The browser has cut the connection",
  );
  await expect(page.getByText("None has been made")).toBeVisible();
  await page.keyboard.press("Escape");

  await failDatabase(page);
  await choose(page, "More", "Positions");
  await expect(page.getByText("The list could not be read. The browser's storage reported an error.")).toBeVisible();
  await expect(page.getByText("No saved games yet.")).toBeHidden();
  await mend(page);
  await choose(page, "Try again");
  await expect(page.locator(".save")).toHaveCount(1);
  await page.keyboard.press("Escape");

  await failDatabase(page);
  await goTo(page, "Stats");
  await expect(page.getByText("Your stored results could not be read.")).toBeVisible();
  await expect(page.getByText("No results yet.")).toBeHidden();
  await mend(page);
  await choose(page, "Try again");
  await expect(resultRows(page)).toHaveCount(1);
});
