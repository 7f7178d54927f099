// Carrying all of a player's data to another device, and erasing it.

import { readFileSync } from "node:fs";
import { backupPicker, exportBackup, recordsOf } from "./support/backup.js";
import { drop } from "./support/drop.js";
import { expect, expectAccessible, fillStorage, test } from "./support/index.js";
import { expectChosen, expectQuarters, file, quarters, transfer, UPRIGHT } from "./support/pictures.js";
import { watchProblems } from "./support/problems.js";
import { storeRecords } from "./support/results.js";
import {
  button,
  counter,
  dealSize,
  expectBoard,
  openSlide,
  pressMoves,
  SOLVED_4X4,
  select,
  winBoard,
} from "./support/slide.js";

const BACKUP = readFileSync(new URL("fixtures/v1/backup.json", import.meta.url), "utf8");
const START = "4 1 2/5 0 3/7 8 6";

const wrapped = (data) => ({ version: 1, data });
const level = (name) =>
  wrapped({ saved: 1798164000000, level: `1 3 B\nname "${name}"\n0 0 M B 2\n0 2 I G\n`, faulty_text: null });
const pick = (page, name, text) => backupPicker(page).setInputFiles(file(name, text));
const notice = (page, words) => page.getByText(words).filter({ visible: true });
const close = (page) => page.keyboard.press("Escape");

async function choose(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Every record in both stores, with the size of its bytes. The game is left out, since it saves itself. */
const stored = (page) =>
  page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await answer(indexedDB.open("tilework"));
    const store = database.transaction("records").objectStore("records");
    const [keys, rows] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    database.close();
    return Object.fromEntries([
      ...Object.entries(localStorage).filter(([key]) => !key.startsWith("tilework.game.")),
      ...rows.map(({ text, blob }, index) => [keys[index], [text, blob?.size]]),
    ]);
  });

/** Gives a device one of everything, named after it. Every device has its own edit of one level. */
async function furnish(page, name, { size, colours, stars, day, settings }) {
  await openSlide(page);
  await dealSize(page, size);
  await winBoard(page);
  await choose(page, "More", "Positions");
  await page.getByLabel("Name", { exact: true }).fill(`${name} save`);
  await choose(page, "Save");
  await expect(notice(page, `Saved “${name} save”.`)).toBeVisible();
  await close(page);
  await transfer(page, "drop", [await quarters(page, `${name}.png`, { colours })]);
  await expectChosen(page, name);
  await storeRecords(page, { "level/000000000001": level(`${name} edit`) });
  const small = { ...stars, [`daily.slide.${day}`]: `Solved on the ${name}.` };
  await page.evaluate((records) => {
    for (const [key, data] of Object.entries(records)) {
      localStorage.setItem(`tilework.${key}`, JSON.stringify({ version: 1, data }));
    }
  }, small);
  await choose(page, "Settings");
  for (const [label, choice] of Object.entries(settings)) await select(page, label).selectOption(choice);
}

test("two devices exchange backups, lose nothing, and gain nothing the second time", async ({
  page,
  browser,
  host,
}) => {
  const context = await browser.newContext({ baseURL: host.url, serviceWorkers: "block" });
  const problems = await watchProblems(context, host.url);
  const [laptop, phone] = [page, await context.newPage()];
  await furnish(laptop, "Laptop", {
    size: "2x2",
    colours: UPRIGHT,
    stars: { "stars.first-stroke": 3, "stars.both-sides": 1 },
    day: "2026-12-23",
    settings: { "Tile colours": "By fringe", "Animation speed": "Relaxed" },
  });
  await furnish(phone, "Phone", {
    size: "3x2",
    colours: "cyan magenta white black",
    stars: { "stars.first-stroke": 1, "stars.both-sides": 2 },
    day: "2026-12-24",
    settings: { "Animation speed": "Off" },
  });
  const [fromLaptop, fromPhone] = [await exportBackup(laptop), await exportBackup(phone)];
  expect(fromLaptop.name).toMatch(/^tilework-backup-\d{4}-\d\d-\d\d\.json$/);

  await pick(phone, "laptop.json", fromLaptop.text);
  await expect(notice(phone, "Imported laptop.json")).toBeVisible();
  await expect(select(phone, "Tile colours")).toHaveValue(await select(laptop, "Tile colours").inputValue());
  await expect(select(phone, "Animation speed").locator(":checked")).toHaveText("Off");
  await close(laptop);
  await drop(laptop, "phone.json", fromPhone.text);
  await expect(notice(laptop, "Imported phone.json")).toBeVisible();

  const merged = await stored(phone);
  await pick(phone, "again.json", fromLaptop.text);
  await expect(notice(phone, "Everything in again.json is already here.")).toBeVisible();
  await pick(phone, "own.json", fromPhone.text);
  await expect(notice(phone, "Everything in own.json is already here.")).toBeVisible();
  expect(await stored(phone)).toEqual(merged);
  await close(phone);

  for (const device of [laptop, phone]) {
    await choose(device, "More", "Best scores");
    await expect(device.getByRole("rowheader")).toHaveText(["2×2, Very hard", "3×2, Very hard"]);
    await close(device);
    await choose(device, "More", "Positions");
    await expect(device.locator(".save")).toHaveText([/Phone save/, /Laptop save/]);
    await close(device);
    await expect(select(device, "Background")).toContainText(/Laptop.*Phone/);
    const records = await stored(device);
    expect(Object.keys(records).filter((key) => key.startsWith("result/"))).toHaveLength(2);
    expect(records["tilework.daily.slide.2026-12-23"]).toContain("Laptop");
    expect(records["tilework.daily.slide.2026-12-24"]).toContain("Phone");
    await device.goto("./#/paint/levels");
    await expect(device.getByText(/^5 of \d+ stars$/)).toBeVisible();
    await device.goto("./#/paint/design");
    await choose(device, "My levels");
    await expect(device.locator(".save")).toHaveCount(2);
    for (const name of ["Laptop edit", "Phone edit"]) {
      await expect(device.locator(".save", { hasText: name })).toBeVisible();
    }
    await close(device);
  }
  expect(problems.unexpected()).toEqual([]);
  await context.close();
});

test("a backup of version 1 imports, and exports as it came", async ({ page }) => {
  await openSlide(page);
  await choose(page, "Settings");
  await pick(page, "backup.json", `\ufeff${BACKUP.replaceAll("\n", "\r\n")}`);
  await expect(notice(page, "Imported backup.json: 8 new items.")).toBeVisible();
  await expectAccessible(page);
  expect(recordsOf((await exportBackup(page)).text)).toEqual(recordsOf(BACKUP));
  await close(page);
  await select(page, "Background").selectOption("Four colours");
  await expectQuarters(page, "lime lime lime lime");
  await page.getByRole("link", { name: "Stats" }).click();
  await expect(page.getByText("1 game, 1 finished.")).toBeVisible();
});

test("a list that is open shows what a dropped backup brings", async ({ page }) => {
  await openSlide(page);
  await choose(page, "More", "Positions");
  await drop(page, "backup.json", BACKUP);
  await expect(notice(page, "Imported backup.json")).toBeVisible();
  await expect(page.locator(".save")).toHaveText([/Lunch break/]);
});

test("a faulty backup changes nothing, and its cause is named", async ({ page }) => {
  await openSlide(page);
  await choose(page, "Settings");
  await select(page, "Animation speed").selectOption("Off");
  const before = await stored(page);
  const { bytes } = recordsOf(BACKUP).find((entry) => entry.bytes);
  for (const [name, text, cause] of [
    ["cut", BACKUP.slice(0, BACKUP.indexOf("Lunch")), "It is cut short or damaged at line 7."],
    ["result", BACKUP.replace("200D", "200D9"), "Its record 8, “result/00000000000a”, is damaged"],
    ["setting", BACKUP.replace('"fringe"', '"tartan"'), "Its record 1, “setting.slide.colours”, is damaged"],
    ["picture", BACKUP.replace(bytes, bytes.slice(0, 180)), "Its record 5, “picture/0123456789abcdef”, is damaged"],
    ["newer", BACKUP.replace('"version":1', '"version":2'), "It is from a newer Tilework."],
    ["other", '{"records":[]}', "It is not a Tilework backup."],
    ["empty", "", "The file is empty."],
  ]) {
    await pick(page, `${name}.json`, text);
    await expect(notice(page, `${name}.json was not imported. ${cause}`)).toBeVisible();
    expect(await stored(page), name).toEqual(before);
  }
});

for (const [store, stores] of [
  ["the database", { localStorage: false }],
  ["localStorage", { indexedDB: false }],
]) {
  test(`an import is not reported as done when ${store} is full`, async ({ page }) => {
    await fillStorage(page, stores);
    await openSlide(page);
    await drop(page, "backup.json", BACKUP);
    await expect(notice(page, /backup\.json/)).toContainText("Storage is full");
  });
}

/** Leaves a game under way in two tabs, with the fixture's data stored and Erase one press away in the first. */
async function prepareToErase(page) {
  await openSlide(page, START);
  await pressMoves(page, "R");
  await drop(page, "backup.json", BACKUP);
  await expect(notice(page, "Imported backup.json")).toBeVisible();
  await page.reload();
  const other = await page.context().newPage();
  await openSlide(other);
  await choose(other, "Resume");
  await pressMoves(other, "D");
  await expect(counter(other, "Moves")).toHaveText("2");
  await choose(page, "Settings", "Erase my data");
  return other;
}

test("erasing takes all of ours from every tab, and nothing of another app's", async ({ page }) => {
  const other = await prepareToErase(page);
  await page.evaluate(async () => {
    localStorage.setItem("tileworks.note", "theirs");
    const opening = indexedDB.open("notes");
    opening.onupgradeneeded = () => opening.result.createObjectStore("records").put("theirs", "note");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  });
  await expectAccessible(page);
  await Promise.all([page.waitForEvent("load"), other.waitForEvent("load"), choose(page, "Erase everything")]);
  for (const tab of [page, other]) await expectBoard(tab, SOLVED_4X4);
  await other.close({ runBeforeUnload: true });
  await page.reload();
  await expectBoard(page, SOLVED_4X4);
  expect(await stored(page)).toEqual({ "tileworks.note": "theirs" });
  const theirs = await page.evaluate(async () => {
    const opening = indexedDB.open("notes");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const reading = opening.result.transaction("records").objectStore("records").get("note");
    return new Promise((resolve) => reading.addEventListener("success", () => resolve(reading.result)));
  });
  expect(theirs).toBe("theirs");
});

test("a second tab does not bring the game back while a slow database is being erased", async ({ page }) => {
  const other = await prepareToErase(page);
  // An open transaction holds the erasure up until the second tab has started again.
  const hold = await page.evaluateHandle(async () => {
    const opening = indexedDB.open("tilework");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const store = opening.result.transaction("records", "readwrite").objectStore("records");
    const hold = { isOver: false };
    const keepOpen = () => hold.isOver || store.count().addEventListener("success", keepOpen);
    keepOpen();
    return hold;
  });
  await Promise.all([other.waitForEvent("load"), choose(page, "Erase everything")]);
  await other.locator("#app .board").waitFor();
  await Promise.all([page.waitForEvent("load"), hold.evaluate((hold) => (hold.isOver = true))]);
  await expectBoard(other, SOLVED_4X4);
});
