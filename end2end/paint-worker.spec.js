// What the worker does for Paint: hints, solutions, Endless mode and the daily puzzle.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/index.js";
import { cell, clickCells, contents, expectCell, openLevel, press, title, winWithSolution } from "./support/paint.js";
import { button, counter, result, select } from "./support/slide.js";

/** It takes three moves to the right, and has no dot to spare. */
const TIGHT = "2 4 B  0 0 M B 3  0 3 I G";

/** What the first release dealt on each date, without the empty cells. */
const DAILIES = JSON.parse(readFileSync(new URL("fixtures/v1/paint-dailies.json", import.meta.url), "utf8"));

const WORKER = /worker_start/;

const status = (page) => page.locator(".status");

test("a hint says how far to undo, then which tile, then the move, and the win counts as helped", async ({ page }) => {
  await openLevel(page, TIGHT);
  await press(page, "t", "ArrowRight", "ArrowDown", "ArrowRight");
  await expect(result(page)).toContainText("No moves left");
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("It can't be won from here. Undo 2 moves.");
  await button(page, "Undo").click();
  await expect(status(page)).toHaveText("It can't be won from here. Undo 1 move.");
  await button(page, "Undo").click();
  await expect(status(page)).toHaveText("Use the blue tile in row 1, column 2. Show the move");
  await expect(page.locator(".advised")).toHaveId("cell-0-1");
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("Move right with the blue tile in row 1, column 2.");
  await expectAccessible(page);
  await page.locator(".target.advised").click();
  await expectCell(page, 0, 2, "blue tile, 1 dot");
  await expect(page.locator(".advised")).toHaveCount(0);

  await page.reload();
  await clickCells(page, [0, 2], [0, 3]);
  await expect(result(page)).toContainText("Solved in 3 moves, with help.");
  await expect(result(page).locator(".stars")).toHaveAccessibleName("1 star");
});

test("the solver says that a level is unsolvable only when asked", async ({ page }) => {
  await openLevel(page, "1 4 B  0 0 M B 2  0 3 I G");
  await expect(status(page)).toContainText("Paint every tile the colour of the border.");
  await press(page, "h");
  await expect(status(page)).toHaveText("This level has no solution.");
});

test("the solution backs out of a dead end, steps both ways, gives way and plays by itself", async ({ page }) => {
  await openLevel(page, TIGHT);
  const solution = page.getByRole("region", { name: "Solution" });
  await clickCells(page, [0, 0], [1, 0]);
  await button(page, "Solution").click();
  await expect(solution).toContainText("Undo 1 move.");
  for (const [step, done] of [
    ["Step forward", 0],
    ["Step forward", 1],
    ["Step forward", 2],
    ["Step back", 1],
  ]) {
    await button(page, step).click();
    await expect(solution).toContainText(`Shortest solution: ${done} of 3 moves`);
    await expect(counter(page, "Moves")).toHaveText(String(done));
  }
  await expectAccessible(page);
  await clickCells(page, [1, 1]);
  await expect(solution).toBeHidden();

  await press(page, "z", "o");
  await button(page, "Play solution").click();
  await expect(result(page)).toContainText("Solved in 3 moves, with help.");
});

test("a search can be cancelled, and a worker that fails to load is reported and tried again", async ({
  page,
  context,
  problems,
}) => {
  problems.allow(WORKER);
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await context.route(WORKER, async (route) => {
    await held;
    await route.abort();
  });
  await page.goto("./#/paint");
  await button(page, "Hint").click();
  await button(page, "Cancel").click();
  await expect(status(page)).not.toContainText("Thinking");
  await button(page, "Endless").click();
  await expect(page.getByText("Mixing the paint…")).toBeVisible();
  await expectAccessible(page);
  release();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");

  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(cell(page, 3, 3)).toBeVisible();
});

test("Endless makes levels to order, keeps the one in play, and follows a win with another", async ({ page }) => {
  await page.goto("./#/paint/endless");
  await select(page, "Size").selectOption("3×3");
  await button(page, "Pieces").click();
  for (const kind of await page.getByRole("dialog").getByRole("checkbox").all()) await kind.uncheck();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "New level" }).click();
  const level = await contents(page);
  expect(level).toHaveLength(9);
  expect(level.join()).not.toMatch(/wall|over|painter|ice|spare/);
  await expectAccessible(page);

  await page.reload();
  expect(await contents(page)).toEqual(level);
  await winWithSolution(page);
  await button(page, "Next level").click();
  expect(await contents(page)).not.toEqual(level);
  await expect(counter(page, "Moves")).toHaveText("0");
});

for (const [date, { board, par, cells }] of Object.entries(DAILIES)) {
  test(`the daily puzzle of ${date} is the one that the first release dealt`, async ({ page }) => {
    await page.clock.setFixedTime(`${date}T12:00:00`);
    await page.goto("./#/paint/daily");
    const level = await contents(page);
    expect(level).toHaveLength(25);
    expect(level.filter((label) => !label.endsWith(": empty"))).toEqual(cells);
    await expect(page.getByRole("grid")).toHaveAccessibleName(board);
    await expect(counter(page, "Par")).toHaveText(String(par));
  });
}

test("the daily puzzle follows the date, with a streak and a result to share", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const openOn = async (date) => {
    await page.clock.setFixedTime(`${date}T12:00:00`);
    await page.goto("about:blank");
    await page.goto("./#/paint/daily");
    return contents(page);
  };
  const level = await openOn("2027-02-28");
  await expect(title(page)).toHaveText("Daily puzzle 2027-02-28");
  await winWithSolution(page);

  expect(await openOn("2027-03-01")).not.toEqual(level);
  await winWithSolution(page);
  await expect(result(page)).toContainText("Streak: 2 days.");
  await button(page, "Share result").click();
  await expect(page.getByText("Result copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Tilework daily Paint 2027-03-01\n⭐ Solved in \d+ moves, with help\.\nStreak: 2 days\.\n.*#\/paint\/daily\/2027-03-01$/,
  );
});
