// The ways in which work in the designer could be lost.

import { choose, notice } from "./support/data.js";
import { drop } from "./support/drop.js";
import { fillDatabase, injectFaults } from "./support/faults.js";
import { expectMoves } from "./support/games.js";
import { expect, test } from "./support/index.js";
import { clickCells, expectCell, title } from "./support/paint.js";
import { select } from "./support/slide.js";

const ALPHA = '2 3 B\nname "Alpha"\n0 0 M B 1\n1 2 I G\n';

const name = (page) => page.getByRole("textbox", { name: "Name" });
const text = (page) => page.getByRole("textbox", { name: "Level text" });
const unsaved = (page) => page.getByText("Unsaved changes");

async function typeLevel(page, level) {
  await choose(page, "Text");
  await text(page).fill(level);
  await choose(page, "Close");
}

async function save(page) {
  await choose(page, "Save");
  await expect(unsaved(page)).toBeHidden();
}

async function newLevel(page) {
  await choose(page, "My levels", "New level");
  await expect(name(page)).toHaveValue("");
}

async function expectLevels(page, ...names) {
  await choose(page, "My levels");
  await expect(page.locator(".save")).toHaveText(
    names.map((name) => new RegExp(`^${name.replace(/[()]/g, "\\$&")} \\d`)),
  );
  await choose(page, "Close");
}

test.beforeEach(async ({ page }) => {
  await injectFaults(page);
  await page.goto("./#/paint/design");
  await typeLevel(page, ALPHA);
});

test("another level drawn over a saved one is saved beside it, and a copy can be asked for", async ({ page }) => {
  await save(page);
  await typeLevel(page, "1 2 R name Beta\n0 0 M R 1  0 1 I G");
  await save(page);
  await expect(notice(page, "“Alpha” is still in My levels.")).toBeVisible();
  await choose(page, "Save a copy");
  await expect(notice(page, "Saved “Beta (copy)”.")).toBeVisible();
  await expectLevels(page, "Beta (copy)", "Beta", "Alpha");
});

test("a level that is saved over waits in Recently deleted", async ({ page }) => {
  await save(page);
  await clickCells(page, [0, 1]);
  await save(page);
  await choose(page, "My levels", "Recently deleted", "Restore");
  await expect(page.locator(".save")).toHaveCount(2);
  await expect(page.locator(".save").filter({ hasText: "(earlier)" })).toHaveCount(1);
});

test("mending the text keeps what was drawn and renamed meanwhile, through a reload", async ({ page }) => {
  await typeLevel(page, `${ALPHA}1 0 WAL`);
  await clickCells(page, [0, 1]);
  await name(page).fill("Renamed");
  await page.reload();
  await typeLevel(page, `${ALPHA}1 0 W`);
  await expectCell(page, 1, 0, "wall");
  await expectCell(page, 0, 1, "blue tile");
  await expect(name(page)).toHaveValue("Renamed");
});

test("the open level is unsaved once it is deleted, and New level keeps it", async ({ page }) => {
  await save(page);
  await choose(page, "My levels", "Delete Alpha", "Close");
  await expect(unsaved(page)).toBeVisible();
  await newLevel(page);
  await expectLevels(page, "Alpha (draft)");
});

test("work that is saved, or is a draft already, leaves no second draft", async ({ page }) => {
  await save(page);
  await choose(page, "Undo", "Redo");
  await expect(unsaved(page)).toBeHidden();
  await newLevel(page);
  await expectLevels(page, "Alpha");
  await choose(page, "Undo");
  await clickCells(page, [0, 1]);
  await newLevel(page);
  await choose(page, "Undo");
  await newLevel(page);
  await expectLevels(page, "Alpha (draft)", "Alpha");
});

test("typing 10 into Rows cuts nothing on its way through 1", async ({ page }) => {
  await select(page, "Rows").pressSequentially("10");
  await expect(select(page, "Rows")).toHaveValue("10");
  await expectCell(page, 1, 2, "green tile");
});

test("each test starts afresh, and Edit this level returns to the level that was tested", async ({ page }) => {
  await choose(page, "Play");
  await clickCells(page, [0, 0], [0, 1]);
  await expect(page.getByText("No moves left").first()).toBeVisible();
  await page.goBack();
  await choose(page, "Play");
  await expect(title(page)).toContainText("Your level");
  await expectMoves(page, 0);

  await choose(page, "Edit this level");
  await newLevel(page);
  await page.goBack();
  await choose(page, "Edit this level");
  await expect(name(page)).toHaveValue("Alpha");
  await expectCell(page, 1, 2, "green tile");
});

test("with the database full, New level leaves the work open until it is discarded", async ({ page }) => {
  await fillDatabase(page);
  await choose(page, "My levels", "New level");
  await expect(
    notice(page, "“Alpha” stays open, since it could not be kept in My levels. Storage is full."),
  ).toBeVisible();
  await page.reload();
  await expect(name(page)).toHaveValue("Alpha");
  await fillDatabase(page);
  await choose(page, "My levels", "New level", "Discard it");
  await expect(name(page)).toHaveValue("");
});

test("My levels shows what another tab saves", async ({ page, context }) => {
  await choose(page, "My levels");
  await expect(page.getByText("No saved levels yet.")).toBeVisible();
  const other = await context.newPage();
  await other.goto("./#/paint/design");
  await choose(other, "Save");
  await expect(page.locator(".save")).toHaveText([/^Alpha/]);
});

test("a goal that no piece has is named as the cause, and an imported par is dropped", async ({ page }) => {
  await drop(page, "red.txt", "1 3 R\nname Red\npar 99\n0 0 M B 2\n0 2 I G");
  await expect(page.locator(".verdict")).toContainText("no tile or painter has the goal's colour");
  await choose(page, "Text");
  await expect(text(page)).toHaveValue('1 3 R\nname "Red"\n0 0 M B 2\n0 2 I G\n');
});
