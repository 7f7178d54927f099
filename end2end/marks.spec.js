// Help and practice belong to the puzzle, and a win that sets no best says why.

import { december, PAINT_SOLUTION, paintMoves } from "./support/dailies.js";
import {
  chooseFromMore,
  closeTab,
  dither,
  expectMoves,
  goTo,
  openShipped,
  openShuffle,
  openUnfinished,
  paintOneMove,
  resultRows,
  share,
  stopClock,
  winFirstLevel,
} from "./support/games.js";
import { expect, test } from "./support/index.js";
import { cell, press } from "./support/paint.js";
import {
  button,
  counter,
  expectBoard,
  expectDetails,
  newGame,
  openSlide,
  readBoard,
  result,
  solve,
  winBoard,
} from "./support/slide.js";
import { effort, hinted, playback } from "./support/solver.js";

const START = "4 1 2/5 0 3/7 8 6";
const CHALLENGE = "./#/slide?p=4+1+2/5+0+3/7+8+6&time=3600000&moves=60";
const WORKER = /worker_start/;

const badge = (page) => page.locator(".helped");
const note = (page) => result(page).locator(".outcome-note");
const stars = (page) => result(page).locator(".stars");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function expectHelpedWin(page) {
  await expect(result(page)).toBeVisible();
  await expect(badge(page)).toBeVisible();
  await expect(note(page)).toHaveText("No best: this puzzle had help.");
  await expect(counter(page, "Best time")).toHaveText("–");
  await expect(counter(page, "Fewest moves")).toHaveText("–");
}

/** Shows the solution, with the clock stopped so that it does not play. */
async function peekAtSolution(page) {
  await stopClock(page);
  await chooseFromMore(page, "Solve");
  await expect(playback(page)).toContainText(/0 of \d+/);
}

/** Shuffles until the position is as wanted, which on a 2×2 board is soon. */
async function shuffleUntil(page, isWanted) {
  const shuffle = async () => {
    await press(page, "n");
    return isWanted(await readBoard(page));
  };
  await expect.poll(shuffle, { intervals: [0] }).toBe(true);
}

test.describe("Slide", () => {
  test("a hint's mark outlasts a restart, a shuffle and a take-back", async ({ page }) => {
    await openShuffle(page, "3x2");
    const start = await dither(page, 2);
    await press(page, "r", "h");
    await expect(hinted(page)).toHaveCount(1);
    await press(page, "n");
    await expect(badge(page)).toHaveCount(0);
    await press(page, "z");
    await expectBoard(page, start);
    await winBoard(page);
    await expectHelpedWin(page);
  });

  test("a solution shown in a second tab marks the game in the first", async ({ page, context }) => {
    await page.clock.install();
    await openShuffle(page, "3x2");
    await dither(page, 2);
    await page.reload();
    const other = await context.newPage();
    await openSlide(other);
    await button(other, "Resume").click();
    await peekAtSolution(other);
    await closeTab(other, page);
    await page.clock.resume();

    await button(page, "Resume").click();
    await winBoard(page);
    await expectHelpedWin(page);
  });

  test("reading an abandoned game's review marks its puzzle", async ({ page }) => {
    await openShuffle(page, "3x2");
    const board = await dither(page, 2);
    await button(page, "Shuffle").click();
    await goTo(page, "Stats");
    await page.getByRole("link", { name: /^Not finished/ }).click();
    await expect(page.getByRole("region", { name: "Better moves" })).toContainText("The shortest solution is");
    await goTo(page, "Slide");
    await chooseFromMore(page, "Take back the last game");
    await expectBoard(page, board);
    await winBoard(page);
    await expectHelpedWin(page);
  });

  test("a challenge that is restarted after Solve still stands, and is shared without a result", async ({ page }) => {
    await page.clock.install();
    await page.goto(CHALLENGE);
    await peekAtSolution(page);
    await button(page, "Step forward").click();
    await chooseFromMore(page, "Restart");
    await page.clock.resume();
    await winBoard(page);
    await expect(result(page)).toContainText("You had help, so it still stands.");
    expect(await share(page, "Share")).not.toMatch(/Solved in|time=|moves=/);
  });

  test("a link that is opened again keeps its marks, and sets no personal best", async ({ page }) => {
    await page.goto(CHALLENGE);
    await button(page, "Hint").click();
    await expect(hinted(page)).toHaveCount(1);
    await winBoard(page);
    await page.goto("about:blank");
    await page.goto(CHALLENGE);
    await expectBoard(page, START);
    await winBoard(page);
    await expect(result(page)).toContainText("You had help, so it still stands.");

    await goTo(page, "Stats");
    await expect(resultRows(page)).toHaveText([/helped.*repeated/, /helped/]);
    const bests = page.getByRole("region", { name: "Personal bests" }).locator("tbody td:last-child");
    await expect(bests.first()).toHaveText("–");
  });

  test("a restarted win says why it sets no best, and a first try needs no note", async ({ page }) => {
    await openShuffle(page, "3x2");
    await dither(page, 40);
    const moves = 40 + (await winBoard(page)).length;
    await expect(result(page)).toContainText("New best");
    await expect(result(page)).not.toContainText("No best");

    await press(page, "n");
    await dither(page, 1);
    await press(page, "r");
    await winBoard(page);
    await expect(note(page)).toHaveText("No best: this was not your first try at the puzzle.");
    await expect(counter(page, "Fewest moves")).toHaveText(String(moves));
  });

  test("a win that is left out of the averages says why", async ({ page }) => {
    await openShuffle(page, "3x2");
    await dither(page, 1);
    await press(page, "p", "p");
    await winBoard(page);
    await expectDetails(page, "Not in averages: the clock was stopped.");
    await press(page, "n");
    await dither(page, 1);
    await press(page, "z");
    await winBoard(page);
    await expectDetails(page, "Not in averages: a move was undone.");
  });

  test("a waiting game is listed as helped once its puzzle is", async ({ page }) => {
    await openSlide(page, START);
    await dither(page, 1);
    await press(page, "r", "h");
    await expect(badge(page)).toBeVisible();
    await expect(await openUnfinished(page)).toHaveText([/1 move.*Helped/]);
  });

  test("a win from a given position says why it sets no best", async ({ page }) => {
    await openSlide(page, START);
    await winBoard(page);
    await expect(note(page)).toHaveText("No best: only a fresh shuffle sets one.");
  });

  test("a win in one slide sets no best time", async ({ page }) => {
    await openSlide(page);
    await newGame(page, { size: "2x2", difficulty: "Easy" });
    await shuffleUntil(page, (board) => solve(board).length === 1);
    await winBoard(page);
    await expect(result(page)).toBeVisible();
    await expect(counter(page, "Best time")).toHaveText("–");
    await expect(note(page)).toHaveText("No best time: a win in one slide starts no clock.");
  });

  test("a fresh shuffle is a new puzzle, even if its position had help before", async ({ page }) => {
    await openShuffle(page, "2x2");
    const helped = await dither(page, 2);
    await press(page, "h");
    await expect(badge(page)).toBeVisible();
    await shuffleUntil(page, (board) => board === helped);
    await winBoard(page);
    await expect(result(page)).toContainText("New best");
    await expect(badge(page)).toHaveCount(0);
  });
});

test.describe("Paint", () => {
  test("the daily's mark outlasts visits to other levels", async ({ page }) => {
    await page.clock.setFixedTime(december(25));
    await page.goto("./#/paint/daily");
    await cell(page, 0, 0).waitFor();
    await button(page, "Solution").click();
    await expect(playback(page)).toContainText("0 of 7 moves");
    for (const level of [2, 3]) {
      await openShipped(page, level);
      await paintOneMove(page);
    }
    await button(page, "Daily puzzle").click();
    await cell(page, 4, 4).waitFor();
    await paintMoves(page, PAINT_SOLUTION);
    await expect(result(page)).toContainText("Solved in 7 moves, with help.");
    await expect(stars(page)).toHaveAccessibleName("1 star");
  });

  test("a level's mark outlasts a restart and ends with a win; Undo and Restart cost nothing", async ({ page }) => {
    await openShipped(page, 1);
    await button(page, "Hint").click();
    await expect(page.locator(".mobile.advised")).toBeVisible();
    await press(page, "Escape");
    await paintOneMove(page);
    await button(page, "Restart").click();
    await page.reload();
    await expect(badge(page)).toBeVisible();
    await winFirstLevel(page);
    await expect(result(page)).toContainText("with help");
    await expect(stars(page)).toHaveAccessibleName("1 star");

    await button(page, "Try again").click();
    for (const name of ["Undo", "Restart"]) {
      await paintOneMove(page);
      await button(page, name).click();
      await expectMoves(page, 0);
    }
    await winFirstLevel(page);
    await expect(stars(page)).toHaveAccessibleName("3 stars");
  });
});

for (const [game, open, win, expectUnhelped] of [
  [
    "Slide",
    (page) => openShuffle(page, "3x2"),
    winBoard,
    (page) => expectDetails(page, "New best time and fewest moves!"),
  ],
  [
    "Paint",
    (page) => openShipped(page, 1),
    winFirstLevel,
    (page) => expect(stars(page)).toHaveAccessibleName("3 stars"),
  ],
]) {
  test(`in ${game}, a hint that fails to load marks nothing`, async ({ page, context, problems }) => {
    problems.allow(WORKER);
    await context.route(WORKER, (route) => route.abort());
    await open(page);
    await button(page, "Hint").click();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await win(page);
    await expectUnhelped(page);
  });

  test(`in ${game}, a hint that is cancelled marks nothing`, async ({ page, context }) => {
    await context.route(WORKER, () => {});
    await open(page);
    await button(page, "Hint").click();
    await button(page, "Cancel").click();
    await expect(effort(page)).toHaveCount(0);
    await win(page);
    await expectUnhelped(page);
  });
}
