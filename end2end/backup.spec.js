// Carrying all of a player's data to another device, and erasing it.

import { backupPicker, exportBackup, recordsOf } from "./support/backup.js";
import { BACKUP, choose, importBackup, notice, readStores, writeStores } from "./support/data.js";
import { drop } from "./support/drop.js";
import { clickAnew, entry, expectMoves, openUnfinished, paintOneMove } from "./support/games.js";
import { expect, expectAccessible, fillStorage, openBlank, test } from "./support/index.js";
import { clickCells, expectCell } from "./support/paint.js";
import { expectChosen, expectQuarters, file, openGallery, quarters, transfer, UPRIGHT } from "./support/pictures.js";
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

const START = "4 1 2/5 0 3/7 8 6";

const wrapped = (data) => ({ version: 1, data });
const level = (name) =>
  wrapped({ saved: 1798164000000, level: `1 3 B\nname "${name}"\n0 0 M B 2\n0 2 I G\n`, faulty_text: null });
const pick = (page, name, text) => backupPicker(page).setInputFiles(file(name, text));
const close = (page) => page.keyboard.press("Escape");

/** The game in play is left out, since it saves itself. */
const stored = async (page) =>
  Object.fromEntries(Object.entries(await readStores(page)).filter(([key]) => !key.startsWith("tilework.game.")));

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
    await expect(device.locator("header").getByText(/ 5 of \d+ stars$/)).toBeVisible();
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
  for (const [name, text, cause] of [
    ["cut", BACKUP.slice(0, 40), "It is cut short or damaged at line 1."],
    ["ruined", BACKUP.slice(0, 80), "Nothing in it can be read."],
    ["newer", BACKUP.replace('"version":1', '"version":2'), "It is from a newer Tilework."],
    ["other", '{"records":[]}', "It is not a Tilework backup."],
    ["empty", "", "The file is empty."],
  ]) {
    await pick(page, `${name}.json`, text);
    await expect(notice(page, `${name}.json was not imported. ${cause}`)).toBeVisible();
    expect(await stored(page), name).toEqual(before);
  }
});

test("the sound records of a damaged backup are offered, and the rest are named", async ({ page }) => {
  const { bytes } = recordsOf(BACKUP).find((entry) => entry.bytes);
  const spoiled = BACKUP.replace('"fringe"', '"tartan"')
    .replace(bytes, bytes.slice(0, 180))
    .replace('"saved"', "saved");
  const damaged = spoiled.slice(0, spoiled.indexOf("200D"));
  const question = page.getByRole("dialog", { name: "Damaged backup" });
  await openSlide(page);
  const before = await stored(page);
  await drop(page, "old.json", damaged);
  await expect(question).toContainText("Its 4 other items are sound");
  await expect(question.getByRole("listitem")).toHaveText([
    "“setting.slide.colours”, on line 2",
    "“Four colours”, on line 6",
    "“Lunch break”, on line 7",
    "Whatever followed line 9, where the file breaks off",
  ]);
  await expectAccessible(page);
  await choose(page, "Cancel");
  await expect(question).toBeHidden();
  expect(await stored(page)).toEqual(before);

  await drop(page, "old.json", damaged);
  await question.getByRole("button", { name: "Import the rest" }).press("Enter");
  await expect(notice(page, "Imported the sound part of old.json: 4 new items.")).toBeVisible();
  expect(Object.keys(await stored(page))).toContainEqual(expect.stringMatching(/^level\//));
});

test("an export says what it wrote and names a damaged picture, which an import then mends", async ({ page }) => {
  await openSlide(page);
  await importBackup(page);
  await openBlank(page);
  const stores = await readStores(page);
  stores["picture/0123456789abcdef"].bytes.fill(7, 100);
  await writeStores(page, stores);
  await openSlide(page);
  await choose(page, "Settings");
  const { name, text } = await exportBackup(page);
  await expect(notice(page, "Exported")).toContainText(
    `Exported ${name}, with 4 settings and scores, 1 saved game, 1 level, 1 result. These are damaged, and were left out: “Four colours”.`,
  );
  expect(recordsOf(text)).toEqual(recordsOf(BACKUP).filter(({ bytes }) => !bytes));

  await pick(page, "backup.json", BACKUP);
  await expect(notice(page, "Imported backup.json: 1 new item.")).toBeVisible();
  await close(page);
  await select(page, "Background").selectOption("Four colours");
  await expectQuarters(page, "lime lime lime lime");
});

test("unfinished games, their marks, unsaved work and a picture of the visit all travel", async ({
  page,
  browser,
  host,
}) => {
  await fillStorage(page, { localStorage: false });
  await page.goto("./#/paint/both-sides");
  await paintOneMove(page);
  await page.goto("./#/paint/design");
  await clickCells(page, [2, 3]);
  await openSlide(page, START);
  await pressMoves(page, "RD");
  await choose(page, "Hint");
  await expect(page.locator(".helped")).toBeVisible();
  await transfer(page, "drop", [await quarters(page, "Visitor.png")]);
  await expect(notice(page, "for this visit only. Storage is full.")).toBeVisible();
  await choose(page, "Settings");
  const { text } = await exportBackup(page);
  await expect(notice(page, "Exported")).toContainText("2 unfinished games, 1 unsaved design, 1 picture");

  const other = await browser.newPage({ baseURL: host.url, serviceWorkers: "block" });
  await openSlide(other);
  await importBackup(other, text);
  await drop(other, "again.json", text);
  await expect(notice(other, "Everything in again.json is already here.")).toBeVisible();
  const games = await openUnfinished(other);
  await expect(games).toHaveText([entry("3×3", 2)]);
  await games.click();
  await expectBoard(other, "0 1 2/4 5 3/7 8 6");
  await expect(other.locator(".helped")).toBeVisible();
  await expect(select(other, "Background")).toContainText("Visitor");
  await other.goto("./#/paint/both-sides");
  await expectMoves(other, 1);
  await other.goto("./#/paint/design");
  await expectCell(other, 2, 3, "blue tile");

  // Work of its own keeps the designer, and the other goes to My levels.
  await clickCells(other, [0, 0]);
  await importBackup(other, text);
  await expectCell(other, 0, 0, "blue tile");
  await choose(other, "My levels");
  await expect(other.locator(".save")).toHaveText([/draft/]);
  await other.close();
});

test("a picture that is untouched here takes the other device's name and crop, and no name is shared", async ({
  page,
}) => {
  await openSlide(page);
  await transfer(page, "drop", [await quarters(page, "cat.png")]);
  await expectChosen(page, "cat");
  await choose(page, "Settings");
  const cat = recordsOf((await exportBackup(page)).text).find(({ bytes }) => bytes);
  const edited = (key, fields) => ({ ...cat, key, record: wrapped({ ...cat.record.data, ...fields }) });
  const backupOf = (...records) => JSON.stringify({ format: "tilework-backup", version: 1, records });
  const crop = [500000, 500000, 2000000];
  const theirs = backupOf(
    edited(cat.key, { name: "Tom", crop, renamed: undefined, cropped: undefined }),
    edited("picture/00000000000000aa", { name: "tom", added: Date.now() }),
  );
  await close(page);
  await importBackup(page, theirs);
  await expect(select(page, "Background")).toContainText(/Tom.*tom \(2\)$/);
  expect(JSON.parse((await stored(page))[cat.key].text).data.crop).toEqual(crop);

  await openGallery(page);
  await clickAnew(button(page, "Rename"));
  await page.keyboard.type("Mine\n");
  await expectChosen(page, "Mine");
  await drop(page, "again.json", theirs);
  await expect(notice(page, "Everything in again.json is already here.")).toBeVisible();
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
  const hold = await page.evaluateHandle(async () => {
    const opening = indexedDB.open("tilework");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const store = opening.result.transaction("records", "readwrite").objectStore("records");
    const hold = { isOver: false };
    const keepOpen = () => hold.isOver || store.count().addEventListener("success", keepOpen);
    keepOpen();
    return hold;
  });
  await choose(page, "Erase everything");
  await expect(page.getByText("Erasing…")).toBeVisible();
  await pressMoves(other, "L");
  await expect(counter(other, "Moves")).toHaveText("3");
  await Promise.all([
    page.waitForEvent("load"),
    other.waitForEvent("load"),
    hold.evaluate((hold) => (hold.isOver = true)),
  ]);
  for (const tab of [page, other]) await expectBoard(tab, SOLVED_4X4);
});
