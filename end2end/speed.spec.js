// The Speed preset: its keys, the figures beside the board, sessions and the grids colours.

import { exportBackup } from "./support/backup.js";
import { choose, importBackup, notice, openTrash, storedKeys } from "./support/data.js";
import { chosen, closeSheet, goTo, resultRows, share } from "./support/games.js";
import { expect, expectAccessible, test } from "./support/index.js";
import { expectInSight, presetSettings, windowOf } from "./support/look.js";
import { storeRecords, wonGames } from "./support/results.js";
import {
  button,
  counter,
  expectKind,
  newGame,
  openSheet,
  openSlide,
  pressMoves,
  readBoard,
  result,
  select,
  solve,
  tile,
  winBoard,
} from "./support/slide.js";

test.use({ timezoneId: "UTC", viewport: windowOf("1280×800") });

const card = (page, name) => page.getByRole("region", { name, exact: true });
const solves = (page) => card(page, "Last solves").locator("tbody tr");
const average = (page, length) => card(page, "Averages").locator(`tr:has(th:text-is("ao${length}")) td`);
const sessionButton = (page) => page.locator(".session-picker");
const face = (page, number) => tile(page, number).evaluate((it) => getComputedStyle(it).backgroundColor);

/** Speed on easy 3×3 shuffles, with earlier wins of these times in seconds. */
async function openPractice(page, seconds = []) {
  await presetSettings(page, { "slide.speed": true, "slide.size": "3x3", "slide.difficulty": "easy" });
  await openSlide(page);
  await storeRecords(page, wonGames(seconds.map((time) => time * 1000)));
  await page.reload();
  await expect(sessionButton(page)).toContainText("First session");
}

async function shuffleAndWin(page) {
  await page.keyboard.press("Space");
  await expect(counter(page, "Moves")).toHaveText("0");
  await winBoard(page);
  await expect(page.locator(".speed-win")).toBeVisible();
}

async function startSession(page, name) {
  await sessionButton(page).click();
  await page.getByLabel("New session").fill(name);
  await button(page, "Start").click();
  await expect(sessionButton(page)).toContainText(name);
}

test("the preset can be adjusted, and leaves the earlier settings alone", async ({ page }) => {
  await presetSettings(page, { "slide.colours": "rows", "slide.pointing": "drag" });
  await openSlide(page);
  const before = await readBoard(page);
  for (const key of ["Space", "+", "-"]) await page.keyboard.press(key);
  expect(await readBoard(page)).toBe(before);

  await newGame(page, { difficulty: "Easy", way: "Speed" });
  await expectKind(page, "4×4 · Very hard");
  await expect(page.locator("#app .board-frame")).toHaveClass(/^(?!.*with-picture).*fringe-colours/);
  await expect(tile(page, 1)).toHaveCSS("transition-duration", "0s");
  for (const [key, size] of [
    ["+", 5],
    ["=", 6],
    ["-", 5],
  ]) {
    await page.keyboard.press(key);
    await expectKind(page, `${size}×${size} · Very hard`);
  }

  await openSheet(page, "Settings");
  await expect(select(page, "Mouse")).toHaveValue("hover");
  await select(page, "Mouse").selectOption("press");
  await page.getByLabel("Speed preset").uncheck();
  await expect(select(page, "Mouse")).toHaveValue("drag");
  await expect(page.locator("#app .board-frame")).toHaveClass(/with-picture.*row-colours/);
  await expect(card(page, "Averages")).toHaveCount(0);
  await page.getByLabel("Speed preset").check();
  await expect(select(page, "Mouse")).toHaveValue("press");
});

test("a win joins the last twelve, and a better average is announced", async ({ page }) => {
  await openPractice(page, [40, 41, 42, 43, 44, 45, 46, 47, 48, 30, 31, 32, 59]);
  await expect(solves(page)).toHaveCount(12);
  await expect(solves(page).first().locator("> *")).toHaveText(["13", "59.000", "6", "0.101"]);
  await expect(average(page, 5)).toHaveText(["37.000", "36.666"]);
  await expect(average(page, 12)).toHaveText(["41.900", "41.100"]);
  await expect(average(page, 50)).toHaveText(["–", "–"]);
  await shuffleAndWin(page);
  await expect(result(page)).toHaveCount(0);
  await expect(solves(page).first().locator("th")).toHaveText("14");
  await expect(average(page, 5)).toHaveText(["31.000", "31.000"]);
  await expect(page.locator(".speed-news")).toHaveText("New best averages of 5, 12");
  await expectAccessible(page);

  await solves(page).nth(1).click();
  await expect(page.getByText("0:59.000").first()).toBeVisible();
  await expect(button(page, "Share replay")).toBeVisible();
  await page.goBack();
  await expect(solves(page).first().locator("th")).toHaveText("14");
});

test("a game that is left counts as not finished, until it is taken back and won", async ({ page }) => {
  await openPractice(page, [5, 6, 7]);
  await page.keyboard.press("Space");
  await pressMoves(page, solve(await readBoard(page))[0]);
  await page.keyboard.press("Space");
  await expect(solves(page).first()).toContainText("DNF");
  await button(page, "Take back").click();
  await winBoard(page);
  await expect(solves(page).first().getByRole("link")).toHaveAccessibleName(/^Replay solve 4: [\d.]+, paused$/);
  await expect(solves(page)).toHaveCount(4);
  await expect(page.locator(".speed-win")).toContainText("Not in averages.");
});

test("an average lists its solves, and copies them as slidysim does", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPractice(page, [2, 1, 6, 3, 4, 60]);
  await button(page, "Best average of 5: 3.000").click();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveText([
    "2.000",
    "(1.000)",
    "(6.000)",
    "3.000",
    "4.000",
  ]);
  await expectAccessible(page);
  const lines = (await share(page, "Copy as text")).split("\n");
  expect(lines[1]).toBe("(1.000)\t6\t(6.000)\t4 1 2/5 0 3/7 8 6\tRDL2U2\t01 Jan 2025, 0:01");
  expect(lines.slice(5)).toEqual(["", "3.000\t6\t2.166", "0.816", ""]);
});

test("a second tab's win, and a deletion, show beside the board", async ({ page, context }) => {
  await openPractice(page, [5, 6]);
  const other = await context.newPage();
  await openSlide(other);
  await shuffleAndWin(other);
  await expect(solves(page)).toHaveCount(3);
  await goTo(page, "Stats");
  await resultRows(page).last().getByRole("button").click();
  await expect(solves(other)).toHaveCount(2);
  await goTo(page, "Slide");
  await expect(solves(page)).toHaveCount(2);
});

test("sessions are started, renamed, shown alone, deleted and restored", async ({ page }) => {
  await openPractice(page, [5, 6]);
  await startSession(page, "<b>Evening</b>");
  await expect(solves(page)).toHaveCount(0);
  await shuffleAndWin(page);
  await expect(solves(page)).toHaveCount(1);

  await goTo(page, "Stats");
  await expect(resultRows(page)).toHaveCount(3);
  await select(page, "Session").selectOption("First session");
  await expect(resultRows(page)).toHaveCount(2);
  await choose(page, "Sessions", "Rename “<b>Evening</b>”");
  await page.getByLabel("Name", { exact: true }).fill(" first  SESSION ");
  await choose(page, "Save");
  await expect(page.getByText("There is a session called “first SESSION” already.")).toBeVisible();
  await page.getByLabel("Name", { exact: true }).fill("Late");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: /^Late 1 result/ })).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await choose(page, "Delete “Late” with its results");
  await expect(notice(page, "Deleted “Late”")).toBeVisible();
  expect(await storedKeys(page, "result/")).toHaveLength(2);
  await closeSheet(page);

  await goTo(page, "Slide");
  await expect(sessionButton(page)).toContainText("First session");
  await page.reload();
  await openTrash(page);
  await expect(page.getByRole("group", { name: "Late" })).toContainText("1 result");
  await choose(page, "Restore");
  await expect(notice(page, "Restored “Late”")).toBeVisible();
  await page.reload();
  await sessionButton(page).click();
  await page.getByRole("button", { name: /^Late 1 result/ }).click();
  await expect(solves(page)).toHaveCount(1);
});

test("the first session is emptied, and stays", async ({ page }) => {
  await openPractice(page, [5, 6]);
  await sessionButton(page).click();
  await choose(page, "Delete “First session” with its results");
  await expect(notice(page, "Emptied “First session”.")).toBeVisible();
  await expect(page.getByRole("button", { name: "First session 0 results" })).toBeVisible();
});

test("a backup carries sessions to another browser", async ({ page, browser, baseURL }) => {
  await openPractice(page, [5]);
  await startSession(page, "Evening");
  await shuffleAndWin(page);
  await openSheet(page, "Settings");
  const { text } = await exportBackup(page);
  const other = await (await browser.newContext({ baseURL })).newPage();
  await openSlide(other);
  await importBackup(other, text);
  await expect(sessionButton(other)).toContainText("Evening");
  await newGame(other, { size: "3x3", difficulty: "Easy" });
  await expect(solves(other)).toHaveCount(1);
  await other.context().close();
});

for (const size of ["320×568", "390×844", "844×390"]) {
  test(`at ${size} a strip has the averages, and opens the rest`, async ({ page }) => {
    await page.setViewportSize(windowOf(size));
    await openPractice(page, [24, 23, 22, 21, 20]);
    const strip = page.locator(".speed-strip");
    await expect(strip).toContainText("ao5 22.000");
    await shuffleAndWin(page);
    await expectInSight(page.locator("#app :is(.board, .controls, .speed-strip, .speed-news)"));
    await strip.click();
    await expect(solves(page)).toHaveCount(6);
    await expectAccessible(page);
  });
}

test("the grids colours halve the board step by step, and start again on a new one", async ({ page }) => {
  await presetSettings(page, { "slide.colours": "grids", "slide.plain-tiles": true });
  await openSlide(page);
  await newGame(page, { size: "8x8" });
  const kinds = async (...tiles) => new Set(await Promise.all(tiles.map((number) => face(page, number)))).size;
  await expect(page.getByText("Grids: step 1 of 7")).toBeVisible();
  expect([await kinds(1, 8, 32), await kinds(33, 63), await kinds(1, 63)]).toEqual([1, 1, 2]);
  await page.keyboard.press("e");
  await expect(page.getByText("Grids: step 2 of 7")).toBeVisible();
  expect([await kinds(1, 28), await kinds(1, 5, 33)]).toEqual([1, 3]);
  await button(page, "Next step of the grids").click();
  await expect.poll(() => kinds(1, 10, 19, 5)).toBe(4);
  await page.keyboard.press("q");
  await expect(page.getByText("Grids: step 2 of 7")).toBeVisible();
  await page.keyboard.press("n");
  await expect(page.getByText("Grids: step 1 of 7")).toBeVisible();
});

for (const [mode, size, boards] of [
  ["Width relay", "4x2", 3],
  ["Height relay", "2x3", 2],
  ["Marathon of 25", "2x2", 25],
]) {
  test(`a ${mode} of ${size} has ${boards} boards, and is stored at version 2`, async ({ page }) => {
    await openSlide(page);
    await newGame(page, { size, difficulty: "Easy", mode });
    for (let board = 0; board < boards; board++) {
      await expect(result(page)).toHaveCount(0);
      await winBoard(page);
    }
    await expect(result(page)).toBeVisible();
    const version = (key) => page.evaluate((key) => JSON.parse(localStorage.getItem(`tilework.${key}`)).version, key);
    expect([await version("setting.slide.mode"), await version("game.slide")]).toEqual([2, 2]);
    await goTo(page, "Stats");
    await expect(chosen(page, "Game")).toContainText(mode);
  });
}
