// Paint as a campaign: the map, endings, new pieces, an Endless that follows the player, and its statistics.

import { CHAPTERS, starsFor } from "./support/campaign.js";
import { chosen, clickAnew, goTo, winFirstLevel } from "./support/games.js";
import { expect, expectAccessible, expectValidHtml, test } from "./support/index.js";
import { holdBack, PHONE, presetRecords } from "./support/look.js";
import { cell, clickCells, contents, openLevel, press, title, winWithSolution } from "./support/paint.js";
import { button, result, select } from "./support/slide.js";

const MAIN_PATH = CHAPTERS.flatMap((chapter) => chapter.main);
const ALL = CHAPTERS.flatMap((chapter) => [...chapter.main, ...chapter.challenges]);

const status = (page) => page.locator(".status");
const link = (page, name) => page.getByRole("link", { name });
const row = (page, name) => page.getByRole("row", { name }).getByRole("cell");

test("the map shows what is done and what is next, and the main path passes the challenges by", async ({ page }) => {
  const place = CHAPTERS.findIndex((chapter) => chapter.challenges.length > 0);
  const solved = CHAPTERS.slice(0, place + 1).flatMap((chapter) => chapter.main);
  await presetRecords(page, starsFor(solved, 2));
  await page.goto("./#/paint/levels");
  await expect(page.locator(".level-map > header")).toContainText(
    `${solved.length} of ${ALL.length} solved · ${2 * solved.length} of ${3 * ALL.length} stars`,
  );
  await expect(page.locator(".chapters > .finished")).toHaveCount(place + 1);
  await expect(page.locator(".here .level-card.next")).toBeVisible();
  await expectAccessible(page);
  await expectValidHtml(page);
  await link(page, `Play ${solved.length + 1}. `).click();
  await expect(page).toHaveURL(new RegExp(`/${CHAPTERS[place + 1].main[0]}$`));

  await page.goto(`./#/paint/${solved.at(-1)}`);
  await winWithSolution(page);
  await button(page, "Finish the chapter").click();
  await expect(page.getByRole("dialog", { name: `Chapter ${place + 1} is finished!` })).toBeVisible();
  await expect(link(page, "Next chapter")).toBeFocused();
  await expectAccessible(page);
  await link(page, "Try a challenge").click();
  await expect(title(page)).toContainText("Challenge");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the last level to be solved leads to the finale, whichever it is", async ({ page }) => {
  await presetRecords(page, starsFor(MAIN_PATH.slice(1)));
  await page.goto("./#/paint");
  await winFirstLevel(page);
  await expect(button(page, "See the finale")).toBeVisible();
  await press(page, "Enter");
  await expect(page.getByRole("dialog", { name: "Every chapter is finished!" })).toContainText("Master painter");
  await holdBack(page, /worker_start/);
  await link(page, "Play Endless").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Levels").click();
  await expect(page.locator(".chapters > .finished")).toHaveCount(CHAPTERS.length);
});

test("each piece is explained once, in any mode, and not to one who has stars for it", async ({ page }) => {
  const level = "2 4 B  0 0 M B 2  0 1 ICE  0 3 I G  1 0 W  1 1 DOT";
  await presetRecords(page, starsFor(["long-way-round"]));
  await openLevel(page, level);
  await expect(status(page)).toContainText("New: Ice. A tile slides on");
  await expectAccessible(page);
  await button(page, "Next").dblclick();
  await expect(status(page)).toContainText("New: Spare dot.");
  await page.reload();
  await expect(status(page)).toContainText("New: Spare dot.");
  await clickCells(page, [0, 0], [0, 1], [0, 2], [0, 3]);
  await button(page, "Restart").click();
  await expect(status(page)).toHaveText("Paint every tile the colour of the border.");
  await page.goto(`./#/embed/paint?level=${encodeURIComponent(level)}`);
  await expect(page.locator(".embed-status")).toContainText("New: Wall.");
});

for (const [device, options, words] of [
  ["a desktop", {}, "Drag or click a tile with dots, or use Space and the arrow keys."],
  ["a phone", PHONE, "Swipe a tile with dots, or tap it and then an arrow."],
]) {
  test.describe(`on ${device}`, () => {
    test.use(options);
    test("the way to move is told until the first win", async ({ page }) => {
      await page.goto("./#/paint");
      await expect(status(page)).toContainText(words);
      await winFirstLevel(page);
      await button(page, "Next level").click();
      await expect(title(page)).toContainText("Level 2 ");
      await expect(status(page)).not.toContainText(words);
    });
  });
}

/** Wins the level on the board at par and unaided, by the hints that an embedded copy of it gives. */
async function winAtPar(page) {
  await contents(page);
  const level = await page.evaluate(() => JSON.parse(localStorage.getItem("tilework.game.paint")).data.game.level);
  const copy = await page.context().newPage();
  await copy.goto(`./#/embed/paint?hints=1&level=${encodeURIComponent(level)}`);
  for (let left = Number(level.match(/par (\d+)/)[1]); left > 0; left--) {
    await clickAnew(button(copy, "Hint"));
    const tile = await copy.locator(".advised").getAttribute("id");
    await clickAnew(button(copy, "Show the move"));
    const target = await copy.locator(".target.advised").getAttribute("id");
    await clickAnew(copy.locator(`#${target}`));
    for (const id of [tile, target]) await page.locator(`#${id}`).click();
  }
  await copy.close();
  await expect(result(page)).toContainText("the fewest possible");
}

test("Endless begins with known pieces, follows the player until it is fixed, and is counted", async ({ page }) => {
  const expectGrade = async (side) => {
    await expect(page.getByRole("gridcell")).toHaveCount(side * side);
    await expect(chosen(page, "Size")).toHaveText(`${side}×${side}`);
  };
  await page.goto("./#/paint/endless");
  await expectGrade(4);
  expect((await contents(page)).join()).not.toMatch(/wall|over|painter|ice|spare/);
  await winAtPar(page);
  await button(page, "Next level").click();
  await expectGrade(5);
  await winWithSolution(page);
  await clickAnew(button(page, "Next level"));
  await expectGrade(4);

  await select(page, "Size").selectOption("3×3");
  await expectGrade(3);
  await expect(page.getByRole("checkbox", { name: "Adapt to my play" })).not.toBeChecked();
  await winAtPar(page);
  await button(page, "Next level").click();
  await expect(result(page)).toHaveCount(0);
  await expectGrade(3);

  await goTo(page, "Stats");
  await expect(row(page, "Easy")).toHaveText(["2", "0", "1"]);
  await expect(row(page, "In all")).toHaveText([`0 of ${ALL.length}`, `0 of ${3 * ALL.length}`]);
  await expectAccessible(page);
});

test("an order for Endless that is given up leaves the lists as the board is", async ({ page }) => {
  await page.goto("./#/paint/endless");
  await cell(page, 3, 3).waitFor();
  await holdBack(page, /worker_start/);
  await page.reload();
  await select(page, "Size").selectOption("7×7");
  await select(page, "Difficulty").selectOption("Hard");
  await expect(chosen(page, "Size")).toHaveText("7×7");
  await button(page, "Levels").click();
  await page.goBack();
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(chosen(page, "Size")).toHaveText("4×4");
  await expect(chosen(page, "Difficulty")).toHaveText("Easy");
});

test("Stats opens on the game that the player comes from, also at a second tap", async ({ page }) => {
  const tab = page.locator(".tabs [aria-current]");
  for (const game of ["Paint", "Slide"]) {
    await page.goto(`./#/${game.toLowerCase()}`);
    await expect(page.locator(".pages [aria-current]")).toHaveText(game);
    await goTo(page, "Stats");
    await expect(tab).toHaveText(game);
    await goTo(page, "Stats");
    await expect(page).toHaveURL(game === "Paint" ? /#\/stats\/paint$/ : /#\/stats$/);
  }
  await link(page.locator("main"), "Paint").click();
  await expect(row(page, "In all")).toHaveText([`0 of ${ALL.length}`, `0 of ${3 * ALL.length}`]);
});
