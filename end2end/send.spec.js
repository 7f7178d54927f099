// Sending a photo as a puzzle, and what its receiver gets.

import { readFile } from "node:fs/promises";
import { drawPhoto } from "../bench/photo.js";
import { choose, notice, storedKeys } from "./support/data.js";
import { expectMoves, goTo } from "./support/games.js";
import { test as base, expect, expectAccessible, expectValidHtml } from "./support/index.js";
import {
  expectChosen,
  expectQuarters,
  file,
  openGallery,
  oriented,
  quarters,
  transfer,
  UPRIGHT,
} from "./support/pictures.js";
import { watchProblems } from "./support/problems.js";
import { copiedLink, parameter } from "./support/sending.js";
import {
  button,
  expectBoard,
  openSlide,
  pressMoves,
  readBoard,
  result,
  select,
  solve,
  winBoard,
} from "./support/slide.js";

const MESSAGE = "<b>Happy</b> birthday & 100% love (from Zoë)!";
const POSITION = "1 2 3/4 5 6/0 7 8";

const test = base.extend({
  /** A browser that has never seen Tilework. */
  friend: async ({ browser, host }, use) => {
    const context = await browser.newContext({ baseURL: host.url, serviceWorkers: "block" });
    const problems = await watchProblems(context, host.url);
    await use(await context.newPage());
    expect(problems.unexpected()).toEqual([]);
    await context.close();
  },
});
test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const check = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** Leaves the Send sheet open on an easy 3×3 of this photo. */
async function prepare(page, photo) {
  await openSlide(page);
  await choose(page, "More", "Send a puzzle");
  await page.getByLabel("Your photo").setInputFiles(photo ?? (await quarters(page, "Us.png", { width: 900 })));
  await page.getByRole("dialog", { name: "Crop" }).waitFor();
  await choose(page, "Save");
  await check(page, "3×3");
  await check(page, "Easy");
}

test("the sheet forgets a photo that has been deleted", async ({ page }) => {
  await prepare(page);
  await choose(page, "Close", "More", "Pictures");
  await check(page, "Us");
  await choose(page, "Delete", "Close", "More", "Send a puzzle");
  const picture = parameter(await copiedLink(page, "Send"), "picture");
  await expect(page.locator(".pickers select")).toHaveValue(picture);
  await expect(page.locator(".thumbnail input:checked")).toHaveCount(1);
});

test("a photo goes out in a link, and its receiver plays it, reads the message and may keep it", async ({
  page,
  friend,
}) => {
  await prepare(page);
  await page.getByLabel("Title").fill("<i>For Gran</i>");
  await page.getByLabel("Message on winning").fill(MESSAGE);
  await expect(page.getByText("Anyone who has the link can see the photo.")).toBeVisible();
  await expectAccessible(page);
  await expectValidHtml(page);
  const link = await copiedLink(page, "Send");

  await friend.goto(link);
  await expectBoard(friend, parameter(link, "p"));
  await expect(friend.getByRole("heading", { name: "<i>For Gran</i>" })).toBeVisible();
  await expect(friend.getByText("put the picture together")).toBeVisible();
  await expect(friend.getByText(MESSAGE)).toHaveCount(0);
  await expect(friend.locator(".controls button")).toHaveText(["Undo", "Hint", "Preview", "Numbers"]);
  await expectAccessible(friend);
  const moves = solve(await readBoard(friend));
  await friend.keyboard.press("n");
  await pressMoves(friend, moves[0]);
  await friend.reload();
  await expectMoves(friend, 1);
  await pressMoves(friend, moves.slice(1));
  await expect(result(friend)).toContainText(MESSAGE);
  await expectQuarters(friend, UPRIGHT);
  await expectAccessible(friend);
  await expectValidHtml(friend);

  await friend.reload();
  await expect(result(friend)).toContainText(MESSAGE);
  expect([await storedKeys(friend, "picture/"), await storedKeys(friend, "result/")]).toEqual([[], []]);
  await choose(friend, "Keep the picture");
  await expect(button(friend, "Kept in Tilework")).toBeDisabled();
  await expect(button(friend, "Close the result")).toHaveCount(0);
  const [download] = await Promise.all([friend.waitForEvent("download"), choose(friend, "Download the picture")]);
  expect(download.suggestedFilename()).toMatch(/\.jpg$/);
  await choose(friend, "Send one back");
  await expect(friend.getByLabel("Your photo")).toBeAttached();
  await choose(friend, "Close");
  await goTo(friend, "Slide");
  await expect(select(friend, "Background")).toContainText("<i>For Gran</i>");
});

test("a closed Send sheet keeps its photo and words, and a puzzle that is left offers the way back", async ({
  page,
  friend,
}) => {
  await prepare(page);
  await page.getByLabel("Message on winning").fill(MESSAGE);
  await page.keyboard.press("Escape");
  await choose(page, "More", "Send a puzzle");
  await expect(page.getByLabel("Message on winning")).toHaveValue(MESSAGE);
  for (const name of ["Us", "Easy"]) await expect(page.getByRole("radio", { name, exact: true })).toBeChecked();

  await friend.goto(await copiedLink(page, "Send"));
  await friend.getByText("put the picture together").waitFor();
  await pressMoves(friend, solve(await readBoard(friend))[0]);
  await goTo(friend, "Paint");
  await choose(friend, "Back to it");
  await expect(friend.getByRole("heading", { name: "A puzzle for you" })).toBeVisible();
  await expectMoves(friend, 1);
});

test("the sender's crop is what arrives, and a mystery shows no preview until it is won", async ({ page, friend }) => {
  await prepare(page);
  await choose(page, "Crop");
  await page.getByLabel("Zoom").fill("400");
  await page.locator(".crop-stage").focus();
  for (let step = 0; step < 12; step++) for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await choose(page, "Save");
  await page.getByLabel("Mystery").check();
  await expect(button(page, "Send photo and short link")).toBeDisabled();
  await friend.goto(await copiedLink(page, "Send"));
  await expect(button(friend, "Preview")).toBeDisabled();
  await friend.keyboard.press("v");
  await expect(friend.locator(".finished-picture, .preview-cover")).toHaveCount(0);
  await winBoard(friend);
  await expect(friend.locator(".finished-picture")).toBeVisible();

  await choose(page, "Close");
  await select(page, "Background").selectOption("Us");
  const own = await page.locator(".board-frame").evaluate((frame) => frame.style.getPropertyValue("--picture"));
  expect(own).toMatch(/ \/ 6000000e-4% 4000000e-4%$/);
  await expectQuarters(friend, /^(\w+) \1 \1 \1$/);
});

for (const [encoder, start] of Object.entries({ WebP: "RIFF", "only JPEG": "\xff\xd8" })) {
  test(`with ${encoder}, a noisy photo and the longest words fit in 32,000 characters, with no metadata`, async ({
    page,
    friend,
  }) => {
    if (encoder !== "WebP") {
      await page.addInitScript(() => {
        const { toBlob } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.toBlob = function (done, type, quality) {
          toBlob.call(this, done, type.replace("webp", "png"), quality);
        };
      });
    }
    await openSlide(page);
    await prepare(page, oriented(file("Noise.jpg", await drawPhoto(page, 2000, 1500)), 1));
    await page.getByLabel("Title").fill("語".repeat(60));
    await page.getByLabel("Message on winning").fill("語".repeat(200));
    const link = await copiedLink(page, "Send");
    expect(link.length).toBeLessThanOrEqual(32_000);
    expect(link.length).toBeGreaterThan(24_000);
    const bytes = Buffer.from(parameter(link, "photo"), "base64url").toString("latin1");
    expect(bytes.startsWith(start)).toBe(true);
    expect(bytes).not.toMatch(/Exif|EXIF|ICC_PROFILE|ICCP|XMP /);
    await friend.goto(link);
    await expectBoard(friend, parameter(link, "p"));
  });
}

test("the short link asks for its photo, and takes it scaled and recompressed", async ({ page, friend }) => {
  await prepare(page);
  const saved = page.waitForEvent("download");
  const link = await copiedLink(page, "Send photo and short link");
  const jpeg = await readFile(await (await saved).path());
  expect([link.length < 200, jpeg.subarray(0, 2).toString("hex")]).toEqual([true, "ffd8"]);
  const worn = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
    const canvas = Object.assign(document.createElement("canvas"), { width: 333, height: 333 });
    canvas.getContext("2d").drawImage(image, 0, 0, 333, 333);
    return canvas.toDataURL("image/jpeg", 0.4).split(",")[1];
  }, jpeg.toString("base64"));

  await friend.goto(link);
  await friend.getByLabel("Choose the photo").setInputFiles(file("notes.jpg", "Not a picture"));
  await expect(friend.getByRole("alert")).toContainText("It is not an image");
  await expectAccessible(friend);
  await transfer(friend, "drop", [file("IMG-0042.jpg", Buffer.from(worn, "base64"))]);
  await expectBoard(friend, parameter(link, "p"));
  await winBoard(friend);
  await expectQuarters(friend, UPRIGHT);
  expect(await storedKeys(friend, "picture/")).toEqual([]);
});

test("a link that was cut or changed says so, and leaves the game in play alone", async ({ page }) => {
  await prepare(page);
  const link = await copiedLink(page, "Send");
  await choose(page, "Close");
  await openSlide(page, POSITION);
  await pressMoves(page, "L");
  for (const [broken, cause] of [
    [link.slice(0, link.length >> 1), "was cut short"],
    [link.replace("photo=U", "photo=V"), "was changed"],
    [link.slice(0, -1), "was cut short"],
    [link.replace("photo=", `photo=${"A".repeat(32_000)}`), "longer than the limit of 32,000 characters"],
  ]) {
    await page.goto(broken);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.goto(link);
  await expectBoard(page, parameter(link, "p"));
  await goTo(page, "Slide");
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await expectMoves(page, 1);
});

test("an ordinary link names its picture, which shows over the receiver's own choice", async ({ page, friend }) => {
  await openSlide(page, POSITION);
  await select(page, "Background").selectOption("mount-fuji.webp");
  await pressMoves(page, "LL");
  const link = await copiedLink(page, "Share");
  expect(parameter(link, "picture")).toBe("mount-fuji.webp");

  await openSlide(friend);
  await select(friend, "Background").selectOption("fox.webp");
  await friend.goto(link);
  await expectBoard(friend, POSITION);
  await friend.reload();
  await expect(select(friend, "Background")).toHaveValue("mount-fuji.webp");
  await choose(friend, "Shuffle");
  await expect(select(friend, "Background")).toHaveValue("fox.webp");
  await friend.goto("./#/slide?p=1+2/0+3&picture=gone.png");
  await expect(notice(friend, "“gone.png”, is not on this site")).toBeVisible();
});

test("a photo is never dropped from a share without a word, and the gallery offers Send", async ({ page }) => {
  const sheet = page.getByRole("dialog", { name: "Send a puzzle" });
  await openSlide(page, POSITION);
  await transfer(page, "drop", [await quarters(page, "Us.png")]);
  await expectChosen(page, "Us");
  await choose(page, "More", "Positions", "Share link");
  await expect(notice(page, "That link does not hold your photo.")).toBeVisible();
  await choose(page, "Close");
  await page.locator(".board").focus();
  await pressMoves(page, "LL");
  await result(page).waitFor();
  await choose(page, "Share");
  await expect(sheet.getByRole("radio", { name: "Us", exact: true })).toBeChecked();
  expect(parameter(await copiedLink(page, "Share only my result, without the photo"), "moves")).toBe("2");
  await choose(page, "Close");

  await (await openGallery(page)).getByRole("radio", { name: "Fox in the meadow" }).click();
  await choose(page, "Send");
  await expect(sheet.getByRole("radio", { name: "Fox in the meadow" })).toBeChecked();
  expect(parameter(await copiedLink(page, "Send"), "picture")).toBe("fox.webp");
});
