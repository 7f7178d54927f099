import { chooseFromMore } from "./support/games.js";
import { expect, expectAccessible, expectValidHtml, test } from "./support/index.js";
import {
  button,
  counter,
  dealSize,
  expectBoard,
  openSheet,
  openSlide,
  pressMoves,
  readBoard,
  result,
  SOLVED_4X4,
  select,
  tile,
  winBoard,
} from "./support/slide.js";

const spoken = (page) => page.locator("p[role=status]:not(.loading)");

test("a whole game by keyboard alone, with each move and the win announced", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await openSlide(page, "1 2 3/4 5 0");
  await page.keyboard.press("s");
  await expect(spoken(page)).toHaveText("3 moved down. Gap at row 1, column 3.");
  await expect(page.getByRole("list", { name: "Rows" }).getByRole("listitem")).toHaveText([
    "Row 1: 1, 2, gap.",
    "Row 2: 4, 5, 3.",
  ]);
  await page.keyboard.press("z");
  await expectBoard(page, "1 2 3/4 5 0");
  await page.keyboard.press("Y");
  await expectBoard(page, "1 2 0/4 5 3");
  await page.keyboard.press("n");
  await page.keyboard.press("p");
  await expect(tile(page, 1)).toBeHidden();
  const start = await readBoard(page);
  await pressMoves(page, "UDDLRD");
  await page.keyboard.press("p");
  await expectBoard(page, start);
  await winBoard(page);
  await expect(spoken(page)).toContainText("Solved in");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the board is one tab stop, and a tile's click moves it for a screen reader", async ({ page }) => {
  await openSlide(page);
  await page.getByRole("link", { name: "Learn how" }).focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("application", { name: "Puzzle board" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Hint")).toBeFocused();
  await button(page, "15").dispatchEvent("click");
  await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
});

test("fields, dialogs and the browser's shortcuts keep their keys", async ({ page }) => {
  await openSlide(page);
  await select(page, "Background").focus();
  await pressMoves(page, "D");
  await page.locator(".board").focus();
  for (const key of ["Control+d", "Alt+s", "Meta+n"]) {
    await page.keyboard.press(key);
  }
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Help" })).toContainText("Shuffle");
  await pressMoves(page, "R");
  await page.keyboard.press("Escape");
  await pressMoves(page, "D");
  await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
});

test("keys can move the gap and be rebound, and both are remembered", async ({ page }) => {
  await openSlide(page);
  await button(page, "Settings").click();
  await page.getByLabel("Arrow keys move the gap").check();
  await button(page, "Close").click();
  await button(page, "Help").click();
  await page.getByRole("button", { name: "change the key for Move left" }).click();
  await page.keyboard.press("n");
  await expect(page.getByRole("button", { name: "change the key for Shuffle" })).toHaveText("No key");
  await page.reload();
  await expectBoard(page, SOLVED_4X4);
  await page.keyboard.press("n");
  await page.keyboard.press("a");
  await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15");
});

test("every state and sheet is accessible and valid", async ({ page }) => {
  const check = async () => {
    await expectAccessible(page);
    await expectValidHtml(page);
  };
  await openSlide(page);
  await dealSize(page, "2x2");
  await button(page, "Pause").click();
  await check();
  await button(page, "Resume").click();
  await winBoard(page);
  await expect(result(page)).toBeVisible();
  await check();
  await openSheet(page, "Details");
  await check();
  await page.keyboard.press("Escape");
  await chooseFromMore(page, "Reset");
  await button(page, "Preview").click();
  await page.goto("./#/slide?p=nonsense");
  await check();
  for (const path of [["Help"], ["Settings"], ["New game"], ["More"], ["More", "Best scores"]]) {
    for (const name of path) await button(page, name).click();
    await expect(page.getByRole("dialog", { name: path.at(-1) })).toBeVisible();
    await expect(page.locator(".loading")).toHaveCount(0);
    await check();
    await page.keyboard.press("Escape");
  }
});

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [568, 320],
  [844, 390],
  [1280, 800],
]) {
  test(`boards of any shape fit ${width}×${height} with their controls`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openSlide(page);
    const slid = await page.evaluateHandle(() => {
      const slid = [];
      addEventListener("transitionrun", ({ target }) => target.closest(".board") && slid.push(target.textContent));
      return slid;
    });
    for (const size of ["10x10", "2x10", "10x2", "4x4"]) {
      await dealSize(page, size);
      for (const part of [
        page.locator(".board"),
        button(page, "Shuffle"),
        counter(page, "Fewest moves"),
        select(page, "Background"),
      ]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.evaluate(() => [document.documentElement.scrollWidth, scrollY])).toEqual([width, 0]);
      // Tiles of the last size must not fly in from outside the board.
      expect(await slid.jsonValue()).toEqual([]);
    }
  });
}

test("the board takes the focus from a button that goes, and Enter plays again", async ({ page }) => {
  await openSlide(page, "1 2/0 3");
  await pressMoves(page, "L");
  await button(page, "Play again").press("Enter");
  await expect(page.locator(".board")).toBeFocused();
  await winBoard(page);
  await expect(result(page)).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(counter(page, "Moves")).toHaveText("0");
});
