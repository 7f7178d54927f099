// The course, hints by the method, the review by stages, and drills.

import { exportBackup, recordsOf } from "./support/backup.js";
import { choose, storedKeys } from "./support/data.js";
import { chooseFromMore, expectMoves, goTo } from "./support/games.js";
import { expect, expectAccessible, expectValidHtml, test } from "./support/index.js";
import { bring, byRows } from "./support/method.js";
import {
  button,
  counter,
  expectBoard,
  openSlide,
  pressMoves,
  readBoard,
  result,
  select,
  tile,
} from "./support/slide.js";
import { hint, hinted } from "./support/solver.js";

const POSITION = "13 5 4 10/9 12 8 14/2 3 7 1/0 15 6 11";

const card = (page, name) => page.getByRole("region", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name });
const aim = (page) => page.locator(".prompt.aim");
const successes = (page, count) => page.getByRole("img", { name: `${count} of 3 boards solved unaided` });
const target = (page) =>
  page
    .locator(".target-mark")
    .evaluate((mark) => ["--row", "--col"].map((name) => Number(mark.style.getPropertyValue(name))));

async function openLesson(page, name) {
  await page.goto(`./#/learn/${name}`);
  await choose(page, "Your turn");
  await aim(page).waitFor();
}

/** Reaches the goal of the lesson's board by the test's own search. */
async function passBoard(page, number) {
  await aim(page).waitFor();
  const position = await readBoard(page);
  if (number === 1) {
    const [row, col] = await target(page);
    await pressMoves(page, bring(position, [[0, row * 3 + col]], []).moves);
  } else {
    const steps = { 2: 1, 3: 2, 4: 3, 5: 3 }[number];
    await pressMoves(page, byRows(position).slice(0, steps).join(""));
  }
  await result(page).waitFor();
}

test("a newcomer is invited, completes the course unaided, and then gets hints by the method", async ({ page }) => {
  test.slow();
  await openSlide(page);
  await link(page, "Learn how").click();
  await link(page, "Start").click();
  for (let number = 1; number <= 8; number++) {
    await expect(page.getByRole("heading", { name: new RegExp(`^${number}\\. `) })).toBeVisible();
    await choose(page, "Your turn");
    // A route of the search's own may look like wandering, and so cost a board.
    for (await passBoard(page, number); await button(page, "Next board").isVisible(); await passBoard(page, number)) {
      await choose(page, "Next board");
    }
    await expect(successes(page, 3)).toBeVisible();
    await choose(page, number < 8 ? "Next lesson" : "All lessons");
  }
  await page.reload();
  await expect(page.getByText("You have finished the course.")).toBeVisible();
  await expect(successes(page, 3)).toHaveCount(8);
  await expectAccessible(page);
  expect([await storedKeys(page, "result/"), await storedKeys(page, "best.")]).toEqual([[], []]);

  await openSlide(page, POSITION);
  await choose(page, "Hint");
  await expect(hint(page)).toContainText("Bring 1 to the dashed square");
  await choose(page, "Settings");
  const lessons = recordsOf((await exportBackup(page)).text).filter(({ key }) => key.startsWith("lesson."));
  expect(lessons.map(({ record }) => record.data)).toEqual(Array(8).fill(3));
});

test("a demonstration loops, and stands still for somebody who wants no motion", async ({ page }) => {
  await page.goto("./#/learn/gap");
  const place = page.locator(".demonstration-controls .hint-text");
  for (const text of ["Move 3 of 3", "Move 0 of 3"]) await expect(place).toHaveText(text);
  await choose(page, "Pause the demonstration");
  await expectAccessible(page);
  await expectValidHtml(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await expect(button(page, "Play the demonstration")).toBeVisible();
});

test("a wanderer is nudged, then shown a move, then the way, and that board does not count", async ({ page }) => {
  await openLesson(page, "go-round");
  await expect(aim(page)).toContainText(
    "Bring 2 next to 1. 2 is at row 3, column 2. The dashed square is at row 1, column 2.",
  );
  await expect(page.locator(".taught")).toHaveText(["2"]);
  await expect(page.locator(".locked")).toHaveText(["1"]);
  await expect(page.locator(".dimmed")).toHaveCount(13);
  await tile(page, 1).click();
  await expect(page.getByText("1 is finished, so it stays.")).toBeVisible();
  await expectAccessible(page);
  await expectValidHtml(page);

  await pressMoves(page, "LR".repeat(5));
  await expect(page.getByText("Without moving 2")).toBeVisible();
  await expect(hinted(page)).toHaveCount(0);
  await expect(button(page, "Show me")).toBeDisabled();
  await pressMoves(page, "LR".repeat(4));
  const position = await readBoard(page);
  await page.reload();
  await expectBoard(page, position);
  await expect(hinted(page)).toHaveCount(1);
  await tile(page, 1).click();
  await choose(page, "Show me");
  await expect(result(page)).toContainText("without being shown a move");
  await expect(page.getByText("1 is finished")).toHaveCount(0);
  await expect(successes(page, 0)).toBeVisible();
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test("a board is passed by touch, with its words in sight", async ({ page }) => {
    await openLesson(page, "last-two");
    await choose(page, "Hint");
    await expect(page.getByText("The next hint shows the move")).toBeInViewport({ ratio: 1 });
    await choose(page, "Hint");
    await expect(page.locator(".status .prompt", { hasText: "Slide" })).toBeInViewport({ ratio: 1 });
    while (await hinted(page).count()) {
      const before = await readBoard(page);
      await hinted(page).tap();
      await expect.poll(() => readBoard(page)).not.toBe(before);
    }
    await expect(page.locator(".locked")).toHaveCount(4);
    await expect(button(page, "Next board")).toBeInViewport({ ratio: 1 });
  });
});

test("a hint names the aim, then the move, and carries on from a finished fringe", async ({ page }) => {
  await openSlide(page, "1 2 3 4/5 15 0 8/9 7 12 6/13 14 11 10");
  await choose(page, "Hint", "Hint row by row instead");
  await expect(hint(page)).toContainText("Bring 6 to the dashed square");
  await expect(page.locator(".taught")).toHaveText(["6"]);
  expect([await target(page), await hinted(page).count()]).toEqual([[1, 1], 0]);
  await choose(page, "Hint");
  await expect(hinted(page)).toHaveCount(1);
  await expectAccessible(page);
  await choose(page, "Show the shortest way instead");
  await expect(hint(page)).toContainText(/Shortest: \d+ moves/);
  await expect(page.locator(".target-mark")).toHaveCount(0);
});

test("Teach me waits for the player, follows them, and does not measure itself against the shortest", async ({
  page,
}) => {
  await page.clock.install();
  await openSlide(page, "8 6 7/2 5 4/3 0 1");
  await chooseFromMore(page, "Teach me");
  await expect(card(page, "Teach me")).toContainText("Bring 1 to the dashed square");
  await page.clock.runFor(10_000);
  await expectMoves(page, 0);
  await pressMoves(page, byRows(await readBoard(page))[0]);
  await expect(card(page, "Teach me")).toContainText(/[Pp]ark 2|3 could get shut in|Leave 2|Slide 2/);
  await select(page, "Playback speed").selectOption("Racing");
  await choose(page, "Play solution");
  await result(page).waitFor();
  await choose(page, "Details");
  await expect(page.getByRole("dialog")).toContainText("Solved in");
  await expect(page.getByRole("dialog")).not.toContainText("shortest");
});

test("the review sets each row beside its fewest moves, and leads to another try and to a drill", async ({ page }) => {
  const steps = byRows(POSITION);
  const stages = [steps.slice(0, 3), steps.slice(3, 6), steps.slice(6)].map((parts) => parts.join(""));
  const home = (...tiles) => tiles.map((number) => [number, number - 1]);
  const best = bring(POSITION, home(1, 2, 3, 4), []).moves;
  await openSlide(page, POSITION);
  await pressMoves(page, "LR".repeat(20) + stages.join(""));
  await link(result(page), "Replay").click();
  await expect(card(page, "Stages")).toContainText("This solve went by rows.");
  const rows = card(page, "Stages").locator("tbody tr");
  await expect(rows).toHaveText([
    `Row 1${40 + stages[0].length}${best.length}`,
    new RegExp(`^Row 2${stages[1].length}\\d+$`),
    new RegExp(`^Last two rows${stages[2].length}\\d+$`),
  ]);
  await expect(page.getByText("led away from the goal")).toHaveCount(0);
  const loss = card(page, "Where the moves went").getByRole("group").first();
  await expect(loss).toContainText(`Row 1: ${40 + stages[0].length - best.length} moves to save`);
  await expectAccessible(page);
  await expectValidHtml(page);
  await choose(page, "Judge every move");
  await expect(card(page, "Better moves")).toContainText("led away from the goal");

  await link(loss, "Try from here").click();
  await expectBoard(page, POSITION);
  await expect(counter(page, "Fewest")).toHaveText(String(best.length));
  await pressMoves(page, best);
  await expect(result(page)).toContainText("Perfect!");

  await choose(page, "Review");
  await link(page, "Drill: The last two of a row").click();
  await aim(page).waitFor();
  const locked = (await page.locator(".locked").allTextContents()).map(Number);
  const { moves } = bring(await readBoard(page), home(locked.length + 1, locked.length + 2), locked);
  await expect(counter(page, "Fewest")).toHaveText(String(moves.length));
  await pressMoves(page, moves);
  await choose(page, "Next board");
  await expectMoves(page, 0);
  await expectAccessible(page);
  await goTo(page, "Stats");
  expect(await storedKeys(page, "result/")).toHaveLength(1);
});

test("on a large board the review claims no proof that it lacks", async ({ page }) => {
  const position = "17 1 20 9 16/2 22 19 14 5/15 21 0 3 24/23 18 13 12 7/10 8 6 4 11";
  await openSlide(page, position);
  await pressMoves(page, byRows(position).join(""));
  await link(result(page), "Replay").click();
  await expect(card(page, "Where the moves went").getByRole("group")).toHaveCount(3);
  await expect(card(page, "Stages").locator("tbody tr").first()).toHaveText(/^Row 1\d+can be done in \d+$/);
});

test("a damaged link to a stage says so", async ({ page }) => {
  await page.goto("./#/learn/try?p=1+2+3/4+0+6/7+5+8&rows=9&columns=0&stage=row");
  await expect(page.getByRole("alert")).toContainText("“stage”");
});

test("a tap on a lesson's demonstration begins the learner's turn", async ({ page }) => {
  await page.goto("./#/learn/gap");
  await page.locator(".demonstration .board-frame").click();
  await expect(aim(page)).toBeVisible();
});
