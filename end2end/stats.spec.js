import { readFileSync } from "node:fs";
import { goTo } from "./support/games.js";
import { blockStorage, expect, expectAccessible, fillStorage, test } from "./support/index.js";
import { storeRecords, wonGames } from "./support/results.js";
import { button, expectBoard, openSlide, pressMoves, result, select } from "./support/slide.js";

const POSITION = "4 1 2/5 0 3/7 8 6";
const SOLUTION = "RDLLUU";
const FIXTURE = JSON.parse(readFileSync(new URL("fixtures/v1/results.json", import.meta.url), "utf8"));

test.use({ timezoneId: "UTC" });

const card = (page, name) => page.getByRole("region", { name, exact: true });
const cells = (page, name, row) =>
  card(page, name)
    .locator("tr", { has: page.getByRole("rowheader", { name: row, exact: true }) })
    .locator("td");
const listed = (page) => card(page, "Results").getByRole("rowheader");

async function win(page, position = POSITION, solution = SOLUTION) {
  await openSlide(page, position);
  await pressMoves(page, solution);
  await expect(result(page)).toBeVisible();
}

async function openWith(page, records) {
  await openSlide(page);
  await storeRecords(page, records);
  await goTo(page, "Stats");
}

test("an abandoned game is not finished until it is taken back and won", async ({ page }) => {
  await page.goto("./#/stats");
  await expect(page.getByText("No results yet.")).toBeVisible();
  await expectAccessible(page);

  await openSlide(page, POSITION);
  await pressMoves(page, "RD");
  // Looking at another page pauses the game, which must not mark it.
  await goTo(page, "Stats");
  await expect(page.getByText("No results yet.")).toBeVisible();
  await goTo(page, "Slide");
  await button(page, "Shuffle").click();
  await goTo(page, "Stats");
  await expect(listed(page)).toHaveText([/^Not finished [\d :-]+$/]);

  await goTo(page, "Slide");
  await button(page, "Take back").click();
  await pressMoves(page, "LLUU");
  await expect(result(page)).toBeVisible();
  await win(page);
  await goTo(page, "Stats");
  await page.reload();
  await expect(select(page, "Game").locator(":checked")).toHaveText("3×3, Given position");
  await expect(listed(page)).toHaveText([/^0:\d\d\.\d{3} [\d :-]+repeated$/, /^0:.*paused$/]);
  await expect(cells(page, "Personal bests", "Slides")).toHaveText(["4", "4"]);
});

test("a loaded game is abandoned only if it was played on", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 320, height: 568 });
  await openSlide(page);
  const saved = `Tilework Slide game, version 1\nMode: Classic\nBoard: ${POSITION}\nMoves: 0R\nClock: 50 ms\n`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), saved);
  for (const playsOn of [false, true]) {
    await page.keyboard.press("ControlOrMeta+V");
    await expectBoard(page, "4 1 2/0 5 3/7 8 6");
    if (playsOn) {
      await page.locator(".pause-cover").click();
      await pressMoves(page, "D");
    }
    await button(page, "Shuffle").click();
  }
  await goTo(page, "Stats");
  await expect(listed(page)).toHaveText([/^Not finished.*paused/]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("averages, charts, the list and the export agree with the games", async ({ page }) => {
  const times = [...Array(20).fill(9000), 2456, 3346, 3266, 7580, 2906];
  await openWith(page, { ...wonGames(times), ...FIXTURE });
  await expect(cells(page, "Personal bests", "Time")).toHaveText(["0:02.906", "0:02.456"]);
  await expect(cells(page, "Averages", "Average of 5")).toHaveText(["0:03.172", "0:03.172"]);
  await expect(cells(page, "Averages", "Average of 12")).toHaveText(["0:07.109", "0:07.109"]);
  await expect(cells(page, "Averages", "Average of 50")).toHaveText(["–", "–"]);
  for (const name of ["Progress", "Spread"]) await card(page, name).getByText("Show as a table").click();
  await expect(cells(page, "Progress", "25")).toHaveText(["0:02.906", "0:07.109", "0:02.456"]);
  await expect(cells(page, "Spread", "0:03 to under 0:04")).toHaveText(["2"]);
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 568 });
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await select(page, "Measure").selectOption("Moves a second");
  await expect(cells(page, "Averages", "Average of 5")).toHaveText(["1.898", "1.898"]);
  await expect(listed(page)).toHaveCount(20);
  await button(page, "Older").click();
  await expect(listed(page)).toHaveCount(5);
  await select(page, "Game").selectOption("3×3, Hard, Relay");
  await expect(listed(page)).toHaveText(["0:01.670 2025-01-01 00:00:00paused, undone"]);

  const download = page.waitForEvent("download");
  await button(page, "Export all as CSV").click();
  const lines = readFileSync(await (await download).path(), "utf8").split("\r\n");
  expect(lines).toHaveLength(28);
  expect(lines[0]).toMatch(/^\uFEFFDate,Size,/);
  expect(lines).toContain(
    `2025-01-01 00:00:00,3x3,Hard,Relay,yes,paused undone,1.670,9,7,5.389,${POSITION} | 1 2/0 3,RDL2U2L`,
  );
  expect(lines[26]).toBe(`2025-01-01 00:24:00,3x3,Easy,Classic,yes,,2.906,6,4,2.064,${POSITION},RDL2U2`);
});

test("a deletion can be taken back, and another tab neither undoes it nor loses a game", async ({ page, context }) => {
  await openWith(page, wonGames([1000, 2000]));
  const other = await context.newPage();
  await other.goto("./#/stats");
  await expect(listed(other)).toHaveCount(2);

  const remove = button(page, "Delete the result of 2025-01-01 00:01:00");
  await remove.click();
  await expect(listed(page)).toHaveText([/^0:01.000/]);
  await button(page, "Take back").click();
  await expect(listed(page)).toHaveText([/^0:02.000/, /^0:01.000/]);
  await remove.click();
  await expect(listed(page)).toHaveCount(1);

  await Promise.all([win(page), win(other, "1 2 3/4 5 6/0 7 8", "LL")]);
  await goTo(other, "Stats");
  await expect(listed(other)).toHaveCount(2);
  await select(other, "Game").selectOption("3×3, Easy");
  await expect(listed(other)).toHaveText([/^0:01.000/]);
});

test("a win that the database never got is stored by the next visit", async ({ page, context }) => {
  // As when the tab closes before the database has answered.
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => ({});
  });
  await win(page);
  await page.close();
  const next = await context.newPage();
  await next.goto("./#/stats");
  await expect.poll(() => next.evaluate(() => Object.keys(localStorage).join())).not.toContain("waiting-result");
  await next.reload();
  await expect(listed(next)).toHaveCount(1);
});

test("damaged summaries are made again, and a damaged result is set aside", async ({ page }) => {
  const records = wonGames([1000, 2000, 3000]);
  const [firstResult, , , secondPage] = Object.values(records);
  firstResult.data.log = "0R.5R";
  secondPage.data = "?";
  await openWith(page, records);
  await expect(page.getByRole("alert")).toContainText("set aside");
  await expect(listed(page)).toHaveText([/^0:03.000/, /^0:02.000/]);
});

for (const [name, spoil] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
  test(`with storage ${name}, results last for the visit`, async ({ page }) => {
    await spoil(page);
    await win(page);
    await expect(page.getByRole("alert")).toHaveCount(1);
    await button(page, "Dismiss").click();
    await result(page).getByRole("link", { name: "Replay" }).click();
    await expect(page.getByRole("heading", { name: "Replay: 3×3, Given position" })).toBeVisible();
    await goTo(page, "Stats");
    await page.getByRole("button", { name: /^Delete/ }).click();
    await expect(page.getByText("No results yet.")).toBeVisible();
    await button(page, "Take back").click();
    await expect(listed(page)).toHaveCount(1);
  });
}
