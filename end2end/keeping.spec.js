// What keeps data safe without the player's doing: persistent storage, advice, and the journal.

import { exportBackup } from "./support/backup.js";
import { choose, notice } from "./support/data.js";
import { dither, expectMoves, openShipped, openShuffle, winFirstLevel } from "./support/games.js";
import { expect, openBlank, test } from "./support/index.js";
import { openSlide, result } from "./support/slide.js";

test("persistent storage is asked for once there is something to keep, and Your data tells", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (sessionStorage.asked = `${sessionStorage.asked ?? ""}x`);
    navigator.storage.persisted = async () => Boolean(sessionStorage.asked);
  });
  const facts = page.locator(".facts");
  await openShuffle(page, "3x3");
  await choose(page, "Settings");
  await expect(facts).toContainText(/None has been made.*may clear your data.*Not available here/);
  await exportBackup(page);
  await expect(facts).toContainText(new RegExp(`Last backup.*${new Date().getFullYear()}`));

  await openShipped(page, 1);
  await winFirstLevel(page);
  await expect.poll(() => page.evaluate(() => sessionStorage.asked)).toBe("x");
  await expect(page.getByText("Safari")).toHaveCount(0);
  await choose(page, "Settings");
  await expect(facts).toContainText("will keep your data");
});

test("a Safari player is told once how to keep their data", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  await openShipped(page, 1);
  await winFirstLevel(page);
  await expect(result(page)).toBeVisible();
  await expect(notice(page, "Safari clears a site's data after a week")).toBeVisible();

  await page.goto("./#/slide");
  await page.reload();
  await choose(page, "More", "Positions", "Save");
  await expect(notice(page, "Saved")).toBeVisible();
  await choose(page, "Close", "Settings");
  await expect(page.locator(".facts + p")).toContainText("Home Screen");
  await expect(notice(page, "Safari")).toHaveCount(0);
});

test("moves that a killed browser had not written to its disk come back from the journal", async ({ page }) => {
  const local = () => page.evaluate(() => ({ ...localStorage }));
  const journal = () =>
    page.evaluate(async () => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("tilework-journal"));
      const copies = await answer(database.transaction("changes").objectStore("changes").getAll());
      database.close();
      return Object.fromEntries(copies.flat());
    });
  const playAndSettle = async (moves, total) => {
    await dither(page, moves);
    const steps = async () =>
      JSON.parse((await journal())["tilework.game.slide"] ?? "{}").data?.tail.match(/[UDLR]/g)?.length;
    await expect.poll(steps).toBe(total);
  };
  await openShuffle(page, "4x4");
  await playAndSettle(4, 4);
  const onDisk = await local();
  await playAndSettle(30, 34);

  await openBlank(page);
  await page.evaluate((onDisk) => {
    localStorage.clear();
    Object.assign(localStorage, onDisk);
  }, onDisk);
  await openSlide(page);
  await expectMoves(page, 34);

  await choose(page, "Settings", "Erase my data");
  await Promise.all([page.waitForEvent("load"), choose(page, "Erase everything")]);
  await expect.poll(journal).toEqual({});
});
