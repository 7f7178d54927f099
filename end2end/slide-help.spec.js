// Hints, solutions and par.

import { chooseFromMore } from "./support/games.js";
import { expect, expectAccessible, test } from "./support/index.js";
import { byRows } from "./support/method.js";
import {
  button,
  counter,
  dealSize,
  expectBoard,
  expectDetails,
  newGame,
  openSheet,
  openSlide,
  pressMoves,
  readBoard,
  result,
  SOLVED_3X3,
  select,
  solve,
  winBoard,
} from "./support/slide.js";
import { effort, hint, hinted, NEEDS_45, NEEDS_80, playback } from "./support/solver.js";

const NEEDS_6 = "4 1 2/5 0 3/7 8 6";

/** From here on, only the test moves the page's clock. */
async function holdClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
}

test("hints lead to the goal by a shortest way, and the worker loads for the first", async ({ page }) => {
  await openSlide(page, NEEDS_45);
  expect(page.workers()).toEqual([]);
  await button(page, "Hint").click();
  await expect(hint(page)).toHaveText(/^Helped Slide \d+ \w+\. Shortest: 45 moves\.$/);
  await expect(page.getByRole("status").filter({ hasText: "Shortest: 45 moves." })).toHaveCount(1);
  await expectAccessible(page);
  for (let left = 45; left > 0; left--) {
    await page.keyboard.press("h");
    await expect(hint(page)).toContainText(`Slide ${await hinted(page).textContent()} `);
    await expect(hint(page)).toContainText(`Shortest: ${left} move`);
    const [, way] = (await hint(page).textContent()).match(/Slide \d+ (\w+)/);
    await expect(hinted(page)).toHaveClass(new RegExp(`toward-${way}`));
    await hinted(page).dispatchEvent("click");
    await expect(hinted(page)).toHaveCount(0);
  }
  await expectDetails(page, "You took 45 moves; the shortest is 45.");
});

test("a helped game is marked for good and sets no best; a pause hides the hint", async ({ page }) => {
  await openSlide(page);
  await button(page, "Hint").click();
  await expect(page.getByText("The tiles are in order. Press Shuffle first.")).toBeVisible();
  await dealSize(page, "2x3");
  await page.keyboard.press("h");
  await expect(hinted(page)).toHaveCount(1);
  await button(page, "Pause").click();
  await expect(hint(page)).toHaveCount(0);
  await expect(button(page, "Hint")).toBeDisabled();
  await page.reload();
  await expect(page.getByText("Helped", { exact: true })).toBeVisible();
  await winBoard(page);
  await expect(result(page)).toContainText("Helped");
  await expect(counter(page, "Fewest moves")).toHaveText("–");
});

test("a hint for a board that has changed is never shown", async ({ page }) => {
  const asked = page.waitForRequest("**/worker_bg.wasm");
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  await page.route("**/worker_bg.wasm", (route) => gate.then(() => route.continue()));
  await openSlide(page, NEEDS_6);
  await page.keyboard.press("h");
  await asked;
  await expect(effort(page)).toContainText("Thinking…");
  await pressMoves(page, "L");
  await expect(page.locator(".status")).toHaveText("");
  await page.evaluate(() => {
    window.said = [];
    const status = document.querySelector(".status");
    const observer = new MutationObserver(() => window.said.push(status.textContent));
    observer.observe(status, { childList: true, subtree: true, characterData: true });
  });
  await page.keyboard.press("h");
  release();
  const length = solve(await readBoard(page)).length;
  await expect(hint(page)).toContainText(`Shortest: ${length} moves.`);
  expect((await page.evaluate(() => window.said)).join()).not.toContain("6 moves");
});

test("a solution plays, pauses, steps, is copied, and gives way to the player", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await holdClock(page);
  await openSlide(page, NEEDS_6);
  await chooseFromMore(page, "Solve");
  await expect(playback(page)).toContainText("Shortest solution 0 of 6");
  await page.clock.runFor(260);
  await expectBoard(page, "4 1 2/0 5 3/7 8 6");
  await button(page, "Pause solution").click();
  await page.clock.runFor(2_000);
  await button(page, "Step forward").click();
  await expectBoard(page, "0 1 2/4 5 3/7 8 6");
  await button(page, "Step back").click();
  await expectBoard(page, "4 1 2/0 5 3/7 8 6");
  await button(page, "Copy solution").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("RDL2U2");

  await button(page, "Play solution").click();
  await pressMoves(page, "D");
  await expect(playback(page)).toContainText("2 of 6");
  await expect(button(page, "Play solution")).toBeVisible();
  await pressMoves(page, "UU");
  await expect(playback(page)).toHaveCount(0);

  await chooseFromMore(page, "Solve");
  await select(page, "Playback speed").selectOption("Racing");
  await page.clock.resume();
  await expectDetails(page, "You took 12 moves; the shortest is 6.");
});

test("a hard position offers its best so far, and the search can be cancelled", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await openSlide(page, NEEDS_80);
  await chooseFromMore(page, "Solve");
  await expect(playback(page)).toContainText(/Best solution found 0 of \d+/);
  await expect(effort(page)).toContainText(/(Getting ready|Preparing faster hints): \d+%|Searched \d+ million/);
  await expectAccessible(page);
  await button(page, "Cancel").click();
  await expect(effort(page)).toHaveCount(0);
  const [board, panel] = [await page.locator(".board").boundingBox(), await playback(page).boundingBox()];
  expect(panel.y).toBeGreaterThanOrEqual(board.y + board.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await button(page, "Look for a shorter one").click();
  await expect(effort(page)).toBeVisible();
  await select(page, "Playback speed").selectOption("Racing");
  await button(page, "Play solution").click();
  await expectDetails(page, /You took \d+ moves; (it can be done in \d+|no shorter way was found)\./);
  await button(page, "Play again").click();
  await expect(effort(page)).toHaveCount(0);
});

test("the large tables show while they are built, without moving the board", async ({ page }) => {
  await openSlide(page, NEEDS_45);
  const place = await page.locator(".board").boundingBox();
  await page.keyboard.press("h");
  await expect(page.locator(".tables")).toHaveText(/^Preparing faster hints: \d+%$/);
  expect(await page.locator(".board").boundingBox()).toEqual(place);
  await expect(page.locator(".tables")).toHaveCount(0, { timeout: 60_000 });
  await expect(hint(page)).toContainText("Shortest: 45 moves.");
});

test("a win card never speaks of tables, however hard its par", async ({ page }) => {
  await openSlide(page, NEEDS_80);
  await page.evaluate(() => {
    window.said = new Set();
    const observer = new MutationObserver(() => window.said.add(document.body.textContent));
    observer.observe(document.body, { childList: true, subtree: true, characterData: true });
  });
  await pressMoves(page, byRows(NEEDS_80).join(""));
  await openSheet(page, "Details");
  // A hint turns to the large tables after 20 million.
  await expect(effort(page)).toContainText(/Searched (2[5-9]|[3-9]\d|\d{3}) million/, { timeout: 60_000 });
  expect(await page.evaluate(() => [...window.said].join())).not.toMatch(/Getting ready|Preparing/);
});

test("a pasted solution is checked, and played from the start if that is what it solves", async ({ page }) => {
  await openSlide(page, NEEDS_6);
  await pressMoves(page, "L");
  await chooseFromMore(page, "Play a solution");
  const moves = page.getByRole("textbox", { name: "Moves" });
  for (const [text, fault] of [
    ["", "There are no moves to play."],
    ["R<b>", "“<” is not a move"],
    ["R3", "Move 3 (R) is not possible"],
  ]) {
    await moves.fill(text);
    await button(page, "Play").click();
    await expect(page.getByRole("dialog").getByRole("alert").first()).toContainText(fault);
  }
  await expectAccessible(page);
  await moves.fill("\ufeffr d\r\nl2, u2\n");
  await button(page, "Play").click();
  await expectBoard(page, SOLVED_3X3);
  await expect(result(page)).toContainText("Helped");
  await expect(counter(page, "Moves")).toHaveText("6");
});

test("a large board's hints claim no proof, and keep to one solution", async ({ page }) => {
  await openSlide(page);
  await dealSize(page, "7x7");
  await page.keyboard.press("h");
  await expect(hint(page)).toContainText("Best found:");
  await expect(effort(page)).toHaveCount(0, { timeout: 60_000 });
  const length = Number((await hint(page).textContent()).match(/(\d+) moves/)[1]);
  await hinted(page).dispatchEvent("click");
  await page.keyboard.press("h");
  await expect(hint(page)).toContainText(`Best found: ${length - 1} moves.`);
});

test("the modes: par sums a marathon, judges fewest moves, and a blind hint names a place", async ({ page }) => {
  await openSlide(page);
  await newGame(page, { size: "2x3", mode: "Marathon of 3" });
  const first = await winBoard(page);
  await chooseFromMore(page, "Solve");
  await select(page, "Playback speed").selectOption("Racing");
  await expectDetails(page, /You took (\d+) moves; the shortest is \1\./);
  expect(Number(await counter(page, "Moves").textContent())).toBeGreaterThan(first.length);

  await newGame(page, { mode: "Fewest moves" });
  const [step] = solve(await readBoard(page));
  await pressMoves(page, step + { U: "D", D: "U", L: "R", R: "L" }[step]);
  const { length } = await winBoard(page);
  await expect(result(page)).toContainText(`the shortest is ${length}. That is 2 too many.`);

  await newGame(page, { mode: "Blindfold" });
  await pressMoves(page, solve(await readBoard(page))[0]);
  await page.keyboard.press("h");
  await expect(hint(page)).toContainText(/Slide the tile at row \d, column \d/);
});
