// Keys reach the game, on any layout and whatever the pointer last pressed.

import {
  chooseFromMore,
  chosen,
  closeSheet,
  dither,
  expectMoves,
  goTo,
  openShuffle,
  pauseCover,
} from "./support/games.js";
import { expect, test } from "./support/index.js";
import { clickCells, expectCell, openLevel, press } from "./support/paint.js";
import {
  button,
  counter,
  expectBoard,
  openSlide,
  pressMoves,
  readBoard,
  result,
  select,
  solve,
} from "./support/slide.js";

const START = "4 1 2/5 0 3/7 8 6";
const AFTER_U = "4 1 2/5 8 3/7 0 6";
const AFTER_UL = "4 1 2/5 8 3/7 6 0";
const ROOM = "3 3 B  2 2 M B 5  0 0 I G";

const keycap = (page, command) => page.getByRole("button", { name: new RegExp(`change the key for ${command}$`) });

/** Gives a command a key, in the open Help sheet. */
async function rebind(page, command, key) {
  await keycap(page, command).click();
  await press(page, key);
}

/** Presses the key in the place `code`, on a layout where it types `key`. */
async function pressAt(page, code, key) {
  const browser = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await browser.send("Input.dispatchKeyEvent", { type, code, key });
  await browser.detach();
}

async function expectEnterResumes(page, board, moves) {
  await expect(pauseCover(page)).toBeVisible();
  await press(page, "Enter");
  await expect(pauseCover(page)).toHaveCount(0);
  await expectMoves(page, moves);
  await expectBoard(page, board);
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test.describe("after a press with the pointer", () => {
  for (const [name, pressIt] of Object.entries({
    Shuffle: (page) => button(page, "Shuffle").click(),
    Restart: (page) => chooseFromMore(page, "Restart"),
  })) {
    test(`Enter resumes the game, and does not press ${name} again`, async ({ page }) => {
      await openShuffle(page, "3x3");
      await dither(page, 1);
      await pressIt(page);
      const board = await dither(page, 3);
      await press(page, "p");
      await expectEnterResumes(page, board, 3);
    });
  }

  test("Enter resumes the game, and does not follow the Stats link again", async ({ page }) => {
    await openShuffle(page, "3x3");
    const board = await dither(page, 3);
    await goTo(page, "Stats");
    await expect(page.getByText("No results yet.")).toBeVisible();
    await page.goBack();
    await expectEnterResumes(page, board, 3);
  });

  test("Enter resumes the game, and does not open a closed sheet again", async ({ page }) => {
    await openShuffle(page, "3x3");
    await button(page, "Help").click();
    await closeSheet(page);
    const board = await dither(page, 3);
    await press(page, "p");
    await expectEnterResumes(page, board, 3);
  });

  test("Space runs the command that it is bound to", async ({ page }) => {
    await openSlide(page);
    await button(page, "Help").click();
    await rebind(page, "Pause or resume", "Space");
    await closeSheet(page);
    await button(page, "Shuffle").click();
    await dither(page, 3);
    await press(page, "Space");
    await expect(pauseCover(page)).toBeVisible();
    await expectMoves(page, 3);
  });

  test("Space picks up a tile in Paint, and does not press Undo again", async ({ page }) => {
    await openLevel(page, ROOM);
    await clickCells(page, [2, 2], [1, 2], [1, 2], [1, 1]);
    await button(page, "Undo").click();
    await press(page, "Space");
    await expectMoves(page, 1);
    await expect(page.locator(".target")).toHaveCount(3);
  });

  test("an arrow moves a tile, and does not change the background", async ({ page }) => {
    await openSlide(page, START);
    await select(page, "Background").selectOption("Citrus fruits");
    await select(page, "Background").click();
    await press(page, "Escape", "ArrowUp");
    await expect(chosen(page, "Background")).toHaveText("Citrus fruits");
    await expectBoard(page, AFTER_U);
  });

  test("a control that Tab then reaches keeps its keys", async ({ page }) => {
    await openShuffle(page, "3x3");
    await select(page, "Background").selectOption("Honey bee");
    await button(page, "Shuffle").click();
    const tabTo = async (control) => {
      const step = async () => {
        await press(page, "Tab");
        return control.evaluate((node) => node === document.activeElement);
      };
      await expect.poll(step, { intervals: [0] }).toBe(true);
    };
    await tabTo(button(page, "Shuffle"));
    for (const key of ["Enter", "Space"]) {
      await dither(page, 1);
      await expectMoves(page, 1);
      await press(page, key);
      await expectMoves(page, 0);
    }
    await tabTo(select(page, "Background"));
    await press(page, "ArrowDown");
    await expect(chosen(page, "Background")).toHaveText("Citrus fruits");
  });
});

test("Space does not scroll the page while the board has the focus", async ({ page }) => {
  await openSlide(page, START);
  await page.locator(".board").focus();
  // Scrolling starts a while after the key, so the event tells sooner than the page's position.
  await page.evaluate(() => addEventListener("keydown", (event) => Object.assign(window, { pressed: event }), true));
  await press(page, "Space");
  expect(await page.evaluate(() => window.pressed.defaultPrevented)).toBe(true);
});

test("Escape closes Preview", async ({ page }) => {
  await openSlide(page, START);
  await button(page, "Preview").click();
  const preview = page.getByRole("img", { name: "The finished board" });
  await expect(preview).toBeVisible();
  await press(page, "Escape");
  await expect(preview).toHaveCount(0);
});

for (const [layout, keys] of Object.entries({
  AZERTY: { KeyW: "z", KeyA: "q", KeyZ: "w" },
  Hebrew: { KeyW: "'", KeyA: "ש", KeyZ: "ז" },
})) {
  test(`on the ${layout} layout, Slide's movement keys go by their place`, async ({ page }) => {
    await openSlide(page, START);
    for (const [code, board] of Object.entries({ KeyW: AFTER_U, KeyA: AFTER_UL, KeyZ: AFTER_U })) {
      await pressAt(page, code, keys[code]);
      await expectBoard(page, board);
    }
  });

  test(`on the ${layout} layout, Paint's movement keys go by their place`, async ({ page }) => {
    await openLevel(page, ROOM);
    await clickCells(page, [2, 2]);
    for (const [code, column, dots] of [
      ["KeyW", 2, 4],
      ["KeyA", 1, 3],
      ["KeyZ", 2, 4],
    ]) {
      await pressAt(page, code, keys[code]);
      await expectCell(page, 1, column, `blue tile, ${dots} dots`);
    }
  });
}

test("a new key for a move replaces its letter and leaves its arrow", async ({ page }) => {
  await openSlide(page, START);
  await button(page, "Help").click();
  await rebind(page, "Move up", "i");
  await expect(keycap(page, "Move up")).toHaveText("I or ↑");
  await closeSheet(page);
  await press(page, "w");
  await expectBoard(page, START);
  await press(page, "i", "ArrowDown", "ArrowUp");
  await expectBoard(page, AFTER_U);
  await expectMoves(page, 3);
});

test("taking a key from another command says so", async ({ page }) => {
  await openSlide(page);
  await button(page, "Help").click();
  await rebind(page, "Move left", "n");
  await expect(page.locator(".notice")).toContainText("N is no longer a key for Shuffle.");
});

test.describe("two tabs", () => {
  test("share their keys and settings at once, and keep each other's", async ({ page, context }) => {
    const tabs = [page, await context.newPage()];
    for (const tab of tabs) {
      await openSlide(tab);
      await button(tab, "Help").click();
    }
    await rebind(tabs[0], "Shuffle", "j");
    await expect(keycap(tabs[1], "Shuffle")).toHaveText("J");
    await rebind(tabs[1], "Restart", "k");
    await expect(keycap(tabs[0], "Restart")).toHaveText("K");

    await page.reload();
    await button(page, "Help").click();
    await expect(keycap(page, "Shuffle")).toHaveText("J");
    await expect(keycap(page, "Restart")).toHaveText("K");
    for (const tab of tabs) {
      await closeSheet(tab);
      await button(tab, "Settings").click();
    }
    await tabs[0].getByLabel("Arrow keys move the gap").check();
    await expect(tabs[1].getByLabel("Arrow keys move the gap")).toBeChecked();
  });

  test("share their custom colours at once, and keep each other's", async ({ page, context }) => {
    const tabs = [page, await context.newPage()];
    const picker = (tab, colour) => tab.getByRole("dialog").getByLabel(colour, { exact: true });
    for (const tab of tabs) {
      await openLevel(tab, ROOM);
      await button(tab, "Settings").click();
    }
    await select(tabs[0], "Theme").selectOption("Custom");
    await expect(chosen(tabs[1], "Theme")).toHaveText("Custom");
    await picker(tabs[0], "blue").fill("#102030");
    await expect(picker(tabs[1], "blue")).toHaveValue("#102030");
    await picker(tabs[1], "green").fill("#405060");
    await expect(picker(tabs[0], "green")).toHaveValue("#405060");

    await page.reload();
    await button(page, "Settings").click();
    await expect(picker(page, "blue")).toHaveValue("#102030");
    await expect(picker(page, "green")).toHaveValue("#405060");
  });
});

test("keys that are stamped with a time of 0 are timed by the clock", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => Object.defineProperty(KeyboardEvent.prototype, "timeStamp", { get: () => 0 }));
  await openShuffle(page, "3x2");
  const moves = solve(await readBoard(page));
  await page.clock.fastForward("30:00");
  await pressMoves(page, moves[0]);
  await page.clock.fastForward("10:00");
  await pressMoves(page, moves.slice(1));
  await expect(result(page)).toContainText("New best");
  await expect(counter(page, "Best time")).toHaveText(/^1\d:\d\d\.\d{3}$/);
});
