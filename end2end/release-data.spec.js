// What the first release stored and exported after a spell of play, opened by this build.

import { readFileSync } from "node:fs";
import { backupPicker, exportBackup, recordsOf } from "./support/backup.js";
import { SLIDE_SOLUTION } from "./support/dailies.js";
import { chosen } from "./support/games.js";
import { test as base, expect, openBlank } from "./support/index.js";
import { cell, expectCell, press, title, winWithSolution } from "./support/paint.js";
import { expectChosen, expectQuarters, file, openGallery } from "./support/pictures.js";
import { button, counter, expectBoard, openSlide, result, select } from "./support/slide.js";

const fixture = (name) => readFileSync(new URL(`fixtures/v1/played/${name}`, import.meta.url), "utf8");
const upload = (name) => file(name, fixture(name));

const BACKUP = recordsOf(fixture("backup.json"));
const SAVE_START = "4 1 2/5 0 3/7 8 6";
const SAVE_BOARD = "0 1 2/4 5 3/7 8 6";
const DAILY_SOLUTIONS = {
  "2026-12-24": "LURRDDLUURDDLLLUURURRDLLDDRUULURRDLLULDRDRUULDDRRUULDLUL",
  "2026-12-25": SLIDE_SOLUTION,
};
/** The key that slides a tile each way. This player's keys move the gap, and J is their Left. */
const SLIDE_KEYS = { U: "ArrowDown", D: "ArrowUp", L: "ArrowRight", R: "j" };

const test = base.extend({
  timezoneId: "UTC",
  permissions: ["clipboard-read", "clipboard-write"],
  page: async ({ page }, use) => {
    await page.clock.setFixedTime("2026-12-25T12:00:00Z");
    // An alert can expire or be left behind by a reload, so each is reported as it appears.
    await page.addInitScript(() => {
      new MutationObserver(() => {
        for (const alert of document.querySelectorAll("[role=alert]")) {
          if (alert.textContent.trim()) console.error(`Alert: ${alert.textContent}`);
        }
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
    await use(page);
  },
});

const checkbox = (page, name) => page.getByRole("checkbox", { name, exact: true });
const listed = (page, name) => page.getByRole("dialog").getByRole("button", { name: new RegExp(`^${name}`) });

async function choose(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function closeSheet(page) {
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function expectChoices(page, choices) {
  for (const [name, choice] of Object.entries(choices)) {
    await expect(chosen(page, name), name).toHaveText(choice);
  }
}

async function expectKeys(page, keys) {
  await choose(page, "Help");
  for (const [command, key] of Object.entries(keys)) {
    await expect(button(page, `${key}: change the key for ${command}`)).toBeVisible();
  }
  await closeSheet(page);
}

async function expectShared(page, text) {
  await choose(page, "Share result");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(text);
}

async function winSlideDaily(page, date) {
  await page.clock.setFixedTime(`${date}T20:00:00Z`);
  await page.goto("./#/slide/daily");
  await expect(page.getByText(`Daily ${date}. Streak: 1 day.`)).toBeVisible();
  await press(page, ...[...DAILY_SOLUTIONS[date]].map((letter) => SLIDE_KEYS[letter]));
}

async function expectShortWalk(page) {
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Short walk");
  await expect(page.getByRole("gridcell")).toHaveCount(6);
  await expectCell(page, 0, 0, "blue tile, 2 dots");
  await expectCell(page, 0, 2, "green over blue tile");
  await expectCell(page, 1, 1, "wall");
}

/** Fills both stores from a page of the same origin, before the app has ever run. */
async function restoreStorage(page) {
  await openBlank(page);
  await page.evaluate(
    async ([small, rows]) => {
      for (const [key, text] of Object.entries(small)) localStorage.setItem(key, text);
      const opening = indexedDB.open("tilework", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("records");
        for (const [key, { text, blob }] of Object.entries(rows)) {
          const bytes = blob && Uint8Array.from(atob(blob.base64), (letter) => letter.charCodeAt(0));
          store.put(blob ? { text, blob: new Blob([bytes], { type: blob.type }) } : { text }, key);
        }
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    },
    ["local-storage.json", "indexed-db.json"].map((name) => JSON.parse(fixture(name))),
  );
}

async function importBackup(page) {
  await openSlide(page);
  await choose(page, "Settings");
  await backupPicker(page).setInputFiles(upload("backup.json"));
  const notice = page.getByText(`Imported backup.json: ${BACKUP.length} new items.`);
  await expect(notice.filter({ visible: true })).toBeVisible();
  await page.goto("about:blank");
}

for (const [source, load] of Object.entries({ storage: restoreStorage, backup: importBackup })) {
  test.describe(`the release's ${source}`, () => {
    test.beforeEach(({ page }) => load(page));

    test("holds Slide's settings, keys and own picture", async ({ page }) => {
      await openSlide(page);
      await expectKeys(page, { "Move left": "J or ←", Undo: "U or Ctrl+Z" });
      await choose(page, "Settings");
      // The release's choice of corner numbers belongs to its own look.
      await checkbox(page, "Classic look").check();
      await expectChoices(page, {
        Face: "Picture only",
        "Tile colours": "By home row",
        "Animation speed": "Relaxed",
        Mouse: "Drag",
      });
      for (const name of [
        "Small numbers in the corner of a picture",
        "Bevelled tiles",
        "Sound",
        "Only the gap's neighbours move",
        "Arrow keys move the gap",
      ]) {
        await expect(checkbox(page, name)).toBeChecked();
      }
      // They would cover the points at which the picture's colours are read.
      await select(page, "Tile colours").selectOption({ label: "None" });
      await closeSheet(page);

      await expectChosen(page, "Red corner");
      await expect(await openGallery(page)).toContainText("192 × 64 pixels");
      await closeSheet(page);
      // The picture has four colours, and its crop lies within the red.
      await openSlide(page, "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
      await expectQuarters(page, "red red red red");
      await choose(page, "More", "Reset");
      await choose(page, "New game");
      await expect(page.getByRole("radio", { name: "Easy", exact: true })).toBeChecked();
      await expectChoices(page, { Mode: "Relay" });
    });

    test("holds the bests, the recorded position and the named save", async ({ page }) => {
      await openSlide(page);
      await choose(page, "More", "Best scores");
      await expect(page.getByRole("rowheader")).toHaveText(["3×3, Easy", "3×3, Easy, Relay"]);
      await expect(page.getByRole("cell", { name: /^\d/ })).toHaveText(["0:00.015", "3", "0:00.046", "4"]);
      await closeSheet(page);

      await choose(page, "More", "Recall");
      await expectBoard(page, SAVE_BOARD);
      await expect(counter(page, "Moves")).toHaveText("0");
      await choose(page, "More", "Positions");
      await listed(page, "Before lunch").click();
      await expect(counter(page, "Moves")).toHaveText("2");
      await expectBoard(page, SAVE_BOARD);
      await choose(page, "More", "Restart");
      await expectBoard(page, SAVE_START);
    });

    test("holds every result, and replays one", async ({ page }) => {
      const groups = {
        "3×3, Easy": ["0:00.026 2026-12-25 10:03:00 helped", "0:00.015 2026-12-25 10:02:00"],
        "3×3, Easy, Relay": ["0:00.046 2026-12-25 10:04:00"],
        "3×3, Given position": ["Not finished 2026-12-25 10:06:00"],
        "4×2, Given position": ["Not finished 2026-12-25 10:07:00"],
        "4×4, Daily": ["Not finished 2026-12-25 10:01:00", "0:00.392 2026-12-24 18:00:00"],
      };
      await page.goto("./#/stats");
      await expect(select(page, "Game").locator("option")).toHaveText(Object.keys(groups));
      const rows = page.getByRole("region", { name: "Results", exact: true }).getByRole("rowheader");
      for (const [label, names] of Object.entries(groups)) {
        await select(page, "Game").selectOption({ label });
        await expect(rows).toHaveCount(names.length);
        for (const [index, name] of names.entries()) await expect(rows.nth(index)).toHaveAccessibleName(name);
      }
      await rows.last().getByRole("link").click();
      await expectBoard(page, "14 6 3 11/9 0 1 4/2 15 5 8/12 7 10 13");
    });

    test("holds the first result of Slide's solved daily", async ({ page }) => {
      await winSlideDaily(page, "2026-12-24");
      await expectShared(page, "Slide 2026-12-24\nSolved in 0:00.392 with 56 moves (39 slides).\nStreak: 1 day.");
    });

    test("holds that the next day's was tried and left", async ({ page }) => {
      await winSlideDaily(page, "2026-12-25");
      await expect(result(page)).toContainText("Streak: 2 days.");
      await expectShared(page, "Not the first try.");
    });

    test("holds Paint's settings, keys and stars", async ({ page }) => {
      await page.goto("./#/paint/levels");
      await expect(page.locator("header").getByText(/ 4 of \d+ stars$/)).toBeVisible();
      await expect(page.getByRole("link", { name: /First stroke 3 stars$/ })).toBeVisible();
      await expect(page.getByRole("link", { name: /Both sides 1 star$/ })).toBeVisible();

      await page.goto("./#/paint/endless");
      await expect(page.getByRole("gridcell")).toHaveCount(9);
      await expectChoices(page, { Size: "3×3", Difficulty: "Medium" });
      await expect(checkbox(page, "Adapt to my play"), "settings that were chosen stay fixed").not.toBeChecked();
      await choose(page, "Pieces");
      await expect(checkbox(page, "Walls")).toBeChecked();
      await expect(page.getByRole("dialog").getByRole("checkbox", { checked: false })).toHaveCount(5);
      await closeSheet(page);

      await expectKeys(page, { Right: "K or →", Undo: "U or Ctrl+Z" });
      await choose(page, "Settings");
      await expectChoices(page, { Theme: "Custom" });
      for (const [name, shade] of Object.entries({ red: "#aa1122", green: "#3fb562", blue: "#113399" })) {
        await expect(page.getByRole("textbox", { name, exact: true })).toHaveValue(shade);
      }
      await expect(checkbox(page, "A symbol for each colour")).toBeChecked();
    });

    test("holds the first result of Paint's solved daily", async ({ page }) => {
      await page.goto("./#/paint/daily");
      await expect(cell(page, 4, 4)).toBeVisible();
      await winWithSolution(page);
      await expectShared(page, "Paint 2026-12-25\n⭐⭐⭐ Solved in 7 moves, the fewest possible.\nStreak: 1 day.");
    });

    test("holds the own level and the designer's keys", async ({ page }) => {
      await page.goto("./#/paint/design");
      await expect(cell(page, 4, 4)).toBeVisible();
      await expectKeys(page, { Undo: "U or Ctrl+Z" });
      await choose(page, "My levels");
      await listed(page, "Short walk").click();
      await expectShortWalk(page);
    });

    test("goes whole into a new backup", async ({ page }) => {
      await openSlide(page);
      await choose(page, "Settings");
      const keys = recordsOf((await exportBackup(page)).text).map(({ key }) => key);
      expect(keys).toEqual(expect.arrayContaining(BACKUP.map(({ key }) => key)));
    });
  });
}

test.describe("the release's work in progress", () => {
  test.beforeEach(({ page }) => restoreStorage(page));

  test("a long Slide game resumes with its challenge, and the game that it replaced comes back", async ({ page }) => {
    await openSlide(page);
    await expect(counter(page, "Moves")).toHaveText("303");
    await expect(counter(page, "Time")).toHaveText("0:04");
    await expect(page.getByText("To beat: 0:05.120 with 2 moves.")).toBeVisible();
    await choose(page, "Resume");
    await expectBoard(page, "1 0 3/4 2 6/7 5 8");
    await choose(page, "More", "Redo");
    await expectBoard(page, "0 1 3/4 2 6/7 5 8");
    await press(page, "u", "u");
    await expectBoard(page, "1 2 3/4 0 6/7 5 8");

    await choose(page, "More", "Take back the last game");
    await expectBoard(page, "0 2 3 4/1 5 6 7");
    await expect(counter(page, "Moves")).toHaveText("3");
  });

  test("a helped Paint game resumes, and so does the game that it replaced", async ({ page }) => {
    await page.goto("./#/paint");
    await expect(title(page)).toContainText("Traffic lights");
    await expect(counter(page, "Moves")).toHaveText("1");
    await expect(page.locator(".status")).toContainText("Helped");
    await expectCell(page, 0, 2, "blue tile, 1 dot");

    await page.goto("./#/paint/pass-it-on");
    await expect(title(page)).toContainText("Pass it on");
    await expect(counter(page, "Moves")).toHaveText("1");
    await expect(page.locator(".status")).not.toContainText("Helped");
    await expectCell(page, 0, 1, "yellow tile, 3 dots");
    await press(page, "u");
    await expectCell(page, 0, 1, "purple tile, 3 dots");
  });

  test("the designer's unsaved work is there", async ({ page }) => {
    await page.goto("./#/paint/design");
    await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Half done");
    await expectCell(page, 1, 2, "blue tile");
    await expect(page.getByText("Unsaved changes")).toBeVisible();
  });
});

test("the release's game file opens", async ({ page }) => {
  await openSlide(page);
  await choose(page, "More", "Positions");
  await page.getByLabel("Open file").setInputFiles(upload("slide-game.txt"));
  await expectBoard(page, SAVE_BOARD);
  await expect(counter(page, "Moves")).toHaveText("2");
  await choose(page, "More", "Restart");
  await expectBoard(page, SAVE_START);
});

test("the release's level file opens", async ({ page }) => {
  await page.goto("./#/paint/design");
  await choose(page, "My levels");
  await page.getByLabel("Import").setInputFiles(upload("paint-level.txt"));
  await expectShortWalk(page);
});
