// Recently deleted, and the lists that things are deleted from.

import { exportBackup, recordsOf } from "./support/backup.js";
import { december } from "./support/dailies.js";
import { choose, importBackup, manyItems, notice, openTrash, readStores, storedKeys } from "./support/data.js";
import { fillDatabase, injectFaults, mend } from "./support/faults.js";
import { clickAnew, goTo, resultRows } from "./support/games.js";
import { expect, expectAccessible, expectValidHtml, test } from "./support/index.js";
import { openGallery } from "./support/pictures.js";
import { storeRecords } from "./support/results.js";
import { openSlide } from "./support/slide.js";

const DAY = 24 * 60 * 60 * 1000;
const deleted = (page) => page.locator(".deleted");
const saves = (page) => page.locator(".save");
const pressIn = (row, name) => clickAnew(row.getByRole("button", { name }));

async function deleteSave(page) {
  await choose(page, "More", "Positions", "Delete Lunch break");
  await expect(saves(page)).toHaveCount(0);
}

test.beforeEach(async ({ page }) => {
  await injectFaults(page);
  await openSlide(page);
  await importBackup(page);
});

test("each kind waits through a reload, stays out of a backup, and comes back as it was", async ({ page }) => {
  const rows = async () => Object.entries(await readStores(page)).filter(([key]) => key.includes("/"));
  const before = await rows();
  await deleteSave(page);
  await page.keyboard.press("Escape");
  await (await openGallery(page)).getByRole("radio", { name: "Four colours" }).click();
  await choose(page, "Delete");
  await expect(notice(page, "Deleted")).toHaveText(/“Four colours”/);
  await page.goto("./#/paint/design");
  await choose(page, "My levels", "Delete Short walk", "Close");
  await goTo(page, "Stats");
  await page.locator(".tabs").getByRole("link", { name: "Slide" }).click();
  await pressIn(resultRows(page), "Delete");
  await expect(page.getByText("No results yet.")).toBeVisible();

  await page.goto("./#/slide");
  await page.reload();
  await choose(page, "Settings");
  expect(recordsOf((await exportBackup(page)).text).filter(({ key }) => key.includes("/"))).toEqual([]);
  await choose(page, "Recently deleted");
  await expect(deleted(page)).toHaveText([
    /^Result of.*3×3.*30 days left/,
    /Short walk/,
    /Four colours/,
    /Lunch break/,
  ]);
  await expect(deleted(page).locator("img")).not.toHaveJSProperty("naturalWidth", 0);
  await expectAccessible(page);
  await expectValidHtml(page);
  for (const left of [3, 2, 1, 0]) {
    await pressIn(deleted(page).first(), "Restore");
    await expect(deleted(page)).toHaveCount(left);
  }
  await expect(page.getByText("Nothing is waiting here.")).toBeVisible();
  expect(await rows()).toEqual(before);
});

test("two deletions of one name both come back, and their notice goes by itself", async ({ page }) => {
  await page.clock.install();
  await choose(page, "More", "Positions");
  await page.getByLabel("Name", { exact: true }).fill("Lunch break");
  await choose(page, "Save");
  for (const count of [2, 1]) {
    await expect(saves(page)).toHaveCount(count);
    await choose(page, "Delete Lunch break");
  }
  await expect(saves(page)).toHaveCount(0);
  await expect(notice(page, "Deleted")).toHaveCount(1);
  await page.clock.runFor(13_000);
  await expect(notice(page, "Deleted")).toHaveCount(0);
  await choose(page, "Recently deleted");
  for (const count of [2, 1]) {
    await expect(deleted(page)).toHaveCount(count);
    await choose(page, "Restore");
  }
  await expect(saves(page)).toHaveCount(2);
});

test("it keeps a thing for 30 days, and then lets it go unasked", async ({ page }) => {
  const start = december(1, 12);
  await page.clock.setFixedTime(start);
  await deleteSave(page);
  await page.clock.setFixedTime(+start + 30 * DAY - 1);
  await page.reload();
  await openTrash(page);
  await expect(deleted(page)).toContainText("1 day left");
  await page.clock.setFixedTime(+start + 30 * DAY + 1);
  await page.reload();
  await expect.poll(() => storedKeys(page, "deleted/")).toEqual([]);
});

test("Delete now and Erase leave nothing in it", async ({ page }) => {
  await deleteSave(page);
  await choose(page, "Recently deleted", "Delete now");
  await expect(deleted(page)).toHaveCount(0);
  expect(JSON.stringify(await readStores(page))).not.toContain("Lunch break");

  await importBackup(page);
  await page.reload();
  await deleteSave(page);
  await choose(page, "Close", "Settings", "Erase my data");
  await Promise.all([page.waitForEvent("load"), choose(page, "Erase everything")]);
  expect(await readStores(page)).toEqual({});
});

test("when storage is full it is offered for emptying, and a thing can be deleted for good", async ({ page }) => {
  await deleteSave(page);
  await fillDatabase(page);
  await choose(page, "Save");
  await expect(notice(page, "was not saved. Storage is full.")).toBeVisible();
  await pressIn(notice(page, "would make room"), "Recently deleted");
  await choose(page, "Delete all now");
  await expect(page.getByText("This deletes 1 item for good.")).toBeVisible();
  await pressIn(page.getByRole("dialog", { name: "Delete them all?" }), "Delete for good");
  await expect(deleted(page)).toHaveCount(0);

  await page.reload();
  await (await openGallery(page)).getByRole("radio", { name: "Four colours" }).click();
  await fillDatabase(page);
  await choose(page, "Delete");
  await expect(notice(page, "“Four colours” was not deleted. Storage is full.")).toBeVisible();
  await choose(page, "Delete for good");
  await expect(notice(page, "Deleted “Four colours” for good.")).toBeVisible();
  await mend(page);
  expect(await storedKeys(page, "picture/")).toEqual([]);
});

test("a long list shows a page, finds by name, and redraws only the row that goes", async ({ page }) => {
  await storeRecords(page, manyItems("save", 45));
  await choose(page, "More", "Positions");
  await expect(saves(page)).toHaveCount(20);
  await expect(saves(page).nth(1)).toContainText("Item 45 ");
  await saves(page).evaluateAll((rows) => rows.map((row) => (row.dataset.old = "")));
  await choose(page, "Delete Item 44");
  await expect(page.locator(".save:not([data-old])")).toHaveText([/^Item 26 /]);
  await choose(page, "Older", "Older");
  await expect(saves(page)).toHaveText([5, 4, 3, 2, 1].map((number) => new RegExp(`^Item ${number} `)));
  await page.getByLabel("Find by name").fill("item 17");
  await expect(saves(page)).toHaveText([/^Item 17 /]);
  await expectAccessible(page);

  // As a tab of the first release would, which knows of no index.
  await choose(page, "Close");
  await storeRecords(page, manyItems("save", 46));
  await choose(page, "More", "Positions");
  await expect(saves(page).nth(1)).toContainText("Item 46 ");
});
