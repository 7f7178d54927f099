// No game under way is lost, whatever takes its place.

import { readFile } from "node:fs/promises";
import { december, SLIDE_DAILY, SLIDE_SOLUTION } from "./support/dailies.js";
import { drop } from "./support/drop.js";
import {
  chooseFromMore,
  closeSheet,
  closeTab,
  dither,
  entry,
  expectMoves,
  goTo,
  openShipped,
  openShuffle,
  openUnfinished,
  paintOneMove,
  pauseCover,
  resultRows,
  share,
  stopClock,
  winFirstLevel,
} from "./support/games.js";
import { expect, expectAccessible, expectValidHtml, test } from "./support/index.js";
import { contents, openLevel, press, title } from "./support/paint.js";
import {
  button,
  counter,
  dealSize,
  expectBoard,
  openSheet,
  openSlide,
  pressMoves,
  result,
  select,
  winBoard,
} from "./support/slide.js";

const START = "4 1 2/5 0 3/7 8 6";
const AFTER_RD = "0 1 2/4 5 3/7 8 6";
const OTHER = "8 6 7/2 5 4/3 0 1";

const linkTo = (position) => `./#/slide?p=${position.replaceAll(" ", "+")}`;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function expectInPlay(page, board, moves) {
  await expectBoard(page, board);
  await expectMoves(page, moves);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(pauseCover(page)).toHaveCount(0);
}

test.describe("Slide", () => {
  test("a won game, an untouched one and the one on the board are not unfinished games", async ({ page }) => {
    await openShuffle(page, "3x2");
    await winBoard(page);
    await expect(result(page)).toBeVisible();
    await press(page, "n", "n");
    await dither(page, 3);
    await expect(await openUnfinished(page)).toHaveCount(0);
    await expect(page.getByRole("dialog")).toContainText("No unfinished games.");
  });

  test("a long game outlasts a change of size and a stray move, and the list is newest first", async ({ page }) => {
    await openSlide(page, START);
    await pressMoves(page, "RD");
    await dealSize(page, "6x6");
    const long = await dither(page, 9);
    await dealSize(page, "5x5");
    await dither(page, 1);
    await dealSize(page, "6x6");
    await page.reload();

    const games = await openUnfinished(page);
    const [stray, given] = [entry("5×5, Very hard", 1), entry("3×3, Given position", 2)];
    await expect(games).toHaveText([stray, entry("6×6, Very hard", 9), given]);
    await expect(games.locator(".small-board")).toHaveCount(3);
    await expectAccessible(page);
    await expectValidHtml(page);
    await games.nth(1).click();
    await expectInPlay(page, long, 9);
    await expect(await openUnfinished(page)).toHaveText([stray, given]);
  });

  test("free play keeps its game through a daily that is played and restarted", async ({ page }) => {
    await page.clock.setFixedTime(december(25));
    await openShuffle(page, "6x6");
    const free = await dither(page, 5);
    await chooseFromMore(page, "Daily puzzle");
    await expectBoard(page, SLIDE_DAILY);
    await dither(page, 3);
    await chooseFromMore(page, "Restart");

    await chooseFromMore(page, "Free play");
    await expectInPlay(page, free, 5);
    await button(page, "More").click();
    await expect(button(page, "Free play")).toBeDisabled();
    await closeSheet(page);
    await expect(await openUnfinished(page)).toHaveText([entry("4×4, Daily", 3)]);
  });

  test("the daily is resumed after a shuffle, and is still the first try", async ({ page }) => {
    await page.clock.setFixedTime(december(25));
    await page.goto("./#/slide/daily");
    await expectBoard(page, SLIDE_DAILY);
    await pressMoves(page, SLIDE_SOLUTION.slice(0, 30));
    await button(page, "Shuffle").click();
    await expectMoves(page, 0);
    await chooseFromMore(page, "Daily puzzle");
    await expectMoves(page, 30);
    await pressMoves(page, SLIDE_SOLUTION.slice(30));
    expect(await share(page, "Share result")).not.toContain("Not the first try");
  });

  test("a link resumes its game until that is won, and then starts anew", async ({ page }) => {
    await openSlide(page, START);
    await pressMoves(page, "RD");
    await openSlide(page, OTHER);
    await dither(page, 1);
    await page.goto(linkTo(START));
    await expectInPlay(page, AFTER_RD, 2);
    await winBoard(page);
    await expect(result(page)).toBeVisible();
    await page.goto(linkTo(START));
    await expectInPlay(page, START, 0);
  });

  test("Back never swaps one game of free play for another", async ({ page }) => {
    await openShuffle(page, "3x3");
    await dither(page, 3);
    await goTo(page, "Slide");
    await button(page, "Shuffle").click();
    const board = await dither(page, 5);
    await page.goBack();
    await dither(page, 2);
    await expectInPlay(page, board, 7);
  });

  test("Back and Forward go between free play and challenges, each with its result to beat", async ({ page }) => {
    await openShuffle(page, "5x5");
    const free = await dither(page, 5);
    await page.goto(`${linkTo(START)}&time=5000&moves=6`);
    await expectBoard(page, START);
    await pressMoves(page, "RD");
    await page.goto(`${linkTo(OTHER)}&time=9000&moves=31`);
    await expectBoard(page, OTHER);
    const second = await dither(page, 3);

    await page.goBack();
    await expectInPlay(page, AFTER_RD, 2);
    await expect(page.getByText("To beat: 0:05.000 with 6 moves.")).toBeVisible();
    await page.goBack();
    await expectInPlay(page, free, 5);
    await expect(page.getByText("To beat")).toHaveCount(0);
    await page.goForward();
    await expectInPlay(page, AFTER_RD, 2);
    await page.goForward();
    await expectInPlay(page, second, 3);
    await expect(page.getByText("To beat: 0:09.000 with 31 moves.")).toBeVisible();
  });

  test("a full list drops the shortest game but not the newest, and a link still resumes its own", async ({ page }) => {
    const abandon = async (count) => {
      for (let game = 0; game < count; game++) {
        await dither(page, 3);
        await press(page, "n");
      }
    };
    await openShuffle(page, "3x3");
    await abandon(10);
    await openSlide(page, START);
    await pressMoves(page, "RD");
    await press(page, "n");
    await abandon(9);
    await dither(page, 1);
    await press(page, "n");

    await expect(await openUnfinished(page)).toHaveText([entry("3×3", 1), ...Array(19).fill(entry("Very hard", 3))]);
    await closeSheet(page);
    await page.goto(linkTo(START));
    await expectInPlay(page, AFTER_RD, 2);
  });

  test("a game that is abandoned twice has one result, with all its moves", async ({ page }) => {
    await openShuffle(page, "3x3");
    await dither(page, 2);
    await button(page, "Shuffle").click();
    await button(page, "Take back").click();
    await dither(page, 8);
    await expectMoves(page, 10);
    await button(page, "Shuffle").click();
    await goTo(page, "Stats");
    await expect(resultRows(page)).toHaveText([/^Not finished/]);
    await expect(resultRows(page).getByRole("cell").first()).toHaveText("10");
  });

  test("loading a save of the game in play logs no result", async ({ page }) => {
    await openSlide(page, "1 2/0 3");
    await winBoard(page);
    await openSlide(page, START);
    await pressMoves(page, "RD");
    await chooseFromMore(page, "Positions");
    await button(page, "Save").click();
    await page.getByRole("button", { name: /^Game 1/ }).click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expectBoard(page, AFTER_RD);
    await goTo(page, "Stats");
    await expect(select(page, "Game").locator("option")).toHaveText(["2×2, Given position"]);
  });

  for (const source of ["a save", "a file"]) {
    test(`a won game that is loaded from ${source} can be replayed`, async ({ page }) => {
      await openSlide(page, START);
      await winBoard(page);
      await chooseFromMore(page, "Positions");
      await button(page, "Save").click();
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to file").click()]);
      await closeSheet(page);
      await openSlide(page, OTHER);

      if (source === "a file") {
        await drop(page, "won.txt", await readFile(await download.path(), "utf8"));
      } else {
        await chooseFromMore(page, "Positions");
        await page.getByRole("button", { name: /^Game 1/ }).click();
      }
      await result(page).getByRole("link", { name: "Replay" }).click();
      await expect(page.getByRole("heading", { name: /^Replay: 3×3/ })).toBeVisible();
      await expectBoard(page, START);
    });
  }

  test("every sheet but the menu holds the clock, which goes on when it closes", async ({ page }) => {
    await page.clock.install();
    await openSlide(page, OTHER);
    await dither(page, 1);
    const linger = async (name) => {
      await expect(page.getByRole("dialog", { name })).toBeVisible();
      await page.clock.fastForward("10:00");
      await closeSheet(page);
      await expect(pauseCover(page), name).toHaveCount(0);
    };
    const inMenu = ["Positions", "Pictures", "Best scores", "Play a solution", "Unfinished games"];
    for (const name of ["Help", "Settings", "New game", ...inMenu]) {
      await (inMenu.includes(name) ? chooseFromMore(page, name) : button(page, name).click());
      await linger(name);
      await expect(counter(page, "Time"), name).toHaveText(/^\d:\d\d$/);
    }
    await button(page, "More").click();
    await linger("More");
    await expect(counter(page, "Time")).toHaveText(/^1\d:\d\d$/);
  });

  test("a sheet also holds the clock of a game that Back puts under it", async ({ page }) => {
    await page.clock.install();
    await openSlide(page, START);
    await pressMoves(page, "RD");
    await openSlide(page, OTHER);
    await button(page, "Settings").click();
    await page.goBack();
    await expectBoard(page, AFTER_RD);
    await page.clock.fastForward("10:00");
    await closeSheet(page);
    await expectInPlay(page, AFTER_RD, 2);
    await expect(counter(page, "Time")).toHaveText(/^\d:\d\d$/);
  });

  test("the second half of a double tap resumes nothing", async ({ page }) => {
    await openShuffle(page, "3x3");
    // Enough games that one comes to lie where the item of the menu was.
    for (let game = 0; game < 8; game++) {
      await dither(page, 1);
      await press(page, "n");
    }
    await openSlide(page, OTHER);
    await openSheet(page, "More");
    await button(page, "Unfinished games").hover();
    const { x, y, width, height } = await button(page, "Unfinished games").boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    const browser = await page.context().newCDPSession(page);
    const began = Date.now() / 1000;
    const tap = async (clickCount) => {
      const stamped = { ...point, button: "left", clickCount, timestamp: began + clickCount / 10 };
      for (const type of ["mousePressed", "mouseReleased"])
        await browser.send("Input.dispatchMouseEvent", { type, ...stamped });
    };
    await tap(1);
    await page.waitForFunction(({ x, y }) => document.elementFromPoint(x, y).closest(".unfinished-game"), point);
    await tap(2);
    await closeSheet(page);
    await expectBoard(page, OTHER);
  });
});

test.describe("two tabs", () => {
  const pickBackground = (page) => select(page, "Background").selectOption({ index: 2 });

  for (const [deed, act] of [
    ["makes a move", (page) => dither(page, 1)],
    ["picks a background", pickBackground],
  ]) {
    test(`a closed tab's game is kept when an idle tab ${deed}`, async ({ page, context }) => {
      await openSlide(page);
      const closing = await context.newPage();
      await openShuffle(closing, "6x6");
      const board = await dither(closing, 41);
      await closeTab(closing, page);

      await act(page);
      await page.reload();
      await button(page, "Shuffle").click();
      const games = await openUnfinished(page);
      await games.filter({ hasText: entry("6×6, Very hard", 41) }).click();
      await expectInPlay(page, board, 41);
    });
  }

  test("a tab follows the longer log of its game, and never overwrites it", async ({ page, context }) => {
    await page.clock.install();
    await openShuffle(page, "3x3");
    await stopClock(page);
    await dither(page, 3);
    await page.clock.runFor(250);
    const other = await context.newPage();
    await openSlide(other);
    await expectMoves(other, 3);
    await button(other, "Resume").click();
    const board = await dither(other, 7);
    await closeTab(other, page);
    await page.clock.resume();

    await expectMoves(page, 10);
    await expect(pauseCover(page)).toBeVisible();
    await pickBackground(page);
    await page.reload();
    await expectMoves(page, 10);
    await expectBoard(page, board);
  });

  test("a reload resumes the tab's own game, paused, whichever tab saved last", async ({ page, context }) => {
    await openShuffle(page, "3x3");
    const own = await dither(page, 3);
    await page.goto("about:blank");
    const other = await context.newPage();
    await openShuffle(other, "5x5");
    const others = await dither(other, 5);
    await other.reload();
    await page.goBack();
    await page.reload();

    for (const [tab, board] of [
      [page, own],
      [other, others],
    ]) {
      await expectBoard(tab, board);
      await expect(pauseCover(tab)).toBeVisible();
    }
  });
});

test.describe("Paint", () => {
  test("each level keeps its game, and the list resumes one", async ({ page }) => {
    await openShipped(page, 1);
    await expect(await openUnfinished(page)).toHaveCount(0);
    await expect(page.getByRole("dialog")).toContainText("No unfinished games.");
    await closeSheet(page);
    for (const level of [2, 3]) {
      await openShipped(page, level);
      await paintOneMove(page);
    }
    await openShipped(page, 1);
    await winFirstLevel(page);
    await page.reload();

    const games = await openUnfinished(page);
    await expect(games).toHaveText([entry("Level 3", 1), entry("Level 2", 1)]);
    await expect(games.locator(".paint-board")).toHaveCount(2);
    await expectAccessible(page);
    await expectValidHtml(page);
    await games.last().click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(title(page)).toContainText("Level 2 ");
    await expect(page).toHaveURL(/both-sides$/);
    await expectMoves(page, 1);
    await openShipped(page, 3);
    await expectMoves(page, 1);
  });

  test("New level leaves the Endless game in the list", async ({ page }) => {
    await page.goto("./#/paint/endless");
    await paintOneMove(page);
    const board = await contents(page);
    await button(page, "New level").click();
    await expect.poll(() => contents(page)).not.toEqual(board);
    await paintOneMove(page);

    const games = await openUnfinished(page);
    await expect(games).toHaveText([entry("Endless", 1)]);
    await games.click();
    await expect.poll(() => contents(page)).toEqual(board);
  });

  test("Endless keeps its game through a level that is played and restarted", async ({ page }) => {
    await page.goto("./#/paint/endless");
    await paintOneMove(page);
    const board = await contents(page);
    await openShipped(page, 2);
    await paintOneMove(page);
    await button(page, "Restart").click();
    await button(page, "Endless").click();
    await expect(title(page)).toContainText("Endless");
    await expect.poll(() => contents(page)).toEqual(board);
    await expectMoves(page, 1);
  });

  test("Back returns to a level as it was left, not to an attempt that was restarted", async ({ page }) => {
    await openShipped(page, 1);
    await paintOneMove(page);
    await button(page, "Hint").click();
    await expect(page.locator(".mobile.advised")).toBeVisible();
    await button(page, "Restart").click();
    await openShipped(page, 2);
    await page.goBack();
    await expect(title(page)).toContainText("Level 1 ");
    await expectMoves(page, 0);
  });

  test("a level resumes its game after that has left a full list", async ({ page }) => {
    await openShipped(page, 2);
    await paintOneMove(page);
    await openLevel(page, "1 5 B  0 0 M B 4  0 4 I G");
    for (let game = 0; game < 20; game++) await press(page, "t", "ArrowRight", "ArrowRight", "r");
    await expect(await openUnfinished(page)).toHaveText(Array(20).fill(entry("Shared level", 2)));
    await closeSheet(page);
    await openShipped(page, 2);
    await expectMoves(page, 1);
  });
});
