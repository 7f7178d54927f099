// Paint's designer: drawing, the verdict, text, and the player's own levels.

import { readFile } from "node:fs/promises";
import { choose } from "./support/data.js";
import { drop } from "./support/drop.js";
import { expect, expectAccessible, expectValidHtml, fillStorage, test } from "./support/index.js";
import { centre, clickCells, contents, expectCell, press, title } from "./support/paint.js";
import { button, counter, result, select } from "./support/slide.js";
import { finger } from "./support/touch.js";

const WALK = '1 3 B\nname "Short walk"\n0 0 M B 2\n0 2 I G\n';
const HARD = `12 12 B  0 0 M B 9  0 11 M R 9  11 0 M G 9  11 11 M Y 9  5 5 M P 9  3 8 M O 9  8 3 M B 9
  2 2 I GR  9 9 I YP  6 10 I OG  1 6 M B 9  10 6 I RY`;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const verdict = (page) => page.locator(".verdict");
const name = (page) => page.getByRole("textbox", { name: "Name" });
const text = (page) => page.getByRole("textbox", { name: "Level text" });
const listed = (page) => page.locator(".save");
const openDesigner = (page) => page.goto("./#/paint/design");

async function typeLevel(page, level) {
  await choose(page, "Text");
  await text(page).fill(level);
  await choose(page, "Close");
}

test("a level is designed, tested, shared and played by a friend", async ({ page, browser }) => {
  await page.goto("./#/paint");
  await choose(page, "Design");
  await expect(button(page, "Share")).toBeDisabled();
  await select(page, "Rows").selectOption("2");
  await select(page, "Columns").selectOption("3");
  await select(page, "Goal").selectOption("red");
  await name(page).fill("Peel & 50% <b>more</b>");
  await choose(page, "red");
  await clickCells(page, [0, 0], [0, 2]);
  await expect(verdict(page)).toContainText("Already won");
  await choose(page, "green", "+ Layer");
  await clickCells(page, [0, 2]);
  await choose(page, "+ Dot");
  await clickCells(page, [0, 0]);
  await expect(verdict(page)).toContainText("Unsolvable.");
  await clickCells(page, [0, 0]);
  await expect(verdict(page)).toContainText("Solvable. Par 2.");
  await expectAccessible(page);
  await expectValidHtml(page);

  await choose(page, "Play");
  await expect(title(page)).toContainText("Your level");
  await choose(page, "Edit this level", "Undo");
  await expectCell(page, 0, 0, "red tile, 1 dot");
  await choose(page, "Redo", "Share");
  await expect(page.getByText("Link copied.")).toBeVisible();

  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(title(friend)).toContainText("Peel & 50% <b>more</b>");
  await expect(counter(friend, "Par")).toHaveText("2");
  await expectCell(friend, 0, 2, "green over red tile");
  await clickCells(friend, [0, 0], [0, 1], [0, 1], [0, 2]);
  await expect(result(friend)).toContainText("You won!");
  await friend.close();
});

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test("a quick stroke leaves no gaps and is undone whole, and every floor can be laid", async ({ page }) => {
    await openDesigner(page);
    const blank = await contents(page);
    const touch = await finger(page);
    await button(page, "+ Dot").tap();
    await touch.down(await centre(page, 1, 0));
    await touch.move(await centre(page, 1, 4));
    await touch.move(await centre(page, 1, 2));
    await touch.up();
    for (const column of [0, 1, 2, 3, 4]) await expectCell(page, 1, column, "blue tile, 1 dot");
    await button(page, "Undo").tap();
    await expect.poll(() => contents(page)).toEqual(blank);

    for (const [tool, content] of [
      ["Wall", "wall"],
      ["Painter", "blue painter"],
      ["Lasting", "lasting blue painter"],
      ["Ice", "ice"],
      ["Spare", "spare dot"],
      ["Tile", "blue tile, on spare dot"],
      ["Erase", "spare dot"],
      ["Erase", "empty"],
    ]) {
      await button(page, tool).tap();
      await page.getByRole("gridcell").last().tap();
      await expectCell(page, 4, 4, content);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});

test("the keyboard alone designs and plays a level", async ({ page }) => {
  await openDesigner(page);
  await expectCell(page, 0, 0, "empty");
  await press(page, "ArrowLeft", "Space", "+", "+", "-", "ArrowRight", "Enter", "c", "l");
  await expectCell(page, 0, 0, "blue tile, 1 dot");
  await expectCell(page, 0, 1, "yellow over blue tile");
  await press(page, "Delete", "z", "ArrowDown", ..."tttttt", "Space");
  await expectCell(page, 1, 1, "wall");
  await expect(verdict(page)).toContainText("Par 1.");
  await press(page, "p");
  await expect(title(page)).toContainText("Your level");
  await press(page, "t", "ArrowRight");
  await expect(result(page)).toContainText("You won!");
  await press(page, "Enter");
  await expect(verdict(page)).toContainText("Par 1.");
  await choose(page, "Help");
  await expectAccessible(page);
});

test("a long search shows progress, can be cancelled, and gives way to an edit", async ({ page }) => {
  await openDesigner(page);
  await typeLevel(page, HARD);
  await expect(verdict(page)).toContainText("%");
  await choose(page, "Cancel");
  await expect(verdict(page)).toContainText("the par is unknown");
  await choose(page, "Solve");
  await expect(verdict(page)).toContainText("%");
  await typeLevel(page, WALK);
  await expect(verdict(page)).toContainText("Solvable. Par 2.");
});

test("faulty text outlasts a reload and another level, and a second tab follows", async ({ page, context }) => {
  const faulty = `${WALK}0 7 W`;
  await openDesigner(page);
  await typeLevel(page, WALK);
  await typeLevel(page, faulty);
  await page.reload();
  await expectCell(page, 0, 2, "green tile");
  await expect(page.getByText("The text has an error")).toBeVisible();
  await choose(page, "My levels", "New level");
  await expectCell(page, 4, 4, "empty");
  await choose(page, "My levels");
  await page.getByRole("button", { name: /^Short walk \(draft\)/ }).click();
  await choose(page, "Text");
  await expect(text(page)).toHaveValue(faulty);
  await expect(page.getByRole("alert")).toContainText("Line 5: Row 0, column 7 is off the board");
  await expectAccessible(page);
  await choose(page, "Go back to the board's text");
  await expect(text(page)).toHaveValue(/0 2 I G\n$/);

  const other = await context.newPage();
  await openDesigner(other);
  await clickCells(other, [0, 1]);
  await expect(text(page)).toHaveValue(/0 1 I B/);
});

test("levels are saved, exported, imported, deleted, taken back and played", async ({ page }) => {
  await openDesigner(page);
  await typeLevel(page, WALK);
  await choose(page, "Save");
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Export")]);
  expect(download.suggestedFilename()).toBe("paint-Short walk.txt");
  expect(await readFile(await download.path(), "utf8")).toBe(WALK);
  await name(page).fill("<i>Stroll</i>");
  await choose(page, "Save", "My levels");
  await expect(listed(page)).toHaveText([/<i>Stroll<\/i> 1×3/]);

  const pick = (name, text) =>
    page.getByLabel("Import").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await pick("big.txt", WALK.padEnd(64 * 1024 + 1));
  await expect(page.getByRole("alert")).toContainText("larger than the limit of 64 KB");
  await pick("walk.txt", `\ufeff${WALK.replaceAll("\n", "\r\n")}`);
  await expect(name(page)).toHaveValue("Short walk");

  await clickCells(page, [0, 1]);
  await page.goto("./#/slide");
  await drop(page, "bad.txt", "2 2 R\n0 0 I Q");
  await expect(page.getByText("“bad.txt” was not imported. Line 2: Unknown colour")).toBeVisible();
  await drop(page, "good.txt", "Dropped\n2 2 R 0 0 I G");
  await expect(name(page)).toHaveValue("Dropped");
  await expect(page.getByText("Saved “Dropped”.")).toBeVisible();

  await page.reload();
  await choose(page, "My levels");
  await expect(listed(page)).toHaveCount(4);
  await expectAccessible(page);
  await expectValidHtml(page);
  await choose(page, "Delete Short walk (draft)");
  await expect(listed(page)).toHaveCount(3);
  await choose(page, "Take back", "Play Short walk (draft)");
  await expect(title(page)).toContainText("Your level");
  await expectCell(page, 0, 1, "blue tile");
});

test("work that storage refuses stays unsaved", async ({ page }) => {
  await fillStorage(page, { localStorage: false });
  await openDesigner(page);
  await typeLevel(page, WALK);
  await choose(page, "Save");
  await expect(page.getByText("“Short walk” was not saved. Storage is full")).toBeVisible();
  await expect(page.getByText("Unsaved changes")).toBeVisible();
});

test("stored work and a stored level of version 1 open", async ({ page }) => {
  const fixture = (name) => readFile(`end2end/fixtures/v1/${name}.json`, "utf8");
  await openDesigner(page);
  await choose(page, "Save");
  await expect(page.getByText("Saved “Untitled”.")).toBeVisible();
  await page.evaluate(
    ([work, text]) =>
      new Promise((resolve) => {
        localStorage.setItem("tilework.paint.design", work);
        indexedDB.open("tilework").onsuccess = ({ target }) => {
          const transaction = target.result.transaction("records", "readwrite");
          transaction.objectStore("records").put({ text }, "level/fixture");
          transaction.oncomplete = () => resolve(true);
        };
      }),
    [await fixture("paint-design"), await fixture("paint-level")],
  );
  await page.reload();
  await expectCell(page, 0, 1, "green over red tile");
  await expect(page.getByText("The text has an error")).toBeVisible();
  await choose(page, "My levels");
  await page.getByRole("button", { name: /^Short walk/ }).click();
  await expectCell(page, 0, 0, "blue tile, 2 dots");
});
