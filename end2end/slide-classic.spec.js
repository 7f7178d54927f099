import { chooseFromMore, clickAnew } from "./support/games.js";
import { expect, test } from "./support/index.js";
import {
  button,
  cellPoint,
  cellsToPress,
  counter,
  dealSize,
  expectBoard,
  expectDetails,
  openSlide,
  pressMoves,
  readBoard,
  result,
  SOLVED_3X3,
  SOLVED_4X4,
  select,
  solve,
  tile,
  winBoard,
} from "./support/slide.js";

const pointAt = async (page, row, col) => {
  const { x, y } = await cellPoint(page, row, col);
  await page.mouse.move(x, y);
};
const click = async (page, row, col) => {
  const { x, y } = await cellPoint(page, row, col);
  await page.mouse.click(x, y);
};

test("the Classic look is the first board to the pixel, centred, with Shuffle under it", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("./#/slide?look=classic");
  await expectBoard(page, SOLVED_4X4);
  const board = await page.locator(".board").boundingBox();
  expect([board.x, board.width, board.height]).toEqual([440, 400, 400]);
  expect(await tile(page, 7).boundingBox()).toEqual({ x: 640, y: board.y + 100, width: 100, height: 100 });
  await expect(tile(page, 7)).toHaveCSS("border", "2px solid rgb(0, 0, 0)");
  await expect(tile(page, 7)).toHaveCSS("font-size", "42.6667px");
  await expect(tile(page, 7)).toHaveCSS("font-family", "sans-serif");
  const part = await tile(page, 7).evaluate((piece) => {
    const { top, left, width, backgroundImage, backgroundSize } = getComputedStyle(piece, "::before");
    return [top, left, width, backgroundSize, /pictures\//.test(backgroundImage)];
  });
  expect(part).toEqual(["-102px", "-202px", "400px", "cover", true]);
  const shuffle = await button(page, "Shuffle").boundingBox();
  expect(shuffle.x + shuffle.width / 2).toBeCloseTo(640, 0);
  expect(shuffle.y).toBeGreaterThan(board.y + 400);
  expect(await select(page, "Background").getByRole("option").count()).toBeGreaterThanOrEqual(6);
  await expect(page.getByRole("contentinfo")).toHaveCSS("text-align", "end");
  await page.getByRole("contentinfo").getByRole("link", { name: "Picture credits" }).click();
  await expect(page.getByRole("article")).toContainText("Berthe Morisot");
});

for (const look of ["modern", "classic"]) {
  test.describe(`in the ${look} look`, () => {
    test.beforeEach(({ page }) =>
      page.addInitScript(
        (data) => localStorage.setItem("tilework.setting.slide.classic-look", JSON.stringify({ version: 1, data })),
        look === "classic",
      ),
    );
    test.afterEach(({ page }) => expect(page.locator("html")).toHaveAttribute("data-look", look));

    test("only a movable tile lights up, and it moves when the button goes down", async ({ page }) => {
      await openSlide(page);
      const lit = page.locator(".puzzlepiecehover");
      await pointAt(page, 3, 0);
      await expect(lit).toHaveText("13");
      await expect(lit).toHaveCSS("border-color", "rgb(255, 0, 0)");
      await expect(lit).toHaveCSS("color", "rgb(102, 0, 102)");
      await expect(lit).toHaveCSS("font-weight", "700");
      await expect(lit).toHaveCSS("text-decoration-line", "underline");
      await pressMoves(page, "D");
      await expect(lit).toHaveCount(0);
      await pressMoves(page, "U");
      await expect(lit).toHaveText("13");
      await page.mouse.move(5, 300);
      await expect(lit).toHaveCount(0);

      await page.mouse.click(5, 300);
      await click(page, 0, 0);
      await click(page, 3, 3);
      await tile(page, 15).click({ button: "right" });
      await expectBoard(page, SOLVED_4X4);
      await pointAt(page, 3, 0);
      await page.mouse.down();
      await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
      await page.mouse.up();
      await click(page, 3, 3);
      await expectBoard(page, SOLVED_4X4);
      await expect(counter(page, "Moves")).toHaveText("0");
      await expect(page.getByText("Press Shuffle, then put the tiles in order.")).toBeVisible();
      await expect(result(page)).toHaveCount(0);
    });

    test("a whole game by mouse outruns the slowest animation, sets the bests and freezes", async ({ page }) => {
      await openSlide(page);
      await button(page, "Settings").click();
      await select(page, "Animation speed").selectOption("Leisurely");
      await button(page, "Close").click();
      await expect(tile(page, 1)).toHaveCSS("transition-duration", "0.35s");
      await dealSize(page, "3x3");
      await expect(counter(page, "Time")).toHaveText("0:00");
      const start = await readBoard(page);
      const moves = solve(start);
      for (const { row, col } of cellsToPress(start, moves)) await click(page, row, col);

      await expect(result(page)).toContainText(`with ${moves.length} moves`);
      await expect(result(page).getByRole("heading")).toHaveText("New best!");
      await expectDetails(page, "New best time and fewest moves");
      await expect(counter(page, "Fewest moves")).toHaveText(`${moves.length}`);
      await expect(counter(page, "Best time")).toHaveText(await counter(page, "Time").innerText());
      await expect(tile(page, 1)).toHaveCSS("border-color", "rgba(0, 0, 0, 0)");
      await click(page, 2, 1);
      await pressMoves(page, "DR");
      await expectBoard(page, SOLVED_3X3);
      await button(page, "Play again").click();
      await expect(counter(page, "Moves")).toHaveText("0");
      expect(await readBoard(page)).not.toBe(SOLVED_3X3);
      await page.emulateMedia({ reducedMotion: "reduce" });
      await expect(tile(page, 1)).toHaveCSS("transition-duration", "0s");
    });

    test("a run counts each tile, undo and redo count too, and an option allows only neighbours", async ({ page }) => {
      await openSlide(page, "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
      await tile(page, 1).click();
      await button(page, "Undo").click();
      await chooseFromMore(page, "Redo");
      await expect(counter(page, "Moves")).toHaveText("9");
      await button(page, "Undo").click();
      await click(page, 3, 3);
      await expectDetails(page, "15 moves (5 slides)");
      await expect(counter(page, "Fewest moves")).toHaveText("–");

      await chooseFromMore(page, "Reset");
      await button(page, "Settings").click();
      await page.getByLabel("Only the gap's neighbours move").check();
      await button(page, "Close").click();
      await click(page, 3, 1);
      await click(page, 2, 3);
      await expectBoard(page, "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
    });

    test("a restarted game sets no best, and bests can be listed, cleared and brought back", async ({ page }) => {
      await openSlide(page);
      await dealSize(page, "3x2");
      while (solve(await readBoard(page)).length < 2) await button(page, "Shuffle").click();
      const start = await readBoard(page);
      await pressMoves(page, solve(start)[0]);
      await chooseFromMore(page, "Restart");
      await expectBoard(page, start);
      await winBoard(page);
      await expect(result(page)).toBeVisible();
      await expect(counter(page, "Best time")).toHaveText("–");

      await button(page, "Shuffle").click();
      await winBoard(page);
      await button(page, "More").click();
      await button(page, "Best scores").click();
      const row = page.getByRole("rowheader", { name: "3×2, Very hard" });
      await expect(row).toBeVisible();
      await button(page, "Clear all").click();
      await expect(row).toHaveCount(0);
      await page.getByRole("dialog").getByRole("button", { name: "Take back" }).click();
      await expect(row).toBeVisible();
    });

    test("a shuffle, a reset, a new size or a link can be taken back, even after a reload", async ({ page }) => {
      await openSlide(page, "4 1 2/5 0 3/7 8 6");
      await pressMoves(page, "RD");
      const replacements = [
        () => button(page, "Shuffle").dblclick(),
        () => chooseFromMore(page, "Reset"),
        () => dealSize(page, "5x3").then(() => page.reload()),
        () => openSlide(page, "1 2/0 3"),
      ];
      for (const replace of replacements) {
        await replace();
        await clickAnew(button(page, "Take back"));
        await expectBoard(page, "0 1 2/4 5 3/7 8 6");
        await expect(counter(page, "Moves")).toHaveText("2");
      }
    });

    test("a link is applied once, and a bad one is explained and changes nothing", async ({ page }) => {
      await openSlide(page, "4 1 2/5 0 3/7 8 6");
      await expect(page).toHaveURL(/#\/slide$/);
      for (const [link, cause] of [
        ["1+2+3/4+5+6/8+7+0", "can't be solved. Swapping 7 and 8"],
        ["1+2+3/4+5+5/7+8+0", "5 is repeated and 6 is missing"],
        ["1+2+3/4+5/6+7+0", "Row 2"],
        ["1+2/<b>+0", "<b>"],
      ]) {
        await page.goto(`./#/slide?p=${link}`);
        await expect(page.getByRole("alert").last()).toContainText(cause);
        await expectBoard(page, "4 1 2/5 0 3/7 8 6");
      }
    });

    test("faces, preview and the background change without disturbing the game", async ({ page }) => {
      await openSlide(page, "4 1 2/5 0 3/7 8 6");
      const picture = () => tile(page, 1).evaluate((piece) => getComputedStyle(piece, "::before").backgroundImage);
      await pressMoves(page, "R");
      await button(page, "Numbers").click();
      await expect(tile(page, 1)).toHaveCSS("color", "rgba(0, 0, 0, 0)");
      await button(page, "Preview").click();
      await expect(page.getByRole("img", { name: "The finished board" })).toBeVisible();
      await button(page, "Preview").click();
      await expect(page.getByRole("img", { name: "The finished board" })).toHaveCount(0);
      await button(page, "Settings").click();
      await select(page, "Face").selectOption("Numbers only");
      await button(page, "Close").click();
      expect(await picture()).toBe("none");
      const [file] = await select(page, "Background").selectOption({ index: 4 });
      await expect.poll(picture).toContain(file);
      await expectBoard(page, "4 1 2/0 5 3/7 8 6");
      await expect(counter(page, "Moves")).toHaveText("1");
    });

    test("a game that a link interrupted is still there after the link's game is won", async ({ page }) => {
      await openSlide(page, "4 1 2/5 0 3/7 8 6");
      await pressMoves(page, "RD");
      await openSlide(page, "1 2/0 3");
      await pressMoves(page, "L");
      await result(page).getByRole("button", { name: "Take back" }).click();
      await expectBoard(page, "0 1 2/4 5 3/7 8 6");
    });

    test("practice on a recalled position spoils the game that is then taken back", async ({ page }) => {
      await openSlide(page);
      await dealSize(page, "3x3");
      const moves = solve(await readBoard(page));
      await pressMoves(page, moves[0]);
      for (const key of "mc") await page.keyboard.press(key);
      await pressMoves(page, moves[1]);
      await button(page, "More").click();
      await button(page, "Take back the last game").click();
      await pressMoves(page, moves.slice(1));
      await expect(result(page)).toBeVisible();
      await expect(counter(page, "Best time")).toHaveText("–");
    });
  });
}
