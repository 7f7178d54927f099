// The guards that every other test leans on must be able to fail.

import { expect, expectAccessible, expectValidHtml, fillStorage, test } from "./support/index.js";

test("errors in the browser are noticed", async ({ page, problems }) => {
  await page.goto("./");
  await page.evaluate(() => {
    console.error("logged");
    reportError(new Error("thrown"));
  });
  await expect
    .poll(() => problems.unexpected().sort())
    .toEqual([expect.stringContaining("logged"), expect.stringContaining("thrown")]);
  problems.allow(/logged|thrown/);
});

test("inaccessible and invalid markup is noticed", async ({ page }) => {
  await page.setContent("<button></button><span><p>Misplaced</p></span>");
  await expect(expectAccessible(page)).rejects.toThrow(/button-name/);
  await expect(expectValidHtml(page)).rejects.toThrow(/not permitted/);
});

test("a full database aborts a write and keeps none of it", async ({ page }) => {
  await fillStorage(page);
  await page.goto("./");
  const outcome = await page.evaluate(async () => {
    const event = (target, name) => new Promise((resolve) => target.addEventListener(name, () => resolve(target)));
    const opening = indexedDB.open("trial");
    opening.onupgradeneeded = () => opening.result.createObjectStore("things");
    const database = (await event(opening, "success")).result;
    const writing = database.transaction("things", "readwrite");
    writing.objectStore("things").put("value", "key");
    await event(writing, "abort");
    const count = await event(database.transaction("things").objectStore("things").count(), "success");
    return [writing.error.name, count.result];
  });
  expect(outcome).toEqual(["QuotaExceededError", 0]);
});
