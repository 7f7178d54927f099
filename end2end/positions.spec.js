// Record and Recall, saves, files, patterns, positions as text, and links.

import { readFile } from "node:fs/promises";
import { notice } from "./support/data.js";
import { drop } from "./support/drop.js";
import { chooseFromMore, closeSheet } from "./support/games.js";
import { expect, expectAccessible, fillStorage, test } from "./support/index.js";
import {
  button,
  counter,
  dealSize,
  expectBoard,
  newGame,
  openSlide,
  pressMoves,
  readBoard,
  result,
  winBoard,
} from "./support/slide.js";

const START = "4 1 2/5 0 3/7 8 6";
const AFTER_RD = "0 1 2/4 5 3/7 8 6";
const OTHER = "1 2 3/4 0 6/7 5 8";
const GAME_FILE = "engine/tests/fixtures/v1/slide-game.txt";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const sheet = (page) => page.getByRole("dialog", { name: "Positions" });
const field = (page) => page.getByRole("textbox", { name: "Position", exact: true });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function openSheet(page) {
  await button(page, "More").click();
  await button(page, "Positions").click();
}

async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

test("a recorded position is recalled by button or key, after a reload and on a phone", async ({ page }) => {
  await openSlide(page, START);
  await button(page, "More").click();
  await expect(button(page, "Recall")).toBeDisabled();
  await button(page, "Record").click();
  await pressMoves(page, "RD");
  await page.reload();
  await chooseFromMore(page, "Recall");
  await expectBoard(page, START);

  await pressMoves(page, "RD");
  await page.keyboard.press("m");
  await pressMoves(page, "LL");
  await page.keyboard.press("c");
  await expectBoard(page, AFTER_RD);

  await page.setViewportSize({ width: 360, height: 640 });
  await pressMoves(page, "L");
  await chooseFromMore(page, "Recall");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectBoard(page, AFTER_RD);
});

test("the Position field copies, explains and loads, and so does a paste", async ({ page }) => {
  await openSlide(page, START);
  await openSheet(page);
  await expect(field(page)).toHaveValue(START);
  await button(page, "Copy").click();
  await expect.poll(() => clipboard(page)).toBe(START);

  await field(page).fill("1 2 3\n4 5 6\n8 7 _");
  await button(page, "Load").click();
  await expect(sheet(page).getByRole("alert")).toContainText("Swapping 7 and 8");
  await expectBoard(page, START);
  await expectAccessible(page);

  await field(page).fill("Puzzle 3x3\n1\t2\t3\n4\t\t6\n7\t5\t8\n");
  await button(page, "Load").click();
  await expectBoard(page, OTHER);
  await button(page, "More").click();
  await expect(button(page, "Recall")).toBeEnabled();
  await closeSheet(page);
  await winBoard(page);
  await expect(result(page)).toBeVisible();
  await expect(counter(page, "Fewest moves")).toHaveText("–");

  await paste(page, "D R2 ");
  await expectBoard(page, "1 2 3/0 4 5/7 8 6");
  await paste(page, "4x4#12345");
  await expect(page.getByRole("alert")).toContainText("seed");

  await openSheet(page);
  await button(page, "Spiral").click();
  await expectBoard(page, "1 2 3/7 0 4/8 6 5");
  await button(page, "Take back").click();
  await expectBoard(page, "1 2 3/0 4 5/7 8 6");
});

test("a named save keeps the whole game, sets no best, and can be deleted and brought back", async ({ page }) => {
  const name = "<b>Mine</b>";
  const save = sheet(page).getByRole("button", { name: /^<b>Mine/ });
  await openSlide(page);
  await dealSize(page, "3x3");
  const dealt = await readBoard(page);
  await openSheet(page);
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.keyboard.press("Enter");
  await expect(save).toContainText("3×3, 0 moves");
  await expect(page.locator(".puzzlepiece")).toHaveCount(8);
  await expectAccessible(page);

  await openSlide(page, START);
  await page.reload();
  await expectBoard(page, START);
  await pressMoves(page, "RD");
  await openSheet(page);
  await button(page, "Save").click();
  await expect(button(page, "Delete Game 1")).toBeVisible();
  await button(page, `Delete ${name}`).click();
  await expect(save).toBeHidden();
  await sheet(page).getByRole("button", { name: "Take back" }).click();
  await save.click();
  await expectBoard(page, dealt);
  await winBoard(page);
  await expect(result(page)).toBeVisible();
  await expect(counter(page, "Fewest moves")).toHaveText("–");

  await openSheet(page);
  await sheet(page)
    .getByRole("button", { name: /^Game 1/ })
    .click();
  await expectBoard(page, AFTER_RD);
  await expect(counter(page, "Moves")).toHaveText("2");
  await chooseFromMore(page, "Restart");
  await expectBoard(page, START);
});

test("a stored save of version 1 opens", async ({ page }) => {
  await openSlide(page);
  await openSheet(page);
  await button(page, "Save").click();
  await expect(button(page, "Delete Game 1")).toBeVisible();
  await page.evaluate(
    (text) =>
      new Promise((resolve) => {
        indexedDB.open("tilework").onsuccess = ({ target }) => {
          const transaction = target.result.transaction("records", "readwrite");
          transaction.objectStore("records").put({ text }, "save/fixture");
          transaction.oncomplete = () => resolve(true);
        };
      }),
    await readFile("end2end/fixtures/v1/slide-save.json", "utf8"),
  );
  await page.reload();
  await openSheet(page);
  await page.getByRole("button", { name: /^Lunch break/ }).click();
  await expectBoard(page, AFTER_RD);
});

test("a save that storage refuses is not reported as saved", async ({ page }) => {
  await fillStorage(page, { localStorage: false });
  await openSlide(page);
  await openSheet(page);
  await button(page, "Save").click();
  await expect(page.getByText("“Game 1” was not saved. Storage is full")).toBeVisible();
});

test("a game goes to a file and comes back by picker or drop, and can be taken back", async ({ page }) => {
  await openSlide(page, START);
  await pressMoves(page, "RD");
  await openSheet(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to file").click()]);
  const text = await readFile(await download.path(), "utf8");
  await button(page, "Close").click();
  await pressMoves(page, "L");
  const played = await readBoard(page);

  await drop(page, "cut.txt", text.slice(0, text.indexOf("Clock")));
  await expect(page.getByRole("alert")).toContainText("“cut.txt” was not loaded. The “Clock” line is missing");
  await expectBoard(page, played);

  await openSheet(page);
  await page.getByLabel("Open file").setInputFiles(GAME_FILE);
  await expectBoard(page, "1 2 0/4 5 3/7 8 6");
  await expect(counter(page, "Time")).toHaveText("0:02");
  await drop(page, download.suggestedFilename(), text);
  await expectBoard(page, AFTER_RD);
  await button(page, "Take back").click();
  await expectBoard(page, played);

  await page.getByRole("link", { name: "Paint", exact: true }).click();
  await drop(page, "grid.csv", "1;2;3\r\n4;;6\r\n7;5;8\r\n");
  await expectBoard(page, OTHER);
});

test("a link shares the position, and Back and Forward go between the games", async ({ page, host }) => {
  await openSlide(page, START);
  await pressMoves(page, "RD");
  await openSheet(page);
  await button(page, "Share link").click();
  await expect.poll(() => clipboard(page)).toContain(`${host.url}#/slide?p=0+1+2/4+5+3/7+8+6&picture=`);
  await button(page, "Close").click();

  await openSlide(page, OTHER);
  await page.goBack();
  await expectBoard(page, AFTER_RD);
  await expect(counter(page, "Moves")).toHaveText("2");
  await page.goForward();
  await expectBoard(page, OTHER);

  await page.goto("./#/slide?p=1+2/0+3&moves=many");
  await expect(page.getByRole("alert")).toContainText("Its “moves” part can't be read");
  await expectBoard(page, OTHER);
});

test("a won relay is shared with its result, which the receiver sees before and after", async ({ page, browser }) => {
  await openSlide(page);
  await newGame(page, { size: "3x3", mode: "Relay" });
  const first = await readBoard(page);
  const moves = (await winBoard(page)) + (await winBoard(page));
  await button(page, "Share").click();
  await expect.poll(() => clipboard(page)).toContain("Can you beat that?");
  const link = (await clipboard(page)).split("\n")[1];

  const friend = await browser.newPage();
  await friend.goto(link.replace(/time=\d+/, "time=3600000"));
  await expectBoard(friend, first);
  await friend.reload();
  await expect(friend.getByText(`To beat: 1:00:00.000 with ${moves.length} moves.`)).toBeVisible();
  await expectAccessible(friend);
  await pressMoves(friend, moves);
  await expect(result(friend)).toContainText("You beat the time!");
  await button(friend, "Play again").click();
  await expect(friend.getByText("To beat")).toBeHidden();
  await paste(page, `Look: ${link}.`);
  await expect(page.getByText("To beat")).toBeVisible();
  await friend.close();
});

test("pasted moves that solve the board are offered as its solution, in whatever notation", async ({ page }) => {
  await openSlide(page, START);
  await paste(page, "left, up, right, right, down, down");
  await expect(page.getByRole("textbox", { name: "Moves" })).toHaveValue(/^left, up/);
  await expectBoard(page, START);
  await button(page, "Play").click();
  await expect(notice(page, "the way that the gap goes")).toBeVisible();
  await expect(result(page)).toContainText("6 moves");
});

test("a scramble says what size it was played on, and its solution is kept apart", async ({ page }) => {
  await openSlide(page, OTHER);
  await paste(page, "D2 R2 U L\n\nRDL2U2");
  await expectBoard(page, START);
  await expect(notice(page, "played on 3×3")).toContainText("a solution, of 6 moves");
  await button(page, "See it").click();
  await expect(page.getByRole("textbox", { name: "Moves" })).toHaveValue("RDL2U2");
});

test("a file of two positions asks which, from any page", async ({ page }) => {
  await page.goto("./#/stats");
  await page.getByText("No results yet.").waitFor();
  await drop(page, "boards.in", `${OTHER}\n${START}`);
  await expect(page.getByText("can be read as 2 positions")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Position 2").click();
  await expectBoard(page, START);
});

test("another goal is converted or named, and a text file is never called no image", async ({ page }) => {
  await openSlide(page, OTHER);
  await drop(page, "puzzle.dat", "# goal: spiral\n1 2 3\n0 8 4\n7 6 5");
  await expect(notice(page, "puzzle.dat")).toContainText("for a spiral goal");
  await drop(page, "notes", "Buy milk");
  await expect(notice(page, "notes")).toContainText("There is no position in the text.");
  await expectBoard(page, OTHER);
  await paste(page, "Goal: gap first\n1 2 0/3 4 5/6 7 8");
  await expectBoard(page, "1 2 3/4 5 6/0 7 8");
  await expect(notice(page, "turned round and renumbered")).toBeVisible();
});

test("a save of Tatham's Fifteen opens with a step to redo", async ({ page }) => {
  await openSlide(page);
  const records = "SAVEFILE:1:S GAME:7:Fifteen CPARAMS:3:3x2 DESC:11:4,1,2,5,3,0 NSTATES:1:3 STATEPOS:1:2";
  await drop(page, "fifteen.sav", `${records} MOVE:4:M0,1 MOVE:4:M0,0`.replaceAll(" ", "\n"));
  await button(page, "Resume").click();
  await expectBoard(page, "4 1 2/0 5 3");
  await chooseFromMore(page, "Redo");
  await expectBoard(page, "0 1 2/4 5 3");
});

test("a paste past the limit is refused, on the page and in the field", async ({ page }) => {
  const paste = (target) =>
    target.evaluate((target) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "1 2 3\n".repeat(200_000));
      return target.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, cancelable: true, clipboardData }));
    });
  await openSlide(page);
  await paste(page.locator("main"));
  await expect(page.getByRole("alert")).toContainText("It is longer than the limit of 1 MB.");
  await button(page, "Dismiss").click();
  await button(page, "More").click();
  await button(page, "Positions").click();
  expect(await paste(page.getByRole("textbox", { name: "Position" }))).toBe(false);
  await expect(page.getByText("It is longer than the limit of 1 MB.")).toBeVisible();
});
