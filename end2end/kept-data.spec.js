// Kept games, marks and solved days, as they are stored today.

import { readFileSync } from "node:fs";
import { december } from "./support/dailies.js";
import { entry, expectMoves, openUnfinished } from "./support/games.js";
import { expect, test } from "./support/index.js";
import { title } from "./support/paint.js";
import { button, expectBoard, openSlide } from "./support/slide.js";

const FIXTURE = JSON.parse(readFileSync(new URL("fixtures/v2/storage.json", import.meta.url), "utf8"));

const status = (page) => page.locator(".status");

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(december(25, 12));
  await page.addInitScript((records) => localStorage.length || Object.assign(localStorage, records), FIXTURE);
});

test("Slide's kept game has its challenge, its puzzle the mark, and the day its result", async ({ page }) => {
  await openSlide(page);
  await expectBoard(page, "5 2 8/4 0 3/6 1 7");
  const games = await openUnfinished(page);
  await expect(games).toHaveText([entry("3×3", 2)]);
  await games.click();
  await expectBoard(page, "0 1 2/4 5 3/7 8 6");
  await expect(status(page)).toContainText("To beat: 0:05.120 with 6 moves.");
  await openSlide(page, "4 1 2/5 0 3/7 8 6");
  await expect(page.locator(".helped")).toBeVisible();

  await page.goto("./#/slide/daily");
  await expect(status(page)).toContainText("Streak: 1 day.");
  await expect(status(page)).toContainText("0:00.601 with 57 moves");
});

test("Paint's kept game resumes, and its late day is in no streak", async ({ page }) => {
  await page.goto("./#/paint/both-sides");
  await expect(title(page)).toContainText("Both sides");
  await expectMoves(page, 1);
  await button(page, "Daily puzzle").click();
  await expect(status(page)).toContainText("Solved in 7 moves, the fewest possible.");
  await expect(status(page)).toContainText("Solved late");
  await page.goto("./#/daily");
  await expect(page.getByRole("region", { name: "Paint" }).locator("dd")).toHaveText(["0", "0"]);
});
