// Every word that a player sees or hears comes from the catalogue. Each test tours a part of the app
// in the pseudo-locale, and fails on any word of ASCII letters that was on the page along the way.
//
// The names and text that these tests type are Greek or digits, so that they need no exception.

import { readFileSync } from "node:fs";
import { CHAPTERS, starsFor } from "./support/campaign.js";
import { CATALOGUES } from "./support/catalogues.js";
import { december, PAINT_SOLUTION, paintMoves, SLIDE_DAILY, SLIDE_SOLUTION } from "./support/dailies.js";
import { drop } from "./support/drop.js";
import { clickAnew, dither, winFirstLevel } from "./support/games.js";
import { test as base, blockStorage, expect } from "./support/index.js";
import { presetRecords } from "./support/look.js";
import { cell, clickCells, levelRoute, press } from "./support/paint.js";
import { file, quarters, transfer } from "./support/pictures.js";
import { watchPlainText, words } from "./support/pseudo-locale.js";
import { storeRecords, wonGames } from "./support/results.js";
import { expectBoard, pressMoves, winBoard } from "./support/slide.js";

const CREDITS = readFileSync(new URL("../public/pictures/credits.md", import.meta.url), "utf8");
const AUTHORS = [...CREDITS.matchAll(/^\| \S+\.\w+ \|[^|]+\| ([^|]+) \|/gm)].map(([, author]) => author);

/** What is the same in every language, besides single letters and the contents of text boxes. */
const ALLOWED = [
  ...AUTHORS,
  ...Object.values(CATALOGUES).map((messages) => messages["locale.name"]),
  /^Tilework$/g,
  /\(MIT\)/g,
  // The names of files.
  /tilework-backup/g,
  /\.(json|png|txt)\b/g,
  // Moves in their notation.
  /\b[UDLR][UDLR\d]+\b/g,
  // The keywords of a link or a file, where an error quotes one.
  /“(mode|moves|Clock)”/g,
];

const START = "4 1 2/5 0 3/7 8 6";
const SLIDE_LINK = "#/slide?p=4+1+2/5+0+3/7+8+6";
const RELAY = "#/stats/replay?log=0R.2000D.9000L2.500U.1000U.4000L&p=4+1+2/5+0+3/7+8+6&mode=relay&then=1+2/0+3";
const EVERY_PIECE = `3 4 B  0 0 M R 9  0 1 ICE  0 2 ICE  0 3 P G  1 3 DOT  2 3 L B
  2 2 I YB  1 0 W  2 0 P O  2 0 I P`;
const WORKER = /worker_start/;

const test = base.extend({
  page: async ({ page }, use) => {
    const plainText = await watchPlainText(page);
    await use(page);
    const strip = (text) => ALLOWED.reduce((rest, allowed) => rest.replaceAll(allowed, " "), text);
    const bypassing = (await plainText()).filter((text) => /[a-z]{2}/i.test(strip(text)));
    expect(bypassing, "text that bypasses the catalogue").toEqual([]);
  },
});

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const visit = (page, route) => page.goto(`./?lang=en-XA${route}`);
const named = (page, role, name) => page.getByRole(role, { name: words(`^${name}$`) });
const see = (page, text) => expect(page.getByText(words(text)).first()).toBeAttached();

async function pick(page, name, option) {
  const select = named(page, "combobox", name);
  await select.selectOption({ label: await select.locator("option", { hasText: words(`^${option}$`) }).textContent() });
}

/** Presses each of the buttons, in the topmost sheet if one is open. */
async function choose(page, ...names) {
  for (const name of names) {
    const scope = page.locator("body, dialog[open]").last();
    await clickAnew(named(scope, "button", name).first());
  }
}

/** Waits for a warning, and dismisses every notice. */
async function dismissWarning(page) {
  await page.locator(".notice[role=alert]").first().waitFor();
  await named(page, "button", "Dismiss").evaluateAll((buttons) => {
    for (const button of buttons) button.click();
  });
  await expect(page.locator(".notice[role=alert]")).toHaveCount(0);
}

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press(page, "ControlOrMeta+V");
}

test("Slide's board, modes and win cards", async ({ page }) => {
  await visit(page, "#/slide");
  await choose(page, "Hint");
  await see(page, "The tiles are in order.");
  await choose(page, "New game");
  await named(page, "radio", "Relaxed").check();
  await see(page, "No clock and no par");
  await named(page, "radio", "Timed").check();
  await page.getByRole("button", { name: words("^All pictures") }).click();
  await see(page, "Paintings and photographs");
  await choose(page, "Close", "Fewer columns", "Fewer rows", "Fewer rows", "Play");
  await page.locator(".board").focus();
  await dither(page, 2);
  await press(page, "z", "y", "p", "p", "v", "v", "b", "b", "m", "c", "z", "n");
  await winBoard(page);
  await see(page, "New best");
  await choose(page, "Details");
  await see(page, "the shortest is");
  await choose(page, "Close", "Share", "More", "Best scores", "Clear all", "Take back", "Close", "Play again");
  await dither(page, 1);
  await press(page, "r");
  await winBoard(page);
  await see(page, "You won!");

  for (const mode of ["Marathon of 3", "Relay", "Blindfold", "Fewest moves"]) {
    await choose(page, "New game");
    await pick(page, "Mode", mode);
    await choose(page, "Play");
    await winBoard(page);
  }
  await see(page, "the shortest is");
  await visit(page, `${SLIDE_LINK}&time=3600000&moves=6`);
  await expectBoard(page, START);
  await winBoard(page);
  await see(page, "You beat the time!");
  await choose(page, "More", "Reset");
  await named(page, "link", "Picture credits").click();
  await see(page, "The typeface is Nunito");
  await visit(page, "#/nowhere");
  await see(page, "There is no page at this address.");
});

test("Slide's hint, solution, review and course", async ({ page }) => {
  await visit(page, "#/slide?p=8+6+7/2+5+4/3+0+1&time=5000&moves=31");
  await choose(page, "Hint");
  await see(page, "Shortest: 31 moves.");
  await choose(page, "More", "Solve", "Pause solution", "Step forward", "Step back", "Copy solution", "Take over");
  await choose(page, "More", "Play a solution");
  for (const moves of ["", "R<", "R9"]) {
    await named(page, "textbox", "Moves").fill(moves);
    await choose(page, "Play");
  }
  await choose(page, "Close", "More", "Teach me");
  await pick(page, "Playback speed", "Racing");
  await choose(page, "Play solution");
  await see(page, "You had help, so it still stands.");
  await choose(page, "Details", "Close");
  await named(page, "link", "Replay").click();
  await named(page, "link", "Try from here").first().click();
  await choose(page, "Show me", "Close", "All lessons");
  await named(page, "link", "Start").click();
  await choose(page, "Your turn", "Hint", "Hint", "Hint", "Show me");
  await see(page, "To go on");

  await visit(page, "#/slide?p=0+12+9+13/15+11+10+14/3+7+2+5/4+8+6+1");
  await choose(page, "More", "Solve");
  await see(page, "Best solution found");
  await choose(page, "Cancel");
  await see(page, "Look for a shorter one");
});

test("Slide's settings, help, positions and unfinished games", async ({ page }) => {
  await visit(page, SLIDE_LINK);
  await choose(page, "More", "Best scores", "Close", "Help");
  await page.getByRole("button", { name: words("change the key for Move left") }).click();
  await press(page, "n");
  await choose(page, "Restore the usual keys", "Close", "Settings", "Erase my data", "Keep my data");
  await pick(page, "Mouse", "Hover play");
  await choose(page, "Close");
  await press(page, "g");
  await pressMoves(page, "RD");
  await press(page, "g");

  await choose(page, "More", "Positions", "Copy", "Share link", "Save");
  for (const position of ["1 2 3/4 5 6/8 7 0", "1 1/2 0", "1 2 3/4 0", ""]) {
    await named(page, "textbox", "Position").fill(position);
    await choose(page, "Load");
  }
  await choose(page, "Delete Game 1", "Take back");
  await page.getByRole("button", { name: words("^Game 1") }).click();
  await choose(page, "More", "Positions", "Spiral", "Shuffle", "More", "Unfinished games");
  await page.locator(".unfinished-game").first().click();
});

test("Slide's daily, on its day and after", async ({ page }) => {
  await page.clock.install({ time: december(25) });
  await visit(page, "#/slide/daily");
  await expectBoard(page, SLIDE_DAILY);
  await pressMoves(page, SLIDE_SOLUTION);
  await choose(page, "Share result", "Play again", "More", "Daily puzzle");
  await see(page, "Today's result stands:");
  await pressMoves(page, SLIDE_SOLUTION[0]);
  await page.clock.fastForward("24:00:00");
  await choose(page, "Shuffle", "More", "Unfinished games");
  await page.locator(".unfinished-game").click();
  await choose(page, "Play today's puzzle");
});

test("the gallery, with its crop, rename and clash sheets", async ({ page }) => {
  await visit(page, "#/slide");
  await choose(page, "More", "Pictures", "Next picture");
  await see(page, "pixels");
  const picture = await quarters(page, "γάτα.png");
  await transfer(page, "dragover", [picture]);
  await transfer(page, "drop", [picture, await quarters(page, "σκύλος.png", { width: 900 })]);
  await see(page, "Added 2 pictures.");
  await transfer(page, "drop", [picture]);
  await see(page, "You already have");
  await transfer(page, "drop", [await quarters(page, "γάτα.png", { colours: "cyan magenta red blue" })]);
  await see(page, "Name already in use");
  await choose(page, "Keep both");
  await named(page, "radio", "γάτα").click();
  await choose(page, "Crop", "Reset", "Save", "Rename");
  await named(page, "textbox", "Name").fill("σκύλος");
  await press(page, "Enter");
  await see(page, "Another picture is named");
  await choose(page, "Close", "Delete", "Take back", "Close");

  for (const bytes of ["", "???", picture.buffer.subarray(0, 60)]) {
    await transfer(page, "drop", [file("λάθος.png", bytes)]);
    await dismissWarning(page);
  }
});

test("statistics, replays and backups", async ({ page }) => {
  await visit(page, "#/stats");
  await see(page, "No results yet.");
  await storeRecords(page, wonGames(Array.from({ length: 25 }, (_, game) => 2000 + 300 * game)));
  await page.reload();
  await see(page, "Personal bests");
  for (const summary of await page.locator("summary").all()) await summary.click();
  await pick(page, "Measure", "Moves a second");
  await choose(page, "Older");
  await page.locator(".result-list button").first().click();
  await choose(page, "Take back");

  await visit(page, SLIDE_LINK);
  await expectBoard(page, START);
  await pressMoves(page, "LU");
  await press(page, "z", "p", "n");
  await visit(page, "#/stats");
  await pick(page, "Game", "3×3, Given position");
  await page.getByRole("link", { name: words("^Not finished") }).click();
  await see(page, "led away from the goal");
  await visit(page, RELAY);
  await choose(page, "Judge every move");
  await see(page, "The shortest solution is 1 move.");
  await choose(page, "Play", "Share replay");
  await page.getByRole("slider").press("End");

  await visit(page, "#/slide");
  await choose(page, "Settings");
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Export everything")]);
  await choose(page, "Close");
  const backup = readFileSync(await download.path(), "utf8");
  await drop(page, "όλα.json", backup);
  await see(page, "is already here");
  await drop(page, "μισό.json", backup.slice(0, 40));
  await dismissWarning(page);
  await drop(page, "μισό.json", backup.slice(0, -20));
  await choose(page, "Import the rest");
  await see(page, "Imported the sound part");
  await choose(page, "Settings", "Recently deleted");
  await see(page, "Nothing is waiting here.");
  await page.keyboard.press("Escape");
  await choose(page, "Erase my data");
  await Promise.all([page.waitForEvent("load"), choose(page, "Erase everything")]);
  await page.locator("#app .board").waitFor();
  await drop(page, "όλα.json", backup);
  await see(page, "Imported");
});

test("Paint's levels, pieces, cards, help and sheets", async ({ page }) => {
  await visit(page, "#/paint");
  await clickCells(page, [0, 2], [0, 0], [0, 1], [0, 1], [0, 2]);
  await see(page, "the fewest possible");
  await choose(page, "Next level", "Help", "Close", "Settings");
  await see(page, "Your data");
  await pick(page, "Theme", "Custom");
  await choose(page, "Close", "Levels");
  await page.locator("summary").last().click();
  await page.locator(".level-card").last().click();

  await visit(page, levelRoute(EVERY_PIECE));
  await see(page, "Shared level");
  await press(page, "t", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowLeft", "Escape", "z", "y", "r", "z");
  await visit(page, levelRoute("1 4 B  0 0 M B 2  0 3 I G"));
  await expect(page.getByRole("gridcell")).toHaveCount(4);
  await choose(page, "Hint");
  await see(page, "This level has no solution.");

  await visit(page, levelRoute("2 4 B  0 0 M B 3  0 3 I G"));
  await expect(page.getByRole("gridcell")).toHaveCount(8);
  await press(page, "t", "ArrowRight", "ArrowDown", "ArrowRight");
  await see(page, "No moves left");
  await choose(page, "Hint");
  await see(page, "Undo 2 moves.");
  await choose(page, "Undo", "Undo");
  await choose(page, "Show the move");
  await see(page, "Move right with");
  await choose(page, "Solution", "Play solution");
  await see(page, "with help");
  await choose(page, "Unfinished");
  await page.locator(".unfinished-game").first().click();
});

test("every shipped level's name and lesson", async ({ page }) => {
  await visit(page, "#/paint/levels");
  await page.locator(".level-card").first().waitFor();
  const levels = await page
    .locator(".level-card")
    .evaluateAll((all) =>
      all.map((card) => [card.hash, card.querySelector(":scope > .paint-board + span").textContent]),
    );
  for (const [route, name] of levels) {
    await page.evaluate((route) => location.assign(route), route);
    await expect(page.locator(".level-title")).toContainText(name.replace(/^\d+\. /, ""));
  }
});

test("the calendar, a chapter's ending and Paint's statistics", async ({ page }) => {
  await page.clock.setFixedTime(december(25));
  await presetRecords(page, starsFor(CHAPTERS[0].main.slice(1)));
  await visit(page, "#/paint/daily/2027-01-01");
  await see(page, "is not out yet");
  await page.locator(".day").first().click();
  await choose(page, "Close", "Previous month");
  await visit(page, "#/paint");
  await winFirstLevel(page);
  await choose(page, "Finish the chapter");
  await see(page, "Up next");
  await visit(page, "#/stats/paint");
  await see(page, "Levels won");
});

test("Paint's Endless and daily, on its day and after", async ({ page }) => {
  await page.clock.install({ time: december(25) });
  await visit(page, "#/paint/endless");
  await cell(page, 3, 3).waitFor();
  await choose(page, "Pieces", "Close", "Daily puzzle");
  await cell(page, 4, 4).waitFor();
  await paintMoves(page, PAINT_SOLUTION.slice(0, 1));
  await page.clock.fastForward("24:00:00");
  await paintMoves(page, PAINT_SOLUTION.slice(1));
  await see(page, "Solved late");
  await choose(page, "Play today's puzzle");
  await see(page, "2026-12-26");
  await cell(page, 4, 4).waitFor();
  await choose(page, "Solution", "Play solution", "Share result", "Restart");
  await see(page, "Today's result stands:");
});

test("the designer and its sheets", async ({ page }) => {
  await visit(page, "#/paint/design");
  await choose(page, "Help", "Close", "My levels", "Close");
  for (const tool of ["Wall", "Painter", "Lasting", "Ice", "Spare", "Tile", "+ Dot", "+ Layer", "Erase"]) {
    await choose(page, tool);
    await clickCells(page, [0, 0]);
  }
  await press(page, "c", "t", "z", "y");
  await choose(page, "Save", "Text");
  const text = named(page, "textbox", "Level text");
  for (const [level, verdict] of [
    ["1 2 B  0 0 I B", "Already won"],
    ["1 3 B  0 0 M B 1  0 2 I G", "Unsolvable."],
    ['1 3 B name "βόλτα"  0 0 M B 2  0 2 I G', "Solvable. Par 2."],
  ]) {
    await text.fill(level);
    await see(page, verdict);
  }
  for (const faulty of ["", "99 2 B", "2 2 Q", "2 2 B 0 7 W", "2 2 B 0 0 ?", "2 2 B 0 0 M B", "2 2 B 0 0 W 0 0 W"]) {
    await text.fill(faulty);
  }
  await choose(page, "Go back to the board's text", "Close", "Share", "Save", "My levels", "Delete βόλτα", "Take back");
  await choose(page, "Play βόλτα");
  await see(page, "Your level");
  await clickCells(page, [0, 0], [0, 1], [0, 1], [0, 2]);
  await choose(page, "Back to the designer");
  await clickCells(page, [0, 1]);
  await choose(page, "My levels", "New level", "My levels");
  await see(page, "(draft)");
});

test("bad links, pasted text and files", async ({ page }) => {
  for (const route of [
    "#/slide?p=λάθος",
    "#/slide?p=2+1/3+0",
    `${SLIDE_LINK}&moves=λάθος`,
    `${SLIDE_LINK}&mode=relay`,
    "#/paint/λάθος",
    levelRoute("2 2 B\n5 0 I G"),
  ]) {
    await visit(page, route);
    await dismissWarning(page);
  }
  for (const [route, cause] of [
    [RELAY.replace("2000D", "2000R"), "is not possible"],
    [RELAY.slice(0, 48), "cut short"],
    [RELAY.replace("relay", "0"), "“mode” part"],
    [RELAY.replace(/log=[^&]*/, "log="), "no moves"],
    ["#/stats/replay?id=000000000001", "no such result"],
  ]) {
    await visit(page, route);
    await see(page, cause);
  }

  await visit(page, "#/slide");
  await page.locator("#app .board").waitFor();
  for (const text of ["4x4#12345", "1 2 3/4 5 6/8 7 0", "1 2/3 9", "λάθος"]) {
    await paste(page, text);
    await dismissWarning(page);
  }
  const game = `Tilework Slide game, version 1\nMode: Classic\nBoard: ${START}\nMoves: 0R\nClock: 50 ms\n`;
  for (const text of [
    "",
    game.slice(0, game.indexOf("Clock")),
    game.replace("0R", "0R9"),
    game.replace("version 1", "version 99"),
    "2 2 R\n0 0 I Q",
    "2 2 R\n0 0 I G".padEnd(65 * 1024),
  ]) {
    await drop(page, "λάθος.txt", text);
    await dismissWarning(page);
  }
});

test("storage that is blocked, and a solver that does not load", async ({ page, context, problems }) => {
  problems.allow(WORKER);
  await context.route(WORKER, (route) => route.abort());
  await blockStorage(page);
  await visit(page, SLIDE_LINK);
  await see(page, "blocks storage");
  await transfer(page, "drop", [await quarters(page, "γάτα.png")]);
  await see(page, "for this visit only");
  await choose(page, "Hint");
  await see(page, "could not be loaded");
  await visit(page, "#/paint/endless");
  await see(page, "Try again");
});
