// Boards with a side longer than 10, where a slide's count has two digits.

import { chooseFromMore } from "./support/games.js";
import { expect, test } from "./support/index.js";
import {
  button,
  counter,
  dealSize,
  expectBoard,
  openSlide,
  readBoard,
  result,
  SOLVED_3X3,
  select,
  tile,
} from "./support/slide.js";
import { effort, hint, hinted, playback } from "./support/solver.js";

/** A square board that is in order but for its last row, which has slid to the right. */
function oneSlideAway(side) {
  const numbers = Array.from({ length: side * side - 1 }, (_, index) => index + 1);
  numbers.splice(side * (side - 1), 0, 0);
  return Array.from({ length: side }, (_, row) => numbers.slice(row * side, (row + 1) * side).join(" ")).join("/");
}

const storedGame = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("tilework.game.slide")));

test("slides of 15 tiles outlast a reload, win, and are replayed", async ({ page }) => {
  await openSlide(page, oneSlideAway(16));
  await tile(page, 1).click();
  await expect(counter(page, "Moves")).toHaveText("15");
  await page.reload();
  await expect(counter(page, "Moves")).toHaveText("15");
  await button(page, "Resume").first().click();
  await tile(page, 225).click();
  await expectBoard(page, oneSlideAway(16));
  await tile(page, 255).click();
  await expect(counter(page, "Moves")).toHaveText("45");
  await result(page).getByRole("link", { name: "Replay" }).click();
  await expect(button(page, "Share replay")).toBeVisible();
  await expectBoard(page, oneSlideAway(16));
});

test("only a game that the first release can't read is stored at a later version", async ({ page }) => {
  for (const [side, version] of [
    [11, 2],
    [10, 1],
  ]) {
    await openSlide(page, oneSlideAway(side));
    await tile(page, 1).click();
    await expect.poll(() => storedGame(page)).toMatchObject({ version, data: { tail: `0D${side - 1}` } });
  }
});

test("a 16×16 shuffle gets a hint, and a lesson", async ({ page }) => {
  await openSlide(page);
  await dealSize(page, "16x16");
  await page.keyboard.press("h");
  await expect(hint(page)).toContainText("Best found:");
  await expect(effort(page)).toHaveCount(0, { timeout: 60_000 });
  await expect(hinted(page)).toHaveCount(1);
  await chooseFromMore(page, "Teach me");
  await button(page, "Step forward").click();
  await expect(counter(page, "Moves")).not.toHaveText("0");
});

test("Solve finds the one long slide", async ({ page }) => {
  await openSlide(page, oneSlideAway(16));
  await chooseFromMore(page, "Solve");
  await expect(playback(page)).toContainText("Shortest solution");
  await select(page, "Playback speed").selectOption("Racing");
  await expect(result(page)).toBeVisible();
  await expect(counter(page, "Moves")).toHaveText("15");
});

for (const size of ["16x2", "2x16", "11x13", "16x16"]) {
  test(`a ${size} shuffle comes back from a reload and from its link`, async ({ page }) => {
    await openSlide(page);
    await dealSize(page, size);
    const position = await readBoard(page);
    const rows = position.split("/");
    expect(`${rows[0].split(" ").length}x${rows.length}`).toBe(size);
    await expect.poll(async () => JSON.stringify(await storedGame(page))).toContain(position);
    await page.reload();
    await expectBoard(page, position);
    await openSlide(page, SOLVED_3X3);
    await openSlide(page, position);
  });
}

for (const [look, settings] of Object.entries({
  "in the corner of a picture": {},
  "on plain tiles": { "slide.plain-tiles": true },
})) {
  test(`three digits fit ${look} on a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await page.addInitScript((settings) => {
      for (const [name, data] of Object.entries(settings)) {
        localStorage.setItem(`tilework.setting.${name}`, JSON.stringify({ version: 1, data }));
      }
    }, settings);
    await openSlide(page, oneSlideAway(16));
    await page.evaluate(() => document.fonts.ready);
    const clipped = await page.locator(".puzzlepiece").evaluateAll((tiles) => {
      const isClipped = (tile) => tile.firstElementChild.offsetWidth > tile.clientWidth;
      return tiles.filter(isClipped).map((tile) => tile.textContent);
    });
    expect(clipped).toEqual([]);
  });
}
