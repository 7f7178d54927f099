// The page of daily puzzles, and links to a date.

import { december, PAINT_SOLUTION, paintMoves, SLIDE_DAILY, SLIDE_SOLUTION } from "./support/dailies.js";
import { goTo, share } from "./support/games.js";
import { expect, expectAccessible, expectValidHtml, test } from "./support/index.js";
import { presetRecords } from "./support/look.js";
import { cell } from "./support/paint.js";
import { button, expectBoard, openSlide, pressMoves, result } from "./support/slide.js";

const card = (scope, game) => scope.getByRole("region", { name: game, exact: true });
const day = (page, date) => page.getByRole("button", { name: new RegExp(`day,? ${date}`) });

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("it shows today's results and both streaks, and moves on at midnight", async ({ page }) => {
  await page.clock.install({ time: december(25, 23, 30) });
  const days = ["11-29", "11-30", "12-01", "12-24"].map((date) => [`daily.slide.2026-${date}`, "Solved."]);
  await presetRecords(page, Object.fromEntries(days));
  await openSlide(page);
  await goTo(page, "Daily");
  await expect(card(page, "Slide").locator("dd")).toHaveText(["1", "3"]);
  await expectAccessible(page);
  await expectValidHtml(page);
  await card(page, "Slide").getByRole("link", { name: "Play" }).click();
  await expectBoard(page, SLIDE_DAILY);
  await pressMoves(page, SLIDE_SOLUTION);
  await result(page).getByRole("link", { name: "Calendar" }).click();

  await expect(card(page, "Slide")).toContainText("with 57 moves");
  await expect(card(page, "Slide").locator("dd")).toHaveText(["2", "3"]);
  await expect(card(page, "Paint")).toContainText("Not solved yet.");
  await expect(day(page, "25 December")).toHaveAccessibleName(/Slide solved, Paint not solved$/);
  expect(await share(page, "Share result")).toMatch(/\nStreak: 2 days\.\n.*#\/slide\/daily\/2026-12-25$/);
  await expect(day(page, "26 December")).toBeDisabled();
  await expect(button(page, "Next month")).toBeDisabled();

  await expect(page).toHaveTitle("Daily · Tilework");
  await button(page, "Previous month").focus();
  for (const key of ["Tab", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(day(page, "17 December")).toBeFocused();

  await page.clock.fastForward("01:00:00");
  await expect(day(page, "26 December")).toHaveAttribute("aria-current", "date");
  await expect(card(page, "Slide")).toContainText("Not solved yet.");
});

test("a past day is played from the calendar, is marked as late, and mends no streak", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 2, 12));
  const days = ["24", "26"].map((date) => [`daily.paint.2026-12-${date}`, "Solved."]);
  await presetRecords(page, Object.fromEntries(days));
  await page.goto("./#/daily");
  await button(page, "Previous month").click();
  await day(page, "25 December").click();
  await card(page.getByRole("dialog"), "Paint").getByRole("link", { name: "Play" }).click();
  await cell(page, 4, 4).waitFor();
  await paintMoves(page, PAINT_SOLUTION.slice(0, 2));
  await page.reload();
  await paintMoves(page, PAINT_SOLUTION.slice(2));
  expect(await share(page, "Share result")).toMatch(/ Solved late\.\n[^\n]*#\/paint\/daily\/2026-12-25$/);
  await page.goBack();
  await expect(day(page, "25 December")).toHaveAccessibleName(/Slide not solved, Paint solved late$/);
  await expect(card(page, "Paint").locator("dd")).toHaveText(["0", "1"]);
});

test("the card of today's Paint win has one way to the calendar", async ({ page }) => {
  await page.clock.setFixedTime(december(25));
  await page.goto("./#/paint/daily");
  await cell(page, 4, 4).waitFor();
  await paintMoves(page, PAINT_SOLUTION);
  await expect(button(page, "Share result")).toBeVisible();
  await expect(result(page).getByRole("link")).toHaveCount(0);
  await button(page, "Other days").click();
  await expect(card(page, "Paint")).toContainText("Solved in 7 moves");
});

test.describe("in Honolulu", () => {
  test.use({ timezoneId: "Pacific/Honolulu" });

  test("a date opens once it has begun anywhere, and any other leads to the calendar", async ({ page }) => {
    // The 25th begins on Kiritimati at 10:00 UTC of the 24th.
    await page.clock.setFixedTime("2026-12-24T09:59:00Z");
    for (const [route, words] of [
      ["slide/daily/2026-12-25", "The puzzle of 2026-12-25 is not out yet."],
      ["paint/daily/2027-03-04", "The puzzle of 2027-03-04 is not out yet."],
      ["paint/daily/2026-02-30", "That link's date can't be read."],
    ]) {
      await page.goto(`./#/${route}`);
      await expect(page.getByText(words)).toBeVisible();
      await expect(page.getByRole("heading", { name: "Today's puzzles" })).toBeVisible();
    }
    await page.clock.setFixedTime("2026-12-24T10:00:00Z");
    await page.goto("./#/slide/daily/2026-12-25");
    await expectBoard(page, SLIDE_DAILY);
  });
});
