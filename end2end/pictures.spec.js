// A player's own pictures: adding, keeping, cropping and managing them.

import { readFileSync } from "node:fs";
import { blockStorage, expect, expectAccessible, expectValidHtml, fillStorage, test } from "./support/index.js";
import { expectChosen, expectQuarters, file, openGallery, quarters, transfer, UPRIGHT } from "./support/pictures.js";
import { button, counter, dealSize, expectBoard, openSlide, pressMoves, select, tile } from "./support/slide.js";

const OTHER = "cyan magenta red blue";
const all = (colour) => Array(4).fill(colour).join(" ");
const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });
const ownNames = async (page) => select(page, "Background").locator("option:not([value*='.'])").allTextContents();
const expectOwn = (page, names) => expect.poll(() => ownNames(page)).toEqual(names);

async function chooseFace(page, face) {
  await button(page, "Settings").click();
  await select(page, "Face").selectOption(face);
  await button(page, "Close").click();
}

test("a drop is shown without disturbing the game, and a reload shows no other picture", async ({ page }) => {
  await openSlide(page, "1 2 3/4 5 6/0 7 8");
  await pressMoves(page, "L");
  await chooseFace(page, "Numbers only");
  const files = [await quarters(page, "first.png"), await quarters(page, "second.jpeg", { colours: OTHER })];

  await button(page, "Settings").click();
  await transfer(page, "dragover", files);
  await expect(page.locator(".drop-hint:popover-open")).toBeVisible();
  await transfer(page, "drop", files);
  await expect(page.locator(".drop-hint")).toBeHidden();
  await expect(dialog(page, "Settings")).toContainText("Added 2 pictures.");
  await button(page, "Close").click();
  await expectChosen(page, "first");
  await expect(page.locator(".with-picture")).toBeVisible();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await expect(counter(page, "Moves")).toHaveText("1");

  await transfer(page, "paste", [{ ...files[1], name: "a copy.jpeg" }]);
  await expect(page.getByText("You already have “second”.")).toBeVisible();
  await expectChosen(page, "second");

  const fetched = [];
  page.on("request", (request) => /^blob:|\/pictures\//.test(request.url()) && fetched.push(request.url()));
  await page.reload();
  await expectChosen(page, "second");
  await expectOwn(page, ["first", "second"]);
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await button(page, "Continue the game").click();
  await pressMoves(page, "L");
  await expectQuarters(page, OTHER);
  expect([...new Set(fetched)]).toEqual([expect.stringMatching(/^blob:/)]);
});

test("the gallery steps, renames and deletes, and a second tab follows", async ({ page, context }) => {
  await openSlide(page);
  const other = await context.newPage();
  await openSlide(other);
  await select(page, "Background").selectOption("Honey bee");
  const gallery = await openGallery(page);
  const builtIn = await gallery.getByRole("radio").count();
  const place = await select(page, "Background").evaluate((list) => list.selectedIndex + 1);
  await expect(gallery).toContainText(`${place} of ${builtIn} · 900 × 900 pixels`);
  await expect(gallery).toContainText("John Severns (Public domain)");
  await expect(button(page, "Delete")).toBeDisabled();

  const files = [await quarters(page, "one.png", { width: 3000, height: 2000 }), await quarters(page, "two.png")];
  await gallery.getByLabel("Add pictures").setInputFiles(files);
  await expect(gallery).toContainText(`of ${builtIn + 2} · `);
  await expect(gallery).toContainText("3000 × 2000 pixels");
  await button(page, "Next picture").click();
  await expect(gallery.getByRole("radio", { name: "two" })).toBeChecked();
  await page.keyboard.press("ArrowRight");
  await expect(gallery.getByRole("radio").first()).toBeChecked();
  await gallery.getByRole("radio", { name: "two" }).click();
  await page.keyboard.press("ArrowLeft");
  await expect(gallery.getByRole("radio", { name: "one", exact: true })).toBeChecked();

  await button(page, "Rename").click();
  await page.keyboard.type("Two\n");
  await expect(dialog(page, "Rename")).toContainText("Another picture is named “Two”.");
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Name" }).fill("<i>Mine</i>");
  await page.keyboard.press("Enter");
  await expectOwn(other, ["<i>Mine</i>", "two"]);
  await expectAccessible(page);
  await expectValidHtml(page);

  await button(page, "Delete").click();
  await expectOwn(other, ["two"]);
  await expect(gallery.getByRole("radio", { name: "two" })).toBeChecked();
  await button(page, "Take back").click();
  await expectOwn(other, ["<i>Mine</i>", "two"]);
  await gallery.getByRole("radio", { name: "two" }).click();
  await button(page, "Use").click();
  await expectChosen(page, "two");

  await (await openGallery(other)).getByRole("radio", { name: "two" }).click();
  await button(other, "Delete").click();
  await expectChosen(page, "Fox in the meadow");
  await button(other, "Take back").click();
  await expectQuarters(page, UPRIGHT);
});

test("a name in use asks whether to replace or keep both", async ({ page }) => {
  await openSlide(page);
  const drop = async (colours) => transfer(page, "drop", [await quarters(page, "cat.png", { colours })]);
  await drop(UPRIGHT);
  await expectChosen(page, "cat");

  await drop(OTHER);
  await expect(dialog(page, "Name already in use")).toContainText("“cat”");
  await expectAccessible(page);
  await button(page, "Replace").click();
  await expectQuarters(page, OTHER);
  await expectOwn(page, ["cat"]);
  await button(page, "Take back").click();
  await expectQuarters(page, UPRIGHT);

  await drop(OTHER);
  await dialog(page, "Name already in use").press("Escape");
  await expect(page.getByText("Did not add 1 picture.")).toBeVisible();
  await drop(OTHER);
  await button(page, "Keep both").click();
  await expectChosen(page, "cat (2)");

  await drop(all("red"));
  await drop(all("blue"));
  await button(page, "Keep all 2").click();
  await expectOwn(page, ["cat", "cat (2)", "cat (3)", "cat (4)"]);
});

test("a crop is chosen by mouse, wheel, fingers or keys, and is kept", async ({ page }) => {
  await openSlide(page);
  await transfer(page, "drop", [await quarters(page, "wide.png", { width: 1800, height: 600 })]);
  await expectChosen(page, "wide");
  const crop = async (gesture, colours) => {
    await openGallery(page);
    await button(page, "Crop").click();
    await button(dialog(page, "Crop"), "Reset").click();
    const { x, y, width } = await page.locator(".crop-frame").boundingBox();
    await gesture((across, down) => ({ x: x + across * width, y: y + down * width }));
    await button(page, "Save").click();
    await button(page, "Use").click();
    await expectQuarters(page, colours);
  };
  const pointTo = ({ x, y }) => page.mouse.move(x, y);

  await crop(async (at) => {
    await expectAccessible(page);
    await pointTo(at(0.2, 0.5));
    await page.mouse.down();
    await pointTo(at(0.7, 0.5));
    await page.mouse.up();
    await pointTo(at(0.1, 0.1));
  }, "black red black blue");
  await crop(async (at) => {
    await pointTo(at(0.1, 0.9));
    await page.mouse.wheel(0, -900);
    await expect(page.getByRole("slider", { name: "Zoom" })).toHaveValue("400");
  }, all("blue"));
  await crop(async (at) => {
    const browser = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", at(0.7, 0.7), at(0.9, 0.9));
    await touch("touchMove", at(0.2, 0.2), at(0.9, 0.9));
    await touch("touchEnd");
  }, all("yellow"));
  await crop(async () => {
    await page.getByRole("application", { name: "Picture to crop" }).focus();
    for (const key of ["+", "ArrowRight", "ArrowDown"]) {
      for (let press = 0; press < 12; press++) await page.keyboard.press(key);
    }
  }, all("red"));
  await page.reload();
  await expectQuarters(page, all("red"));

  // A board twice as wide as it is tall shows some of the black at each side.
  await crop(async () => {}, UPRIGHT);
  await openSlide(page, "1 2 3 4/5 6 0 7");
  await pressMoves(page, "L");
  await expectQuarters(page, "black+red black+lime black+blue black+yellow");
});

test("tiles that look alike keep their numbers in picture-only mode", async ({ page }) => {
  const numbered = () =>
    page.locator(".puzzlepiece").evaluateAll((tiles) =>
      tiles
        .filter((tile) => !getComputedStyle(tile).color.endsWith(", 0)"))
        .map((tile) => tile.value)
        .join(" "),
    );
  const reason = page.getByText("Tiles that look alike show numbers.");
  await openSlide(page, "1 2 3/4 5 6/7 0 8");
  const dots = [0, 1, 2, 3, 4, 5].map(
    (dot) => `<circle cx="${5 + (dot % 3) * 10}" cy="${dot < 3 ? 15 : 25}" r="4" fill="hsl(${dot * 60} 90% 40%)"/>`,
  );
  const sky = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 30"><path d="M0 0h30v30H0z" fill="#8cf"/>${dots.join("")}</svg>`;
  await transfer(page, "drop", [file("sky.svg", sky)]);
  await expectChosen(page, "sky");
  await expect(tile(page, 1)).not.toHaveClass(/look-alike/);

  await chooseFace(page, "Picture only");
  await expect.poll(numbered).toBe("1 2 3");
  await expect(reason).toBeVisible();
  await dealSize(page, "2x2");
  await expect.poll(numbered).toBe("");
  await expect(reason).toBeHidden();
});

for (const [state, spoil] of Object.entries({ full: fillStorage, blocked: blockStorage })) {
  test(`with storage ${state}, a picture lasts for the visit`, async ({ page }) => {
    await spoil(page);
    await openSlide(page);
    for (const [name, colours] of Object.entries({ one: OTHER, two: UPRIGHT })) {
      await transfer(page, "drop", [await quarters(page, `${name}.png`, { colours })]);
      await expect(page.getByText(`Added “${name}” for this visit only`)).toBeVisible();
    }
    await expectQuarters(page, UPRIGHT);
    await expectOwn(page, ["one", "two"]);
  });
}

test("a stored picture of version 1 opens, and a damaged one is set aside", async ({ page }) => {
  const row = JSON.parse(readFileSync(new URL("fixtures/v1/picture.json", import.meta.url), "utf8"));
  await openSlide(page);
  await transfer(page, "drop", [await quarters(page, "new.png")]);
  await expectChosen(page, "new");
  await page.evaluate(async ({ key, text, blob }) => {
    const bytes = await (await fetch(`data:;base64,${blob}`)).blob();
    const opening = indexedDB.open("tilework");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const store = opening.result.transaction("records", "readwrite").objectStore("records");
    store.put({ text, blob: bytes }, key);
    store.put({ text }, "picture/00000000000000aa");
    store.put({ text: text.replace("640", "0"), blob: bytes }, "picture/00000000000000bb");
    await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
  }, row);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("set aside");
  await expect.poll(async () => (await ownNames(page)).sort()).toEqual(["Four colours", "new"]);
  await select(page, "Background").selectOption("Four colours");
  await expectQuarters(page, all("lime"));
});
