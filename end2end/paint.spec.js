// Playing Paint: every kind of input, winning and losing, stars, addresses and themes.

import { readFileSync } from "node:fs";
import { CHAPTERS } from "./support/campaign.js";
import { blockStorage, expect, expectAccessible, expectValidHtml, test } from "./support/index.js";
import { presetSettings } from "./support/look.js";
import { cell, centre, clickCells, expectCell, levelRoute, openLevel, press, title } from "./support/paint.js";
import { button, counter, result, select } from "./support/slide.js";
import { finger } from "./support/touch.js";

/** Won by going right twice, and lost by going down and back up. */
const CORRIDOR = "2 4 B  0 0 M B 2  0 2 I G  0 3 I G";
const EVERY_PIECE = `3 4 B  0 0 M R 9  0 1 ICE  0 2 ICE  0 3 P G  1 3 DOT  2 3 L B
  2 2 I YB  1 0 W  2 0 P O  2 0 I P`;

const stars = (scope) => scope.locator(".stars");
const said = (page) => page.locator("main > [role=status]");
const winFirstLevel = (page) => clickCells(page, [0, 0], [0, 1], [0, 1], [0, 2]);

test("a level is lost and won with the mouse, by clicks and by drags", async ({ page }) => {
  await openLevel(page, CORRIDOR);
  await clickCells(page, [0, 0]);
  await expect(page.locator(".target")).toHaveCount(2);
  await clickCells(page, [1, 3]);
  await expect(page.locator(".target")).toHaveCount(0);

  await cell(page, 0, 0).dragTo(title(page), { targetPosition: { x: 1, y: 1 } });
  await expect(page.locator(".target"), "a swipe at the edge shows the ways").toHaveCount(2);

  await clickCells(page, [0, 0], [1, 0], [1, 0], [0, 0]);
  await expect(result(page)).toContainText("No moves left");
  await expectAccessible(page);
  await result(page).getByRole("button", { name: "Undo" }).click();
  await expect(counter(page, "Moves")).toHaveText("1");
  await button(page, "Redo").click();
  await result(page).getByRole("button", { name: "Restart" }).click();
  await expectCell(page, 0, 0, "blue tile, 2 dots");

  for (const column of [0, 1]) await cell(page, 0, column).dragTo(cell(page, 0, 3));
  await expect(result(page)).toContainText("Solved in 2 moves, the fewest possible.");
  await expect(stars(result(page))).toHaveAccessibleName("3 stars");
  await expectCell(page, 0, 3, "blue tile");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test("a level is lost by taps and won by swipes, each of which spends one dot", async ({ page }) => {
    await openLevel(page, CORRIDOR);
    for (const row of [0, 1, 1, 0]) await cell(page, row, 0).tap();
    await expect(result(page).getByRole("button", { name: "Restart" })).toBeInViewport({ ratio: 1 });
    await result(page).getByRole("button", { name: "Restart" }).tap();

    const touch = await finger(page);
    await touch.down(await centre(page, 0, 0));
    await touch.cancel();
    await expect(page.locator(".target")).toHaveCount(0);
    for (const from of [0, 1]) {
      await touch.down(await centre(page, 0, from));
      for (const to of [2, 3]) await touch.move(await centre(page, 0, to));
      await touch.up();
      await expect(counter(page, "Moves")).toHaveText(String(from + 1));
    }
    await expect(result(page).getByRole("heading")).toHaveText("You won!");
  });

  test("the largest level and the list fit the narrowest screen", async ({ page }) => {
    await openLevel(page, `12 12 B name "${"W".repeat(60)}" 11 11 M R 1`);
    await expect(cell(page, 11, 11)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await button(page, "Levels").tap();
    await page.getByRole("heading", { name: "Levels" }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});

test("the keyboard alone loses and wins, and a screen reader hears of it", async ({ page }) => {
  await openLevel(page, CORRIDOR);
  await press(page, "ArrowDown", "ArrowDown");
  await expect(page.getByRole("grid")).toBeFocused();
  await expect(page.getByRole("grid")).toHaveAttribute("aria-activedescendant", "cell-1-0");
  await press(page, "ArrowUp", "Space");
  await expect(said(page)).toHaveText("Selected blue tile, 2 dots. It can move down, move right.");
  await press(page, "ArrowLeft");
  await expect(said(page)).toHaveText("No move left.");
  await press(page, "ArrowDown", "ArrowUp");
  await expect(said(page)).toHaveText("Moved up to row 1, column 1. No moves are left. Undo or restart.");

  await press(page, "r");
  await expect(counter(page, "Moves")).toHaveText("0");
  await press(page, "z");
  await expect(counter(page, "Moves"), "undo takes a restart back").toHaveText("2");
  await expect(counter(page, "Par")).toHaveText("2");
  await press(page, "z", "z", "t", "d");
  // A screen reader's click comes with no pointer.
  await cell(page, 0, 2).dispatchEvent("click");
  await expect(said(page)).toHaveText("Painted 2 tiles blue. You won! Solved in 2 moves, the fewest possible. 3 stars");
});

test("every kind of piece is drawn and described, and paint spreads as a wave", async ({ page }) => {
  await openLevel(page, EVERY_PIECE);
  await expectCell(page, 1, 0, "wall");
  await expectCell(page, 2, 0, "purple tile, on orange painter");
  await expectCell(page, 2, 2, "yellow over blue tile");
  await expectValidHtml(page);
  await press(page, "t", "ArrowRight");
  await expectCell(page, 0, 3, "green tile, 8 dots");
  await press(page, "ArrowDown", "ArrowDown", "ArrowLeft");
  await expectCell(page, 2, 3, "blue tile, 6 dots, on lasting blue painter");
  await expectCell(page, 2, 2, "blue tile");
  await expect(page.locator(".paint-play .paint-tile").first().locator(".dots i")).toHaveCount(6);
  await expect(page.locator(".paint-play .floor.painter")).toHaveCount(2);

  await openLevel(page, "1 4 B  0 0 M B 1  0 1 I G  0 2 I G  0 3 I G");
  await expectCell(page, 0, 0, "blue tile, 1 dot");
  await clickCells(page, [0, 0], [0, 1]);
  const delays = await page
    .locator(".splash .coat")
    .evaluateAll((coats) => coats.map((coat) => Number.parseFloat(getComputedStyle(coat).transitionDelay)));
  expect(delays[1]).toBeGreaterThan(0);
  expect(delays).toEqual([0, delays[1], 2 * delays[1]]);
});

test("the best stars are kept, and the game and the address survive reload, Back and Forward", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Paint" }).click();
  await expect(title(page)).toContainText("Level 1 ");
  const first = page.url();
  await clickCells(page, [0, 0], [0, 1]);
  await page.reload();
  await expectCell(page, 0, 1, "blue tile, 1 dot");
  await button(page, "Undo").click();
  await winFirstLevel(page);
  await expect(stars(counter(page, "Best"))).toHaveAccessibleName("3 stars");

  await button(page, "Next level").click();
  await expect(title(page)).toContainText("Level 2 ");
  await page.goBack();
  await expect(page).toHaveURL(first);
  await expect(counter(page, "Moves")).toHaveText("0");
  await button(page, "Hint").click();
  await winFirstLevel(page);
  await expect(stars(result(page))).toHaveAccessibleName("1 star");
  await page.goForward();
  await expect(title(page)).toContainText("Level 2 ");

  await button(page, "Levels").click();
  await page.reload();
  const cards = page.locator(".level-card");
  await expect(stars(cards.first())).toHaveAccessibleName("3 stars");
  await expect(stars(cards.nth(1))).toHaveAccessibleName("Unsolved");
  await expect(cards.nth(1)).toBeFocused();
  await expectAccessible(page);
  await page.locator("summary").last().click();
  await page.locator(".level-card:not(.optional)").last().click();
  await expect(title(page)).toContainText(`Level ${CHAPTERS.flatMap((chapter) => chapter.main).length} `);
  await page.goto("./#/paint");
  await expect(title(page)).toContainText("Level 2 ");
});

test("a link's par is not believed, its name stays text, and a bad link loses nothing", async ({ page }) => {
  await openLevel(page, '2 3 B name "<b>100% & more</b>" par 4  0 0 M B 4  0 2 I G');
  await expect(title(page)).toHaveText("Shared level <b>100% & more</b>");
  await expect(counter(page, "Par")).toHaveText("2");
  await press(page, "t", "ArrowDown", "ArrowRight");

  for (const [route, reason] of [
    [levelRoute("2 2 B\n5 0 I G"), /not opened\. Line 2/],
    ["#/paint/no-such-level", /no level at that address/],
  ]) {
    await page.goto(`./${route}`);
    await expect(page.getByRole("alert").last()).toContainText(reason);
    await expect(page).toHaveURL(/#\/paint\?level=2%203%20B/);
    await expectCell(page, 1, 1, "blue tile, 2 dots");
  }
  await page.reload();
  await expectCell(page, 1, 1, "blue tile, 2 dots");
  await press(page, "t", "ArrowRight", "ArrowUp");
  await expect(result(page)).toContainText("Solved in 4 moves. It can be done in 2.");
  await expect(stars(result(page))).toHaveAccessibleName("2 stars");
});

test("themes recolour the board and are remembered, and the sheets are accessible", async ({ page }) => {
  await openLevel(page, CORRIDOR);
  const blueTile = page.locator(".paint-play .coat").first();
  const symbol = page.locator(".paint-play .symbols").first();
  await expect(symbol).toBeHidden();
  await button(page, "Settings").click();
  await select(page, "Theme").selectOption("Colour-blind safe");
  await expect(blueTile).toHaveCSS("background-color", "rgb(0, 96, 176)");
  await expect(symbol).toBeVisible();
  await select(page, "Theme").selectOption("Custom");
  await expect(page.getByRole("dialog").getByLabel("blue"), "it starts from the palette in use").toHaveValue("#0060b0");
  await page.getByRole("dialog").getByLabel("blue").fill("#102030");
  await expectAccessible(page);

  await page.reload();
  await expect(blueTile).toHaveCSS("background-color", "rgb(16, 32, 48)");
  await expect(symbol).toBeVisible();
  await press(page, "?");
  await expect(page.getByRole("dialog").locator(".paint-board")).toHaveCount(9);
  await expectAccessible(page);
});

test("a black tile has an edge on a dark page, and a symbol under a tile stands out on its painter", async ({
  page,
}) => {
  const colours = [0xffff00, 0x00ff00, 0x000000, 0, 0, 0];
  await presetSettings(page, {
    theme: "dark",
    "paint.theme": "custom",
    "paint.custom-colours": colours,
    "paint.symbols": true,
  });
  await openLevel(page, "1 2 B  0 0 P R  0 0 M B 1  0 1 P B  0 1 I G");
  await expect(page.locator(".paint-play .coat.blue")).toHaveCSS("box-shadow", /^rgb\(170, 177, 189\)/);
  const symbols = await page
    .locator(".paint-play .painter")
    .evaluateAll((all) => all.map((painter) => getComputedStyle(painter, "::after").backgroundColor));
  expect(symbols).toEqual(["rgb(30, 27, 38)", "rgb(255, 255, 255)"]);
});

test("with storage blocked, stars last for the visit", async ({ page }) => {
  await blockStorage(page);
  await page.goto("./#/paint");
  await winFirstLevel(page);
  await button(page, "Levels").click();
  await expect(stars(page.locator(".level-card").first())).toHaveAccessibleName("3 stars");
});

test("the records of format 1 open", async ({ page }) => {
  const records = JSON.parse(readFileSync(new URL("fixtures/v1/paint-storage.json", import.meta.url), "utf8"));
  await page.addInitScript((records) => {
    for (const [key, record] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(record));
  }, records);
  await page.goto("./#/paint");
  await expect(title(page)).toHaveText("Endless Hard");
  await expectCell(page, 0, 1, "blue tile, 1 dot");
  await expect(page.locator(".paint-play .coat").first()).toHaveCSS("background-color", "rgb(0, 0, 255)");
  await expect(select(page, "Difficulty")).toHaveValue("Hard");
  await button(page, "Levels").click();
  await expect(stars(page.locator(".level-card").first())).toHaveAccessibleName("2 stars");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
