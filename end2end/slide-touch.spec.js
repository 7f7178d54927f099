import { expect, test } from "./support/index.js";
import {
  button,
  cellPoint,
  cellsToPress,
  counter,
  dealSize,
  expectBoard,
  openSlide,
  readBoard,
  result,
  SOLVED_4X4,
  select,
  solve,
  tile,
} from "./support/slide.js";
import { finger } from "./support/touch.js";

const SLID = "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15";

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a whole game by taps and drags", async ({ page }) => {
    await openSlide(page);
    await dealSize(page, "2x3");
    const touch = await finger(page);
    const start = await readBoard(page);
    const moves = solve(start);
    const cells = cellsToPress(start, moves);
    for (const [index, { row, col }] of cells.entries()) {
      await touch.down(await cellPoint(page, row, col));
      if (index % 2) await touch.move(await cellPoint(page, cells[index - 1].row, cells[index - 1].col));
      await touch.up(40);
    }
    await expect(result(page)).toBeInViewport();
    await expect(counter(page, "Moves")).toHaveText(`${moves.length}`);
    await expect(page.locator(".puzzlepiecehover")).toHaveCount(0);
  });

  test("a run follows the finger on its track, and commits past half a cell or on a flick", async ({ page }) => {
    await openSlide(page);
    const touch = await finger(page);
    const home = await tile(page, 15).boundingBox();
    await touch.down(await cellPoint(page, 3, 1));
    await touch.move(await cellPoint(page, 1.5, 1.4));
    await expect.poll(async () => (await tile(page, 15).boundingBox()).x - home.x).toBeGreaterThan(home.width / 3);
    expect((await tile(page, 15).boundingBox()).y).toBe(home.y);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await touch.up();
    await expect.poll(() => tile(page, 15).boundingBox()).toEqual(home);

    await touch.down(await cellPoint(page, 3, 1));
    await touch.move(await cellPoint(page, 3, 1.9));
    await expect(tile(page, 15)).toHaveClass(/dragged/);
    await touch.cancel();
    await expect.poll(() => tile(page, 15).boundingBox()).toEqual(home);

    await touch.down(await cellPoint(page, 3, 1));
    await touch.move(await cellPoint(page, 3, 1.6));
    await touch.up();
    await expectBoard(page, SLID);

    await touch.down(await cellPoint(page, 3, 3));
    await touch.move(await cellPoint(page, 3, 2.7), 20);
    await touch.up(10);
    await expectBoard(page, SOLVED_4X4);
  });
});

test("the mouse drags instead when the setting says so", async ({ page }) => {
  await openSlide(page);
  await button(page, "Settings").click();
  await select(page, "Mouse").selectOption("Drag");
  await button(page, "Close").click();
  const { x, y } = await cellPoint(page, 3, 1);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect(tile(page, 15)).toHaveClass(/dragged/);
  await expectBoard(page, SOLVED_4X4);
  await page.mouse.move(x + 400, y + 100);
  await page.mouse.up();
  await expectBoard(page, SLID);
  await tile(page, 15).click();
  await expectBoard(page, SOLVED_4X4);
});

test("in hover play one fast sweep loses no move, and a key suspends it", async ({ page }) => {
  await openSlide(page);
  await button(page, "Settings").click();
  await select(page, "Mouse").selectOption("Hover play");
  await page.keyboard.press("Escape");
  const browser = await page.context().newCDPSession(page);
  let clock = Date.now();
  const sweepTo = async (row, col, after = 10) => {
    clock += after;
    const point = await cellPoint(page, row, col);
    await browser.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...point, timestamp: clock / 1000 });
  };
  await sweepTo(3, 4.2);
  await sweepTo(3, 3);
  // The mouse takes hold of the gap once it has rested on the board.
  await sweepTo(3, 3.1, 200);
  await sweepTo(2.3, 0);
  await expectBoard(page, "1 2 3 4/5 6 7 8/0 9 11 12/13 10 14 15");
  await page.keyboard.press("g");
  await sweepTo(2, 3);
  await expect(page.locator(".puzzlepiecehover")).toHaveText("12");
  await expectBoard(page, "1 2 3 4/5 6 7 8/0 9 11 12/13 10 14 15");
});

test("in hover play, resuming under the pointer makes no move", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("tilework.setting.slide.pointing", '{"version":1,"data":"hover"}'),
  );
  await openSlide(page, "4 1 2/5 0 3/7 8 6");
  await page.keyboard.press("p");
  const { x, y } = await cellPoint(page, 1, 0);
  await page.mouse.click(x, y);
  await page.mouse.move(x + 2, y);
  await expect(page.locator(".puzzlepiecehover")).toHaveText("5");
  await expect(counter(page, "Moves")).toHaveText("0");
});
