import { readFileSync } from "node:fs";
import { backupPicker, exportBackup } from "./support/backup.js";
import { chosen, closeSheet, dither, expectMoves } from "./support/games.js";
import { expect, test } from "./support/index.js";
import { boxOf, presetSettings } from "./support/look.js";
import { expectChosen, expectQuarters, quarters, UPRIGHT } from "./support/pictures.js";
import {
  button,
  counter,
  expectBoard,
  expectKind,
  newGame,
  openSheet,
  openSlide,
  readBoard,
  result,
  select,
  solve,
  winBoard,
} from "./support/slide.js";

const chip = (page, name) => page.getByRole("radio", { name, exact: true });
const chosenIn = (page, name) => page.getByRole("group", { name, exact: true }).getByRole("radio", { checked: true });
const stepper = (page, name) => page.getByRole("group", { name }).getByRole("status");
const shape = async (page) => (await readBoard(page)).split("/").map((row) => row.split(" ").length);
const settings = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes("setting"))
      .sort(),
  );

test("the sheet changes nothing until Play, and then all that was chosen", async ({ page }) => {
  const choose = async () => {
    await openSheet(page, "New game");
    await expect(chosenIn(page, "Size")).toHaveAccessibleName("4×4");
    await expect(chosenIn(page, "Way to play")).toHaveAccessibleName("Timed");
    for (const name of ["Octopus and treasure", "5×5", "Medium", "Relaxed"]) await chip(page, name).check();
    await select(page, "Mode").selectOption("Relay");
  };
  await openSlide(page);
  await select(page, "Background").selectOption("Fox in the meadow");
  await button(page, "Shuffle").click();
  const [position, before] = [await dither(page, 3), await settings(page)];
  await choose();
  await closeSheet(page);
  await expectBoard(page, position);
  await expectMoves(page, 3);
  await expectChosen(page, "Fox in the meadow");
  await expect(counter(page, "Time")).toBeVisible();
  expect(await settings(page)).toEqual(before);

  await choose();
  await button(page, "Play").click();
  await expectKind(page, /5×5.*Medium/);
  expect(await shape(page)).toEqual([5, 5, 5, 5, 5]);
  await expectMoves(page, 0);
  await expectChosen(page, "Octopus and treasure");
  await expect(counter(page, "Time")).toHaveCount(0);
  await openSheet(page, "New game");
  await expect(chosen(page, "Mode")).toHaveText("Relay");
});

test("the chips and the steppers agree, and the steppers go from 2 to 16", async ({ page }) => {
  await openSlide(page);
  await openSheet(page, "New game");
  for (const side of [3, 5, 6, 4]) {
    await chip(page, `${side}×${side}`).check();
    for (const name of ["columns", "rows"]) await expect(stepper(page, name)).toHaveText(`${side} ${name}`);
  }
  await button(page, "Fewer columns").click();
  await expect(chosenIn(page, "Size")).toHaveCount(0);
  await button(page, "Fewer rows").click();
  await expect(chosenIn(page, "Size")).toHaveAccessibleName("3×3");

  for (const [name, presses] of Object.entries({ "Fewer columns": 1, "More rows": 13 })) {
    await button(page, name).click({ clickCount: presses });
    await expect(button(page, name)).toBeDisabled();
  }
  await button(page, "Play").click();
  await expect.poll(() => shape(page)).toEqual(Array(16).fill(2));
  await openSheet(page, "New game");
  for (const name of ["More columns", "Fewer rows"]) {
    await button(page, name).click({ clickCount: 14 });
    await expect(button(page, name)).toBeDisabled();
  }
  await button(page, "Play").click();
  await expect.poll(() => shape(page)).toEqual([16, 16]);
});

test("Numbers deals plain tiles, whose win offers no picture, and a thumbnail brings one back", async ({ page }) => {
  const tilePicture = () =>
    page
      .locator(".puzzlepiece")
      .first()
      .evaluate((tile) => getComputedStyle(tile, "::before").backgroundImage);
  await presetSettings(page, { "slide.background": "fox.webp", "slide.size": "3x3", "slide.difficulty": "easy" });
  await openSlide(page);
  await openSheet(page, "New game");
  await chip(page, "Numbers").check();
  await button(page, "Play").click();
  await expect.poll(tilePicture).toBe("none");
  await winBoard(page);
  await expect(button(page, "Play again")).toBeVisible();
  await expect(button(page, "Next picture")).toHaveCount(0);

  await openSheet(page, "New game");
  await expect(chosenIn(page, "Picture")).toHaveAccessibleName("Numbers");
  await expect(button(page, "All pictures · 0 of 28 solved")).toBeVisible();
  await chip(page, "Fox in the meadow").check();
  await button(page, "Play").click();
  await expect.poll(tilePicture).toContain("fox.webp");
});

/** Adds a photo from the open sheet, and returns the sheet that crops it. */
async function addPhoto(page, photo) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Your photo").click()]);
  await chooser.setFiles(photo);
  const crop = page.getByRole("dialog", { name: "Crop" });
  await expect(crop).toBeVisible();
  return crop;
}

test("Your photo comes first, leads to Crop, and is played as it was cropped", async ({ page }) => {
  await presetSettings(page, { "slide.background": "fox.webp", "slide.size": "3x3", "slide.difficulty": "easy" });
  await openSlide(page);
  const sheet = await openSheet(page, "New game");
  const [photo, next] = [await boxOf(button(page, "Your photo")), await boxOf(sheet.getByRole("radio").first())];
  expect(photo.x).toBeLessThan(next.left);
  expect(photo.top).toBeLessThan(next.bottom);

  const crop = await addPhoto(page, await quarters(page, "Beach.png"));
  await crop.getByRole("slider", { name: "Zoom" }).fill("300");
  // To the top left quarter.
  await crop.getByRole("application").focus();
  for (let step = 0; step < 25; step++) for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await button(page, "Save").click();
  await expect(chosenIn(page, "Picture")).toHaveAccessibleName("Beach");
  await expect(page.locator(".pickers option:checked")).toHaveText("Fox in the meadow");
  await button(page, "Play").click();
  await expectChosen(page, "Beach");
  await winBoard(page);
  await expectQuarters(page, "red red red red");
});

test("a second photo of the same name is kept beside the first, with no question", async ({ page }) => {
  const second = "cyan magenta white black";
  await openSlide(page);
  await openSheet(page, "New game");
  for (const [name, colours] of Object.entries({ image: UPRIGHT, "image (2)": second })) {
    await addPhoto(page, await quarters(page, "image.png", { colours }));
    await button(page, "Save").click();
    await expect(chosenIn(page, "Picture")).toHaveAccessibleName(name);
  }
  for (const name of ["3×3", "Easy"]) await chip(page, name).check();
  await button(page, "Play").click();
  await expectKind(page, /3×3/);
  await winBoard(page);
  await expectQuarters(page, second);
  await select(page, "Background").selectOption({ label: "image" });
  await expectQuarters(page, UPRIGHT);
});

test("Relaxed hides the clock and the par, which Timed shows", async ({ page }) => {
  const [time, par] = [/second|\d:\d\d/, /the shortest is/];
  await openSlide(page);
  await newGame(page, { size: "3x3", difficulty: "Easy" });
  await winBoard(page);
  await expect(result(page)).toContainText(time);
  await expect(await openSheet(page, "Details")).toContainText(par);
  await closeSheet(page);

  await newGame(page, { way: "Relaxed" });
  await page.reload();
  await expectMoves(page, 0);
  for (const name of ["Time", "Best time"]) await expect(counter(page, name)).toHaveCount(0);
  const moves = await winBoard(page);
  await expect(result(page)).toContainText(`Solved with ${moves.length} move`);
  const details = await openSheet(page, "Details");
  await expect(details).toContainText("Solved with");
  for (const words of [time, par, /Thinking/]) await expect(page.getByRole("main")).not.toContainText(words);
  await closeSheet(page);

  await newGame(page, { way: "Timed" });
  await expect(counter(page, "Time")).toBeVisible();
});

test("a first visit offers an easy 3×3 in one tap, and later ones do not", async ({ page }) => {
  await openSlide(page);
  await button(page, "Try an easy 3×3").click();
  await expectKind(page, /3×3.*Easy/);
  const { length } = solve(await readBoard(page));
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThanOrEqual(12);
  await button(page, "More").click();
  await button(page, "Reset").click();
  await page.reload();
  await expect(page.getByText("Press Shuffle, then put the tiles in order.")).toBeVisible();
  await expect(button(page, "Try an easy 3×3")).toHaveCount(0);
});

test("wins fill the album, Next picture deals an unsolved one, and a backup carries it", async ({ page }) => {
  const expectAlbum = async (titles) => {
    await openSheet(page, "New game");
    await page.getByRole("button", { name: new RegExp(`^All pictures · ${titles.length} of`) }).click();
    const album = page.getByRole("dialog", { name: "Pictures" });
    await expect(album.locator("[data-solved]")).toHaveCount(titles.length);
    for (const name of titles)
      await expect(album.getByRole("radio", { name })).toHaveAccessibleDescription("Solved at 3×3");
    for (const open of [1, 0]) {
      await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toHaveCount(open);
    }
  };
  const win = async (title) => {
    await expectChosen(page, title);
    await expectMoves(page, 0);
    await winBoard(page);
  };
  const titles = ["Octopus and treasure", "Fox in the meadow", "Parrot by the waterfall"];
  await openSlide(page);
  await select(page, "Background").selectOption(titles[0]);
  await button(page, "Try an easy 3×3").click();
  await win(titles[0]);
  await button(page, "Play again").click();
  await select(page, "Background").selectOption(titles[1]);
  await page.locator(".board").focus();
  await win(titles[1]);
  // The octopus follows the fox, but is solved.
  await button(page, "Next picture").click();
  await win(titles[2]);
  await page.reload();
  await expectAlbum(titles);

  await openSheet(page, "Settings");
  const { path } = await exportBackup(page);
  await button(page, "Erase my data").click();
  await Promise.all([page.waitForEvent("load"), button(page, "Erase everything").click()]);
  await expectAlbum([]);
  await openSheet(page, "Settings");
  await backupPicker(page).setInputFiles(path);
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await page.keyboard.press("Escape");
  await expectAlbum(titles);
});

test("a won game keeps its picture through a reload, and so does Play again", async ({ page }) => {
  // The first picture of the list at the first visit, and the last from then on.
  await page.addInitScript(() => {
    const lot = sessionStorage.visited ? 0.999 : 0;
    sessionStorage.visited = "yes";
    Math.random = () => lot;
  });
  await openSlide(page);
  const background = select(page, "Background");
  for (const [next, picture] of [
    ["Play again", "fox.webp"],
    ["Shuffle", "peacock.webp"],
  ]) {
    await newGame(page, { size: "3x3", difficulty: "Easy" });
    await winBoard(page);
    await expect(result(page)).toBeVisible();
    await page.reload();
    await expect(result(page)).toBeVisible();
    await expect(background).toHaveValue("fox.webp");
    await button(page, next).click();
    await expect(result(page)).toHaveCount(0);
    await expect(background).toHaveValue(picture);
  }
});

test("Enter on a chip plays, and the keyboard is then on the board", async ({ page }) => {
  await openSlide(page);
  await button(page, "New game").press("Enter");
  await chip(page, "4×4").press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(page.locator(".puzzlepiece")).toHaveCount(8);
  await expect(page.locator(".board")).toBeFocused();
});

test("on a short phone the card of a win can be closed, to reach what it covers", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openSlide(page, "1 2/0 3");
  await winBoard(page);
  await expect(button(page, "Shuffle")).toBeHidden();
  await button(page, "Close the result").click();
  for (const name of ["Shuffle", "New game"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
});

test("the album and the newer settings open as they were stored", async ({ page }) => {
  const stored = JSON.parse(readFileSync(new URL("fixtures/v2/look.json", import.meta.url), "utf8"));
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await openSlide(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".puzzlepiece").first()).toHaveCSS("width", "100px");
  await expect(counter(page, "Time")).toHaveCount(0);
  await button(page, "New game").click();
  await button(page, "All pictures · 1 of 28 solved").click();
  const fox = page.getByRole("radiogroup").getByRole("radio", { name: "Fox in the meadow" });
  await expect(fox).toHaveAccessibleDescription("Solved at 5×5");
});
