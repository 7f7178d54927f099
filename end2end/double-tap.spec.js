import { nextDeployment } from "./support/deployments.js";
import { dither, expectMoves, openShipped, pauseCover, resultRows, winFirstLevel } from "./support/games.js";
import { expect, test } from "./support/index.js";
import { expectInSight, PHONE, pin, presetSettings, windowOf } from "./support/look.js";
import { install, returnToTab } from "./support/offline.js";
import { cell, clickCells, openLevel, press, title } from "./support/paint.js";
import { openGallery, quarters, transfer } from "./support/pictures.js";
import { storeRecords, wonGames } from "./support/results.js";
import {
  button,
  cellPoint,
  expectBoard,
  openSlide,
  pressMoves,
  readBoard,
  result,
  tile,
  winBoard,
} from "./support/slide.js";
import { effort, hint, NEEDS_80, playback } from "./support/solver.js";
import { hand, mouse } from "./support/taps.js";

const POSITION = "4 1 2/5 0 3/7 8 6";
const EASY = { "slide.size": "3x3", "slide.difficulty": "easy" };
/** Its one move loses. */
const DEAD_END = "1 3 B  0 0 M B 1  0 2 I G";

const sheet = (page, name) => page.getByRole("dialog", { name, exact: true });
const shows = (part) => () => expect(part).toBeVisible();
const hides = (part) => () => expect(part).toBeHidden();
const counts = (parts, count) => () => expect(parts).toHaveCount(count);

/** Keeps the notices that go by themselves until the test lets them go, so that none goes between two steps. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const [schedule, held] = [setTimeout, []];
    window.setTimeout = (run, delay, ...rest) => (delay === 5000 ? -held.push(run) : schedule(run, delay, ...rest));
    window.expireNotices = () => {
      for (const run of held.splice(0)) run();
    };
  }),
);

/** The hand's ways with the buttons of the sheet on top, or else of the page, by their names. */
async function player(page, manner) {
  const { once, twice, repeat } = await hand(page, manner);
  const top = page.locator("dialog[open]:not(:has(dialog[open])), body:not(:has(dialog[open]))").last();
  const find = (name) => (name.click ? name : top.getByRole("button", { name, exact: true }).first());
  const open = (name, title = name) => twice(find(name), shows(sheet(page, title)));
  const leave = (title, name = "Close") => twice(find(name), hides(sheet(page, title)));
  return {
    once: (name) => once(find(name)),
    repeat: (name) => repeat(find(name)),
    twice: (name, expectEffect) => twice(find(name), expectEffect),
    open,
    leave,
    async visit(name, title = name) {
      await open(name, title);
      await leave(title);
    },
    async openFromMore(name) {
      await once(find("More"));
      await expect(sheet(page, "More")).toBeVisible();
      await open(name);
    },
  };
}

const JOURNEYS = {
  async "Slide's cards and covers"(page, taps) {
    const isDealt = async () => {
      await expect(result(page)).toBeHidden();
      await expectMoves(page, 0);
    };
    await openSlide(page);
    await taps.twice("Try an easy 3×3", counts(page.locator(".puzzlepiece"), 8));
    for (const name of ["Play again", "Next picture"]) {
      await winBoard(page);
      await taps.twice(name, isDealt);
    }
    await winBoard(page);
    await taps.visit("Details");
    await taps.twice(page.getByRole("link", { name: "Replay" }), shows(button(page, "Share replay")));

    await openSlide(page, POSITION);
    await pressMoves(page, "RDL");
    await taps.twice("Pause", shows(pauseCover(page)));
    // A tile that can move is under the middle of the cover.
    await taps.twice(pauseCover(page), hides(pauseCover(page)));
    await expectMoves(page, 3);
    await taps.once(tile(page, 1));
    await expectMoves(page, 4);

    const position = await readBoard(page);
    await taps.once("Shuffle");
    await taps.twice("Take back", () => expectBoard(page, position));
    await openSlide(page, "0 1 3/4 2 5/7 8 6");
    await taps.openFromMore("Play a solution");
    await page.getByRole("textbox", { name: "Moves" }).fill("LR".repeat(100));
    await press(page, "Tab", "Enter");
    await taps.twice("Take over", hides(playback(page)));
  },

  async "a lesson"(page, taps) {
    await page.goto("./#/learn");
    await taps.twice(page.getByRole("link", { name: "Start" }), shows(button(page, "Your turn")));
    await taps.twice("Your turn", shows(button(page, "Explain")));
    await press(page, "h", "h", "h");
    await taps.once("Show me");
    await taps.twice("Next board", hides(result(page)));
  },

  async "the preview"(page, taps) {
    await openSlide(page, "4 1 2/0 5 3/7 8 6");
    await taps.once("Preview");
    await taps.twice(page.locator(".preview-cover"), hides(page.locator(".preview-cover")));
  },

  async "Slide's sheets"(page, taps) {
    await presetSettings(page, EASY);
    await openSlide(page, POSITION);
    await pressMoves(page, "RD");
    await taps.visit("Help");
    await taps.open("Settings");
    await taps.open("Erase my data", "Erase everything?");
    await taps.leave("Erase everything?", "Keep my data");
    await taps.leave("Settings");
    await taps.open("New game");
    await taps.open(/^All pictures/, "Pictures");
    await taps.leave("Pictures", "Use");
    await taps.repeat("More rows");
    await expect(page.getByRole("group", { name: "rows" })).toContainText("5 rows");
    await taps.leave("New game", "Play");
    await expect(page.locator(".puzzlepiece")).toHaveCount(14);

    await taps.openFromMore("Unfinished games");
    await taps.leave("Unfinished games", page.locator(".unfinished-game"));
    await expectMoves(page, 2);
    await taps.open("More");
    await taps.leave("More", "Restart");
    await expectBoard(page, POSITION);
    await pressMoves(page, "RDL");
    await taps.repeat("Undo");
    await expectBoard(page, "4 1 2/0 5 3/7 8 6");
    for (const name of ["Play a solution", "Best scores"]) {
      await taps.openFromMore(name);
      await taps.leave(name);
    }
  },

  async "Save, Delete and Take back"(page, taps) {
    await presetSettings(page, EASY);
    await openSlide(page, POSITION);
    await storeRecords(page, wonGames([3000, 4000, 5000]));
    await taps.openFromMore("Positions");
    const saves = page.locator(".save");
    for (const count of [1, 2]) await taps.twice("Save", counts(saves, count));
    await taps.twice(/^Delete /, counts(saves, 1));
    await taps.twice(/^Delete /, counts(saves, 0));
    await taps.twice("Take back", counts(saves, 1));
    await taps.open("Recently deleted");
    await taps.twice("Restore", counts(saves, 2));
    await taps.leave("Recently deleted", "Close");
    await taps.leave("Positions", /^Game 1 /);

    // Together they would cover the list.
    await page.evaluate(() => window.expireNotices());
    await taps.once(page.getByRole("link", { name: "Stats" }));
    for (const count of [2, 1]) await taps.twice(/^Delete the result/, counts(resultRows(page), count));
    await taps.twice("Take back", counts(resultRows(page), 2));
    await taps.twice(/^Delete the result/, counts(resultRows(page), 1));
    const offer = page.locator(".notice", { hasText: "Deleted" });
    await taps.twice(offer.getByRole("button", { name: "Dismiss" }), hides(offer));
  },

  async "the sheets of pictures"(page, taps) {
    await openSlide(page);
    await transfer(page, "drop", [await quarters(page, "Beach.png")]);
    await expect(page.getByText("Added “Beach”.")).toBeVisible();
    await transfer(page, "drop", [await quarters(page, "Beach.png", { colours: "cyan magenta white black" })]);
    await taps.leave("Name already in use", page.getByRole("button", { name: "Keep both" }));
    await taps.openFromMore("Pictures");
    for (const name of ["Crop", "Rename"]) {
      await taps.open(name);
      await taps.leave(name, "Save");
    }
    const photos = page.getByRole("radio", { name: "Beach" });
    await taps.twice("Delete", counts(photos, 1));
    await taps.twice("Take back", counts(photos, 2));
    await taps.leave("Pictures", "Use");
  },

  async "Paint's cards"(page, taps) {
    const move = async (...keys) => {
      await press(page, "t", ...keys);
      await expect(result(page)).toBeVisible();
    };
    await openShipped(page, 1);
    await move("ArrowRight", "ArrowRight");
    await taps.twice("Next level", () => expect(title(page)).toContainText("Level 2"));
    await openLevel(page, DEAD_END);
    for (const name of ["Undo", "Restart"]) {
      await move("ArrowRight");
      await taps.twice(result(page).getByRole("button", { name }), hides(result(page)));
    }
    await openLevel(page, '1 3 B name "Detour" par 1  0 1 M B 3  0 2 I G');
    await expect(title(page)).toContainText("Detour");
    await move("ArrowLeft", "ArrowRight", "ArrowRight");
    await taps.twice("Try again", hides(result(page)));
    await press(page, "t", "ArrowLeft", "ArrowRight");
    await expectMoves(page, 2);
    await taps.repeat("Undo");
    await expectMoves(page, 0);
    await taps.once("Solution");
    await taps.twice("Take over", hides(playback(page)));
    await move("ArrowRight");
    await taps.twice("All levels", shows(page.getByRole("link", { name: "First stroke" })));
    await taps.twice(page.getByRole("link", { name: "First stroke" }), shows(cell(page, 0, 0)));
  },

  async "Paint's sheets"(page, taps, { isTouch }) {
    // A wide window shows what a phone keeps behind More.
    const openMore = () => isTouch && taps.open("More");
    await openShipped(page, 1);
    await taps.visit("Help");
    await taps.visit("Settings");
    await openMore();
    await taps.visit("Unfinished", "Unfinished games");
    await openMore();
    await taps.twice("Endless", shows(page.getByText("Paint every tile the colour of the border.")));
    await openMore();
    await taps.visit("Pieces");
    await taps.twice("Design", shows(button(page, "My levels")));
    for (const name of ["Help", "Text"]) await taps.visit(name);
    await taps.once(cell(page, 0, 0));
    await taps.twice("Save", shows(page.getByText(/^Saved/)));
    await taps.open("My levels");
    await taps.twice(/^Delete /, counts(page.locator(".save"), 0));
    await taps.leave("My levels");
  },
};

for (const [name, manner] of Object.entries({
  "a second tap 0.1 s later": { isTouch: true, interval: 100 },
  "a second tap 0.7 s later": { isTouch: true, interval: 700 },
  "the second click of a double click": { isTouch: false, interval: 100 },
})) {
  test.describe(`${name} does nothing else`, () => {
    // Motion would only make each step wait for its control to come to rest.
    test.use({ ...(manner.isTouch ? PHONE : {}), reducedMotion: "reduce" });
    for (const [place, journey] of Object.entries(JOURNEYS)) {
      test(place, async ({ page }) => journey(page, await player(page, manner), manner));
    }
  });
}

/** The board, and all that can be pressed around it, but for what the status says. */
const controls = (page) => page.locator("#app :is(.easel, button, select, nav a):not(.easel *, .status *, .notice *)");

for (const size of ["320×568", "390×844", "844×390", "1280×800"]) {
  test.describe(`at ${size} no control moves`, () => {
    test.use({ viewport: windowOf(size) });

    test("for Slide's search, hint, notice, solution or card", async ({ page }) => {
      await openSlide(page, NEEDS_80);
      const expectStill = await pin(controls(page));
      await button(page, "Hint").click();
      await expect(effort(page)).toBeVisible();
      await expectStill("a search");
      await openSlide(page, "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
      await press(page, "h");
      await expect(hint(page)).toContainText("Slide");
      await expectStill("a hint");
      await press(page, "m");
      await button(page, "Dismiss").click();
      await expectStill("a notice");
      await press(page, "x");
      await expect(playback(page).or(result(page)).first()).toBeVisible();
      await expect(result(page)).toBeVisible();
      await expectStill("a solution, and the card of its win");
      await button(page, "Play again").click();
      await dither(page, 1);
      await expectStill("the card's going");
    });

    test("for Paint's hint, solution or cards", async ({ page }) => {
      await openShipped(page, 1);
      const expectStill = await pin(controls(page));
      await button(page, "Hint").click();
      await button(page, "Show the move").click();
      await expect(page.getByText(/^Move right/).first()).toBeVisible();
      await expectStill("a hint");
      await button(page, "Solution").click();
      await button(page, "Take over").click();
      await expectStill("a solution");
      await press(page, "Escape");
      await winFirstLevel(page);
      await expect(result(page)).toBeVisible();
      await expectStill("a win");
      await openLevel(page, DEAD_END);
      await clickCells(page, [0, 0], [0, 1]);
      await result(page).getByRole("button", { name: "Undo" }).click();
      await expectStill("a loss");
    });

    test("in the crop sheet, or among notices, when one expires", async ({ page }) => {
      const expectStillAtExpiry = async (sheet) => {
        await expect(sheet.locator(".notice.passing").first()).toBeVisible();
        const expectStill = await pin(sheet.locator(":is(button, input, .crop-stage):not(.passing *)"));
        await page.evaluate(() => window.expireNotices());
        await expect(sheet.locator(".notice.passing")).toHaveCount(0);
        await expectStill("a notice that expired");
      };
      await openSlide(page);
      const gallery = await openGallery(page);
      await transfer(page, "drop", [await quarters(page, "Beach.png")]);
      await gallery.getByRole("button", { name: "Crop" }).click();
      await expectStillAtExpiry(sheet(page, "Crop"));
      await press(page, "Escape");
      await expect(sheet(page, "Crop")).toBeHidden();

      await transfer(page, "drop", [await quarters(page, "Hill.png", { colours: "cyan magenta white black" })]);
      await expect(gallery.getByText("Added “Hill”.")).toBeVisible();
      await gallery.getByRole("button", { name: "Delete" }).click();
      await expect(button(page, "Take back")).toBeVisible();
      await expectStillAtExpiry(gallery);
    });
  });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, serviceWorkers: "allow" });

  test("the update bar moves and covers no control, and a double tap on Later only closes it", async ({
    page,
    host,
  }) => {
    await install(page);
    const expectStill = await pin(controls(page));
    host.mounts[new URL(host.url).pathname] = nextDeployment(test.info().outputPath("next"), "next");
    await returnToTab(page);
    await expectInSight(button(page, "Later"));
    await expectInSight(page.locator("nav a, .controls button"));
    const taps = await player(page, { isTouch: true, interval: 700 });
    await taps.twice("Later", hides(button(page, "Later")));
    await expectStill("the update bar");
  });
});

test("in hover play a mouse that crosses the board moves nothing, and one that rests on it plays", async ({ page }) => {
  await presetSettings(page, { "slide.pointing": "hover" });
  await openSlide(page, POSITION);
  const pointer = await mouse(page);
  const steps = (from, to) => Array.from({ length: 17 }, (_, step) => from + ((to - from) * step) / 16);
  for (const row of steps(-0.7, 2.7)) await pointer.move(await cellPoint(page, row, 1), 16);
  for (const col of steps(2.7, -0.7)) await pointer.move(await cellPoint(page, 1, col), 16);
  await expectBoard(page, POSITION);
  await expectMoves(page, 0);
  await expect(page.getByText("The clock starts at your first move.")).toBeVisible();

  await pointer.move(await cellPoint(page, 1, 1), 16);
  await pointer.move(await cellPoint(page, 1, 1.1), 200);
  await pointer.move(await cellPoint(page, 1, 2), 16);
  await expectBoard(page, "4 1 2/5 3 0/7 8 6");
});
