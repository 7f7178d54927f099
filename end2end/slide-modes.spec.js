import { SLIDE_DAILY, SLIDE_SOLUTION } from "./support/dailies.js";
import { chooseFromMore } from "./support/games.js";
import { expect, test } from "./support/index.js";
import {
  button,
  counter,
  expectBoard,
  expectKind,
  newGame,
  openSlide,
  pressMoves,
  readBoard,
  result,
  SOLVED_4X4,
  select,
  solve,
  tile,
  winBoard,
} from "./support/slide.js";

async function play(page, size, mode) {
  await openSlide(page);
  await newGame(page, { size, mode });
  await expect(page.locator(".prompt")).toContainText(mode);
}

for (const [mode, size] of [
  ["Marathon of 3", "2x2"],
  ["Relay", "4x2"],
]) {
  test(`${mode} counts three boards as one game, through a reload`, async ({ page }) => {
    await play(page, size, mode);
    let moves = await winBoard(page);
    await page.reload();
    await button(page, "Resume").click();
    await expect(page.getByText(`${mode}. Board 2 of 3`)).toBeVisible();
    moves += await winBoard(page);
    await expect(result(page)).toHaveCount(0);
    moves += await winBoard(page);
    await expect(result(page)).toContainText(`with ${moves.length} moves`);
    await expectKind(page, `${size.replace("x", "×")} · Very hard · ${mode}`);
  });
}

test("blindfold blanks the tiles at the first move, for screen readers too", async ({ page }) => {
  await play(page, "3x3", "Blindfold");
  const moves = solve(await readBoard(page));
  await pressMoves(page, moves[0]);
  await expect(tile(page, 1)).toHaveCSS("color", "rgba(0, 0, 0, 0)");
  await expect(button(page, "1")).toHaveCount(0);
  await expect(page.getByRole("listitem")).toHaveCount(0);
  await expect(page.locator("p[role=status]:not(.loading)")).toHaveText(/^Moved/);
  await pressMoves(page, moves.slice(1));
  await expect(result(page)).toBeVisible();
});

test("fewest moves has no clock, undo is free, and the result is judged", async ({ page }) => {
  await play(page, "3x3", "Fewest moves");
  await pressMoves(page, solve(await readBoard(page))[0]);
  await button(page, "Undo").click();
  await expect(counter(page, "Moves")).toHaveText("0");
  const { length } = await winBoard(page);
  await expect(counter(page, "Time")).toHaveText("–");
  await expect(counter(page, "Fewest moves")).toHaveText(`${length}`);
  await expect(result(page)).toContainText(`the shortest is ${length}`);
});

test("the daily puzzle follows the date, extends the streak and is shared as text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2026, 11, 25, 23, 30));
  await page.addInitScript(() =>
    localStorage.setItem("tilework.daily.slide.2026-12-24", '{"version":1,"data":"Solved."}'),
  );
  await page.goto("./#/slide/daily");
  await expectBoard(page, SLIDE_DAILY);
  await expect(page.getByText("Streak: 1 day.")).toBeVisible();
  await pressMoves(page, SLIDE_SOLUTION);
  await expect(result(page)).toContainText("Streak: 2 days.");
  await button(page, "Share result").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/daily Slide 2026-12-25\nSolved in .*\nStreak: 2 days.\nhttp.*#\/slide\/daily\/2026-12-25$/);
});

test("tiles take colours by fringe, and sound is on until it is turned off", async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await openSlide(page);
  await pressMoves(page, "R");
  expect(await page.evaluate(() => window.tones)).toBe(1);
  await button(page, "Settings").click();
  await select(page, "Tile colours").selectOption("By fringe");
  await page.getByLabel("Sound").uncheck();
  await page.keyboard.press("Escape");
  await pressMoves(page, "L");
  await expectBoard(page, SOLVED_4X4);
  expect(await page.evaluate(() => window.tones)).toBe(1);
  const colours = await page
    .locator(".puzzlepiece")
    .evaluateAll((all) => all.map((piece) => getComputedStyle(piece).backgroundColor));
  expect(colours.map((colour) => [...new Set(colours)].indexOf(colour))).toEqual([
    0, 0, 0, 0, 1, 2, 2, 2, 1, 3, 4, 4, 1, 3, 5,
  ]);
});

test("a daily puzzle that was tried and restarted says so in its result", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25));
  await page.goto("./#/slide/daily");
  await expectBoard(page, SLIDE_DAILY);
  await pressMoves(page, SLIDE_SOLUTION[0]);
  await chooseFromMore(page, "Restart");
  await expectBoard(page, SLIDE_DAILY);
  await pressMoves(page, SLIDE_SOLUTION);
  await expect(result(page)).toBeVisible();
  await button(page, "Play again").click();
  await page.goto("./#/slide/daily");
  await expect(page.locator(".status")).toContainText("Not the first try.");
});
