import { readFileSync } from "node:fs";
import { chooseFromMore } from "./support/games.js";
import { blockStorage, expect, fillStorage, openBlank, test } from "./support/index.js";
import {
  button,
  counter,
  dealSize,
  expectBoard,
  openSlide,
  pressMoves,
  readBoard,
  result,
  SOLVED_4X4,
  select,
  solve,
  tile,
  winBoard,
} from "./support/slide.js";

const START = "4 1 2/5 0 3/7 8 6";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const storeBeforeStart = async (page, key, text) => {
  await openBlank(page);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
};
const dispatchKeys = (page, keys, times) =>
  page.evaluate(
    async ([keys, times]) => {
      for (let index = 0; index < times * keys.length; index++) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: keys[index % keys.length], bubbles: true }));
        await Promise.resolve();
      }
    },
    [keys, times],
  );

test("a reload in mid-slide brings the game back paused, and it can still set a best", async ({ page }) => {
  await openSlide(page);
  await dealSize(page, "3x3");
  const picture = await select(page, "Background").inputValue();
  const start = await readBoard(page);
  const moves = solve(start);
  await pressMoves(page, moves[0]);
  await expect(counter(page, "Time")).not.toHaveText("0:00");
  await pressMoves(page, moves[1]);
  await page.reload();

  await expect(tile(page, 1)).toBeHidden();
  await expect(counter(page, "Moves")).toHaveText("2");
  await expect(counter(page, "Time")).not.toHaveText("0:00");
  await expect(select(page, "Background")).toHaveValue(picture);
  await button(page, "Resume").click();
  await button(page, "Undo").dblclick();
  await expectBoard(page, start);
  await pressMoves(page, moves);
  await expect(result(page)).toContainText("New best");
});

test("a long game survives reloads, and its saved head stays small", async ({ page }) => {
  await openSlide(page, START);
  for (const total of ["600", "1200"]) {
    await dispatchKeys(page, ["a", "d"], 300);
    await page.reload();
    await expect(counter(page, "Moves")).toHaveText(total);
    await button(page, "Resume").click();
  }
  const records = await stored(page);
  expect(records["tilework.game.slide"].length).toBeLessThan(2000);
  expect(Object.keys(records).filter((key) => key.includes(".log.")).length).toBe(4);
  expect(Object.keys(records).filter((key) => !key.startsWith("tilework."))).toEqual([]);
});

test("hiding the tab pauses the game", async ({ page }) => {
  await openSlide(page, START);
  await pressMoves(page, "R");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(button(page, "Resume")).toBeVisible();
});

test("a result is timed by its input events, whatever the system clock does", async ({ page }) => {
  await openSlide(page, "1 2 3/4 5 6/0 7 8");
  const browser = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  const left = (timestamp) => browser.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ArrowLeft", timestamp });
  await left(began);
  await page.evaluate(() => {
    Date.now = () => 0;
  });
  await left(began + 2.345);
  await expect(counter(page, "Time")).toHaveText(/^0:02\.34[456]$/);
});

test("the picture is random at each start until one is chosen", async ({ page }) => {
  await openSlide(page);
  const pictureOfNextStart = async () => {
    await page.reload();
    return select(page, "Background").inputValue();
  };
  const first = await pictureOfNextStart();
  await expect.poll(pictureOfNextStart, { intervals: [0] }).not.toBe(first);
  const [chosen] = await select(page, "Background").selectOption({ index: 2 });
  for (let start = 0; start < 3; start++) expect(await pictureOfNextStart()).toBe(chosen);
});

for (const [trouble, cause, words] of [
  ["blocked", blockStorage, "blocks storage"],
  ["full", fillStorage, "Storage is full"],
]) {
  test(`with storage ${trouble} the game plays, and says so once`, async ({ page }) => {
    await cause(page);
    await openSlide(page);
    await dealSize(page, "2x2");
    await expect(page.getByRole("alert")).toContainText(words);
    await button(page, "Dismiss").click();
    const moves = await winBoard(page);
    await expect(counter(page, "Fewest moves")).toHaveText(`${moves.length}`);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("an unreadable or impossible saved game is set aside and reported", async ({ page }) => {
  await openSlide(page, START);
  await pressMoves(page, "R");
  await page.reload();
  const good = (await stored(page))["tilework.game.slide"];
  for (const bad of [
    "{oops",
    good.replace("0R", "0R9"),
    good.replace("4 1 2", "1 4 2"),
    good.replace('"chunks":0', '"chunks":4000000000'),
  ]) {
    await storeBeforeStart(page, "tilework.game.slide", bad);
    await openSlide(page);
    await expect(page.getByRole("alert")).toContainText("set aside");
    await expectBoard(page, SOLVED_4X4);
    expect(Object.values(await stored(page))).toContain(bad);
  }
});

test("data from a newer version stays in place", async ({ page }) => {
  const newer = '{"version":3,"state":[]}';
  await storeBeforeStart(page, "tilework.game.slide", newer);
  await openSlide(page);
  await expect(page.getByRole("alert")).toContainText("newer Tilework");
  await dealSize(page, "2x2");
  await winBoard(page);
  await page.reload();
  expect(await stored(page)).toEqual({ "tilework.game.slide": newer });
});

test("two tabs keep each other's scores, and each its own game", async ({ page, context }) => {
  const other = await context.newPage();
  await openSlide(page);
  await openSlide(other);
  for (const [tab, size] of [
    [page, "2x2"],
    [other, "3x2"],
  ]) {
    await dealSize(tab, size);
    await winBoard(tab);
  }
  await button(page, "More").click();
  await button(page, "Best scores").click();
  await expect(page.getByRole("rowheader")).toHaveText(["2×2, Very hard", "3×2, Very hard"]);
  await page.keyboard.press("Escape");

  await openSlide(page, START);
  await pressMoves(page, "R");
  await button(page, "Pause").click();
  await expect.poll(async () => (await stored(page))["tilework.game.slide"]).toMatch(/0R\.\d+p/);
  await openSlide(other, "1 2/0 3");
  await expect.poll(async () => (await stored(page))["tilework.game.slide"]).toContain("1 2/0 3");
  await page.reload();
  await expectBoard(page, "4 1 2/0 5 3/7 8 6");
});

test("stored records of version 1 open", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  const records = JSON.parse(readFileSync(new URL("fixtures/v1/slide-storage.json", import.meta.url), "utf8"));
  for (const [key, record] of Object.entries(records)) await storeBeforeStart(page, key, JSON.stringify(record));
  await openSlide(page);
  await expect(counter(page, "Moves")).toHaveText("258");
  await expect(counter(page, "Time")).toHaveText("0:30");
  await expect(counter(page, "Fewest moves")).toHaveText("6");
  await expect(page.getByText("To beat: 0:05.120 with 6 moves.")).toBeVisible();
  await button(page, "Resume").click();
  await expectBoard(page, "0 1 2/4 5 3/7 8 6");
  await page.keyboard.press("u");
  await expectBoard(page, "4 1 2/0 5 3/7 8 6");

  await button(page, "Settings").click();
  for (const [name, choice] of [
    ["Tile colours", "By fringe"],
    ["Mouse", "Drag"],
    ["Animation speed", "Relaxed"],
  ]) {
    await expect(select(page, name).locator(":checked")).toHaveText(choice);
  }
  await expect(page.getByLabel("Sound")).toBeChecked();
  await page.keyboard.press("Escape");
  await button(page, "More").click();
  await button(page, "Take back the last game").click();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await chooseFromMore(page, "Recall");
  await expectBoard(page, "1 2/0 3");
  await page.goto("./#/slide/daily");
  await expect(page.getByText("Streak: 1 day.")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
