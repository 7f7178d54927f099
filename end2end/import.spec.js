// Results from other timers, and from our own table.

import { readFileSync } from "node:fs";
import { choose, notice, storedKeys } from "./support/data.js";
import { drop, pasteOnPage } from "./support/drop.js";
import { chosen, closeSheet, goTo, resultRows } from "./support/games.js";
import { expect, expectAccessible, test } from "./support/index.js";
import { storeRecords, wonGames } from "./support/results.js";
import { button, counter, expectBoard, newGame, openSlide, select } from "./support/slide.js";

test.use({ timezoneId: "Europe/Berlin" });

const POSITION = "4 1 2/5 0 3/7 8 6";
const AVERAGE = `2.000\t6\t3.000\t${POSITION}\tRDL2U2\t03 Mar 2024, 9:00
(0.500)\t(2)\t(4.000)\t1 2 3/4 5 6/0 7 8\tL2\t03 Mar 2024, 9:01
1.000\t3\t3.000\t1 2 3/0 5 6/4 7 8\tUL\t03 Mar 2024, 9:02
`;
const LINK =
  "https://slidysim.github.io/replay?r=eJyLVgpy8TEKNVLSMTMwMNBRMlEwVDDSN1UwUDDWN1ewUDBT0ok20DE0NdAxMYBgSyA2BKqNjQUAbZYL9A%3D%3D";
const EXPORT = JSON.stringify({
  session1: [
    [[0, 4120], "R D L", "=1+1 <i>", 1709456700],
    [[-1, 900], "R3 D", "", 1709456800],
  ],
  session2: [[[0, 9000], "R U R'", "", 1709456700]],
  properties: { sessionData: JSON.stringify({ 1: { name: "@evening", opt: { scrType: "15prp" } }, 2: { name: 2 } }) },
});
const STORED = JSON.parse(readFileSync(new URL("fixtures/v2/results.json", import.meta.url), "utf8"));

const sheet = (page) => page.getByRole("dialog", { name: "Import results" });

async function add(page, words) {
  await button(page, `Add ${words}`).dblclick();
  await expect(notice(page, `Added ${words}.`)).toBeVisible();
}

async function exportTable(page) {
  const download = page.waitForEvent("download");
  await choose(page, "Export all as CSV");
  return readFileSync(await (await download).path(), "utf8");
}

test("a pasted average is previewed, added once, and replayed", async ({ page }) => {
  await openSlide(page);
  await pasteOnPage(page, AVERAGE);
  await expect(sheet(page)).toContainText("2 new results from slidysim.");
  await expect(sheet(page)).toContainText("Line 3: The solution does not fit the position.");
  await expectAccessible(page);
  expect(await storedKeys(page, "result/")).toEqual([]);
  await add(page, "2 results");
  await expect(resultRows(page)).toHaveText([/0:00\.500 2024-03-03 09:01/, /0:02\.000 2024-03-03 09:00/]);

  await choose(page, "Import results");
  await page.getByLabel("Results as text").fill("my times");
  await expect(sheet(page)).toContainText("No results were found there.");
  await page.getByLabel("Results as text").fill(AVERAGE.replaceAll("\n", "\r\n"));
  await expect(sheet(page)).toContainText("No new results from slidysim.2 are here already.");
  await closeSheet(page);

  await resultRows(page).last().getByRole("link").click();
  await expectBoard(page, POSITION);
  await expect(page.getByText("they are spread evenly")).toBeVisible();
  await expect(page.getByRole("region", { name: "Longest pauses" })).toHaveCount(0);
});

test("one replay link puts its position on the board, and offers its result", async ({ page }) => {
  await openSlide(page);
  await pasteOnPage(page, LINK);
  await expectBoard(page, POSITION);
  await expect(notice(page, "6 moves")).toBeVisible();
  await notice(page, "0:01.000").getByRole("button", { name: "Add to results" }).click();
  await expect(sheet(page)).toContainText("1 has no date, and gets today's.");
  await add(page, "1 result");
  await resultRows(page).getByRole("link").click();
  await expect(page.getByRole("region", { name: "Longest pauses" })).toContainText("0:00.500");
});

test("csTimer's export brings its session and its comment, and our table stays safe", async ({ page }) => {
  await page.goto("./#/paint");
  await page.locator("#app .paint-board").waitFor();
  await drop(page, "cstimer_20240303.txt", EXPORT);
  await expect(sheet(page)).toContainText("1 solve of another puzzle is left out.");
  await add(page, "2 results");
  await select(page, "Session").selectOption("@evening");
  await expect(resultRows(page)).toHaveText([/^Not finished/, /^0:04\.120 2024-03-03 10:05:04–––/]);
  expect(await exportTable(page)).toContain(`,"'@evening","'=1+1 <i>"\r\n`);
  await resultRows(page).last().getByRole("link").click();
  await expect(page.getByText("Your comment: =1+1 <i>")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Try it yourself" }).click();
  await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 12 0/13 14 11 15");
});

test("the player says which size scrambles are for, when they fit two", async ({ page }) => {
  await page.goto("./#/stats");
  await button(page, "Import results").click();
  const buffer = Buffer.from("No.;Time;Comment;Scramble;Date;P.1\r\n1;4.12;;R D L;2024-03-03 09:05:00;4.12");
  await page.getByLabel("Choose a file").setInputFiles({ name: "times.csv", mimeType: "text/csv", buffer });
  await expect(sheet(page).locator("tbody")).toContainText("3×3");
  await page.getByRole("radio", { name: "4×4" }).check();
  await expect(sheet(page).locator("tbody")).toContainText("4×4");
  await add(page, "1 result");
  await expect(chosen(page, "Game")).toHaveText("4×4, Very hard");
});

test("imported solves set bests, and a time alone sets no fewest moves", async ({ page }) => {
  await openSlide(page);
  await pasteOnPage(page, AVERAGE);
  await select(page, "Add to").selectOption("A new session, “slidysim”");
  await add(page, "2 results");
  await select(page, "Session").selectOption("slidysim");
  await expect(resultRows(page)).toHaveCount(2);
  await drop(page, "cstimer.txt", EXPORT);
  await add(page, "2 results");
  await goTo(page, "Slide");
  await page.reload();
  for (const [size, time, moves] of [
    ["3x3", "0:00.500", "2"],
    ["4x4", "0:04.120", "–"],
  ]) {
    await newGame(page, { size, difficulty: "Very hard", way: "Timed" });
    await expect(counter(page, "Best time")).toHaveText(time);
    await expect(counter(page, "Fewest moves")).toHaveText(moves);
  }
});

test("a listed solve that is too wide for the board in play opens on 4×4, and ends an earlier warning", async ({
  page,
}) => {
  await openSlide(page);
  await newGame(page, { size: "3x3" });
  await pasteOnPage(page, "1 2 3/4 4 6/7 8 0");
  await expect(notice(page, "The pasted text was not loaded.")).toBeVisible();
  await pasteOnPage(page, "1. 4.12   R3 D");
  await expectBoard(page, "1 2 3 4/5 6 7 8/0 10 11 12/9 13 14 15");
  await expect(notice(page, "The scramble was played on 4×4.")).toBeVisible();
  await expect(notice(page, "The pasted text was not loaded.")).toHaveCount(0);
});

test("our own table adds nothing here, and everything elsewhere", async ({ page, browser, baseURL }) => {
  await openSlide(page);
  await storeRecords(page, wonGames([3000, 4000, 5000]));
  await page.goto("./#/stats");
  const table = await exportTable(page);
  await drop(page, "tilework-results.csv", table);
  await expect(sheet(page)).toContainText("No new results from Tilework.3 are here already.");

  const other = await (await browser.newContext({ baseURL, timezoneId: "Europe/Berlin" })).newPage();
  await openSlide(other);
  await drop(other, "tilework-results.csv", table);
  await add(other, "3 results");
  expect(await exportTable(other)).toBe(table);
  await other.context().close();
});

test("results and a session of version 2 open as they were stored", async ({ page }) => {
  await page.addInitScript((stored) => Object.assign(localStorage, stored), STORED.localStorage);
  await openSlide(page);
  await storeRecords(page, STORED.database);
  await page.goto("./#/stats");
  await select(page, "Session").selectOption("@evening");
  await resultRows(page).last().getByRole("link").click();
  await expect(page.getByText("Solved in 0:04.120.")).toBeVisible();
  await expect(page.getByText("Your comment: =1+1 <i>")).toBeVisible();
});
