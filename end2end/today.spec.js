// The daily puzzles as the date changes under an open tab.

import { december, PAINT_SOLUTION, paintMoves, SLIDE_DAILY, SLIDE_SOLUTION } from "./support/dailies.js";
import { chooseFromMore, dither, expectMode, expectMoves, openShipped, share } from "./support/games.js";
import { expect, expectAccessible, test } from "./support/index.js";
import { cell, winWithSolution } from "./support/paint.js";
import {
  button,
  counter,
  expectBoard,
  expectKind,
  newGame,
  openSlide,
  pressMoves,
  result,
  winBoard,
} from "./support/slide.js";

const LATE = "Solved late, so it does not count toward the streak.";
const TOO_LATE = "It no longer counts toward the streak.";

const GAMES = {
  Slide: {
    waitForBoard: (page) => page.locator("#app .board").waitFor(),
    pressDaily: (page) => chooseFromMore(page, "Daily puzzle"),
    play: (page, from, to) => pressMoves(page, SLIDE_SOLUTION.slice(from, to)),
    resume: (page) => button(page, "Resume").click(),
    leaveCard: (page) => button(page, "Play again").click(),
    async winAnotherWay(page) {
      await dither(page, 2);
      await pressMoves(page, SLIDE_SOLUTION);
    },
  },
  Paint: {
    waitForBoard: (page) => cell(page, 4, 4).waitFor(),
    pressDaily: (page) => button(page, "Daily puzzle").click(),
    play: (page, from, to) => paintMoves(page, PAINT_SOLUTION.slice(from, to)),
    resume: () => {},
    leaveCard: (page) => openShipped(page, 1),
    async winAnotherWay(page) {
      await button(page, "Restart").click();
      await winWithSolution(page);
    },
  },
};

const status = (page) => page.locator(".status");
const offer = (page) => button(page, "Play today's puzzle");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Stores a record in its first version, unless the app has stored one there. */
const seed = (page, key, data) =>
  page.addInitScript(
    ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    [`tilework.${key}`, JSON.stringify({ version: 1, data })],
  );

/** Sets the date, and lets the minute pass within which the app reads it. */
async function waitUntil(page, time) {
  await page.clock.setSystemTime(time);
  await page.clock.fastForward("01:00");
}

for (const [name, game] of Object.entries(GAMES)) {
  test.describe(name, () => {
    // The puzzle of the 25th is open late on its day, and that of the 24th was solved.
    test.beforeEach(async ({ page }) => {
      await page.clock.install({ time: december(25, 23, 30) });
      await seed(page, `daily.${name.toLowerCase()}.2026-12-24`, "Solved.");
      await page.goto(`./#/${name.toLowerCase()}/daily`);
      await game.waitForBoard(page);
      await expect(status(page)).toContainText("Daily 2026-12-25. Streak: 1 day.");
    });

    test("a tab left open overnight keeps its game and offers the new daily", async ({ page }) => {
      await game.play(page, 0, 1);
      await expect(offer(page)).toHaveCount(0);
      await waitUntil(page, december(26, 8));
      await expect(offer(page)).toBeVisible();
      await expect(status(page)).toContainText(`Daily 2026-12-25. ${TOO_LATE}`);
      await expectMoves(page, 1);
      await expectAccessible(page);

      await offer(page).click();
      await expect(status(page)).toContainText("Daily 2026-12-26.");
      await game.waitForBoard(page);
      await expectMoves(page, 0);
      await expect(offer(page)).toHaveCount(0);
    });

    test("the Daily button leads to today's puzzle straight after midnight", async ({ page }) => {
      await game.play(page, 0, 1);
      await page.clock.setSystemTime(december(26, 0, 1));
      await game.pressDaily(page);
      await expect(status(page)).toContainText("Daily 2026-12-26.");
    });

    test("a daily begun on its day and won before four in the morning is on time", async ({ page }) => {
      await game.play(page, 0, 1);
      await waitUntil(page, december(26, 3, 55));
      await game.play(page, 1);
      await expect(result(page)).toContainText("Streak: 2 days.");
      await expect(result(page)).not.toContainText(LATE);
      await offer(page).click();
      await expect(status(page)).toContainText("Daily 2026-12-26. Streak: 2 days.");
    });

    for (const [when, movesOnTheDay, time] of [
      ["won at four in the morning", 1, december(26, 4)],
      ["begun after midnight", 0, december(26, 0, 1)],
    ]) {
      test(`a daily ${when} is late`, async ({ page }) => {
        await game.play(page, 0, movesOnTheDay);
        await page.clock.setSystemTime(time);
        await game.play(page, movesOnTheDay);
        await expect(result(page)).toContainText(LATE);
        await expect(result(page)).not.toContainText("Streak");
      });
    }

    test("a week-old daily outlasts a reload, and neither shows nor shares the lapsed streak", async ({ page }) => {
      await game.play(page, 0, 1);
      await page.clock.setSystemTime(new Date(2027, 0, 1, 12));
      await page.reload();
      await game.waitForBoard(page);
      await expect(status(page)).toContainText(`Daily 2026-12-25. ${TOO_LATE}`);
      await expectMoves(page, 1);
      await game.resume(page);
      await game.play(page, 1);
      expect(await share(page, "Share result")).not.toContain("Streak:");
    });

    test("today's first result stands, and can be seen and shared without solving again", async ({ page }) => {
      await game.play(page, 0);
      const shared = await share(page, "Share result");
      const stands = `Today's result stands: ${shared.split("\n")[1]}`;
      await game.leaveCard(page);
      await game.pressDaily(page);
      await game.waitForBoard(page);
      await expect(status(page)).toContainText(stands);
      expect(await share(page, "Share result")).toBe(shared);

      await game.winAnotherWay(page);
      await expect(result(page)).toContainText(stands);
      expect(await share(page, "Share result")).toBe(shared);
    });
  });
}

test("Slide's daily shows its own difficulty and mode, and no shuffle's bests", async ({ page }) => {
  const category = { size: "4x4", difficulty: "very-hard", mode: "classic" };
  await seed(page, "best.4x4.very-hard.classic", { category, time: 50_120, moves: 96 });
  await page.clock.setFixedTime(december(25));
  await openSlide(page);
  await expect(counter(page, "Fewest moves")).toHaveText("96");
  await newGame(page, { difficulty: "Easy", mode: "Blindfold" });
  await winBoard(page);
  await expect(result(page)).toContainText("New best");

  await chooseFromMore(page, "Daily puzzle");
  await expectBoard(page, SLIDE_DAILY);
  await expectKind(page, "4×4 · Very hard");
  await expect(counter(page, "Best time")).toHaveText("–");
  await expect(counter(page, "Fewest moves")).toHaveText("–");
  await expectMode(page, "Classic");
  await button(page, "Shuffle").click();
  await expect(counter(page, "Fewest moves")).toHaveText("96");
});

test("a relay from a link shows its mode", async ({ page }) => {
  await page.goto("./#/slide?p=4+1+2/5+0+3/7+8+6&mode=relay&then=1+2/0+3");
  await expectBoard(page, "4 1 2/5 0 3/7 8 6");
  await expectMode(page, "Relay");
});
