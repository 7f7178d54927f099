import { drawnPictures } from "./support/drawn-pictures.js";
import { closeSheet, openShipped, winFirstLevel } from "./support/games.js";
import { expect, expectAccessible, expectValidHtml, test } from "./support/index.js";
import { boxOf, drawn, expectInSight, holdBack, presetSettings, windowOf } from "./support/look.js";
import { clickCells, openLevel } from "./support/paint.js";
import { expectChosen, quarters, transfer } from "./support/pictures.js";
import { DIST } from "./support/server.js";
import { button, counter, newGame, openSheet, openSlide, result, select, winBoard } from "./support/slide.js";

const SIZES = ["320×568", "390×844", "844×390", "820×1180", "1280×800", "1920×1080"];
const WASM = /\.wasm$/;

const board = (page) => page.locator("#app .board");
const paintBoard = (page) => page.locator(".easel .paint-board");

async function expectHero(part, { width, height }) {
  const box = await boxOf(part);
  expect(Math.max(box.width, box.height) / Math.min(width, height)).toBeGreaterThanOrEqual(0.7);
  await expect(part).toBeInViewport({ ratio: 0.999 });
}

/** The buttons that stand in a row with this one, under the board. */
async function expectShortRow(page, name, part) {
  const [{ top, bottom }, above] = [await boxOf(button(page, name)), await boxOf(part)];
  expect(top).toBeGreaterThanOrEqual(above.bottom);
  const boxes = await Promise.all((await page.getByRole("button").all()).map((each) => each.boundingBox()));
  const isInRow = ({ x, y, width, height }) =>
    y < bottom && y + height > top && x < above.right && x + width > above.left;
  expect(boxes.filter(isInRow).length).toBeLessThanOrEqual(5);
  await expectInSight(page.locator("#app .controls button"));
}

for (const size of SIZES) {
  test(`at ${size} the board is the hero, and takes the place of its outline`, async ({ page }) => {
    const window = windowOf(size);
    await page.setViewportSize(window);
    const release = await holdBack(page, WASM);
    await page.goto("./", { waitUntil: "domcontentloaded" });
    await expect(page.locator("#outline").getByText("Tilework")).toBeVisible();
    const outline = await boxOf(page.locator("#outline .empty-board"));
    release();
    expect(await boxOf(board(page))).toEqual(outline);
    await expect(page.locator("#outline")).toHaveCount(0);

    await expectHero(board(page), window);
    expect((await boxOf(button(page, "Shuffle"))).x).toBeCloseTo(outline.x, 0);
    await expectShortRow(page, "Shuffle", board(page));
    const counters = ["Time", "Moves", "Best time", "Fewest moves"].map((name) => counter(page, name));
    const pages = page.getByRole("navigation").getByRole("link");
    for (const part of [select(page, "Background"), ...counters, button(page, "Mute"), pages])
      await expectInSight(part);
    if (window.width < 500) expect((await boxOf(page.getByRole("navigation"))).bottom).toBeCloseTo(window.height, 0);
    if (window.width >= 1280) {
      const finished = page.locator(".finished-picture");
      const { left, y } = await boxOf(finished);
      expect(left).toBeGreaterThan(outline.right);
      expect(y).toBeLessThan(outline.bottom);
      await select(page, "Background").selectOption("bee.webp");
      const shown = () => finished.evaluate((node) => getComputedStyle(node, "::before").backgroundImage);
      await expect.poll(shown).toContain("bee.webp");
    }

    // The first level is one row, and the other square.
    for (const open of [() => openShipped(page, 1), () => openLevel(page, "5 5 B  0 0 M B 2  4 4 I G")]) {
      await open();
      await expectHero(paintBoard(page), window);
      await expectShortRow(page, "Restart", paintBoard(page));
    }
  });
}

for (const size of ["320×568", "568×320", "640×360"]) {
  test(`at ${size} every card's buttons are on the screen`, async ({ page }) => {
    await page.setViewportSize(windowOf(size));
    const expectCard = async (headline) => {
      await expect(result(page).getByRole("heading")).toContainText(headline);
      await expectInSight(result(page).locator("button, a").filter({ visible: true }));
    };
    await openSlide(page);
    await button(page, "Try an easy 3×3").click();
    await winBoard(page);
    await expectCard("New best!");
    await openShipped(page, 1);
    await winFirstLevel(page);
    await expectCard("You won!");
    await openLevel(page, "1 3 B  0 0 M B 1  0 2 I G");
    await clickCells(page, [0, 0], [0, 1]);
    await expectCard("No moves left");
  });
}

test("full screen is a tap away, and makes the board larger", async ({ page }) => {
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await openSlide(page);
  const before = await boxOf(board(page));
  await button(page, "Full screen").click();
  await expect.poll(isFull).toBe(true);
  await expect(page.getByRole("navigation")).toBeHidden();
  expect((await boxOf(board(page))).width).toBeGreaterThan(before.width);
  await expectInSight(button(page, "Shuffle"));
  await button(page, "Full screen").click();
  await expect.poll(isFull).toBe(false);
  await expect.poll(() => boxOf(board(page))).toEqual(before);

  // As when the player presses Escape.
  await button(page, "Full screen").click();
  await expect.poll(isFull).toBe(true);
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.getByRole("navigation")).toBeVisible();
  await expect(button(page, "Full screen")).toHaveAttribute("aria-pressed", "false");
});

test("the theme follows the system until one is chosen, which then holds from the first paint", async ({ page }) => {
  const shade = () =>
    page.locator("body").evaluate((body) => {
      const colours = [body, body.parentNode].map((node) => getComputedStyle(node).backgroundColor);
      const [red] = colours.find((colour) => colour.startsWith("rgb(")).match(/\d+/);
      return red < 128 ? "dark" : "light";
    });
  const expectShade = async (colorScheme, expected) => {
    await page.emulateMedia({ colorScheme });
    await drawn(page);
    await expect.poll(shade).toBe(expected);
  };
  await openSlide(page);
  await expectShade("dark", "dark");
  await expectShade("light", "light");

  for (const [label, chosen, system] of [
    ["Dark", "dark", "light"],
    ["Light", "light", "dark"],
  ]) {
    await openSheet(page, "Settings");
    await select(page, "Page theme").selectOption(label);
    await expectShade(system, chosen);
    const release = await holdBack(page, WASM);
    await page.reload({ waitUntil: "domcontentloaded" });
    await expect(page.locator("#outline")).toBeVisible();
    expect(await shade()).toBe(chosen);
    release();
    await board(page).waitFor();
    await expectShade(system, chosen);
  }
  await openSheet(page, "Settings");
  await select(page, "Page theme").selectOption("As the system");
  await expectShade("dark", "dark");
});

test("Settings turns the Classic look on, for later visits too, and off", async ({ page }) => {
  const toggle = async () => {
    await (await openSheet(page, "Settings")).getByLabel("Classic look").click();
    await closeSheet(page);
  };
  await openSlide(page);
  const modern = await boxOf(board(page));
  await toggle();
  expect(await boxOf(board(page))).toMatchObject({ width: 400, height: 400 });

  const release = await holdBack(page, WASM);
  await page.reload({ waitUntil: "domcontentloaded" });
  const outline = await boxOf(page.locator("#outline .empty-board"));
  release();
  expect(await boxOf(board(page))).toEqual({ ...outline, width: 400, height: 400 });
  await toggle();
  expect(await boxOf(board(page))).toEqual(modern);
});

async function expectAccessibleAndValid(page) {
  await expectAccessible(page);
  await expectValidHtml(page);
}

test("one link leads to the credits of every picture, and to the licences", async ({ page }) => {
  await openSlide(page);
  const titles = await select(page, "Background").locator("option").allTextContents();
  await page.getByRole("contentinfo").getByRole("link", { name: "Picture credits" }).click();
  const credits = page.getByRole("article");
  await expect(credits.getByRole("listitem")).toHaveText(titles);
  for (const [name, words] of [
    ["Fluent Emoji", "Microsoft Corporation"],
    ["Nunito", "Open Font License"],
  ]) {
    const address = await credits.getByRole("link", { name }).getAttribute("href");
    expect(await (await page.request.get(address)).text()).toContain(words);
  }
  await expectAccessibleAndValid(page);
});

test("New game, More, the card of a win and its details are accessible and valid", async ({ page }) => {
  await openSlide(page);
  for (const name of ["New game", "More"]) {
    await openSheet(page, name);
    await expectAccessibleAndValid(page);
    await closeSheet(page);
  }
  await newGame(page, { size: "3x3", difficulty: "Easy" });
  await winBoard(page);
  await expect(result(page)).toBeVisible();
  await expectAccessibleAndValid(page);
  await openSheet(page, "Details");
  await expectAccessibleAndValid(page);
});

for (const [part, control, arrival] of [
  ["A sheet", (page) => button(page, "New game"), (page) => button(page, "Play")],
  ["A hint", (page) => button(page, "Hint"), (page) => page.locator(".prompt.hint")],
  ["Paint", (page) => page.getByRole("link", { name: "Paint" }), paintBoard],
  ["Stats", (page) => page.getByRole("link", { name: "Stats" }), (page) => page.getByText("No results yet.")],
]) {
  test(`${part} says that it is coming while its code is on the way`, async ({ page }) => {
    const release = await holdBack(page, /\/(split|chunk)_\w+\.wasm$/);
    await openSlide(page, "4 1 2/5 0 3/7 8 6");
    await control(page).click();
    await expect(page.getByText("Loading…")).toBeInViewport();
    release();
    await expect(arrival(page)).toBeVisible();
    await expect(page.getByText("Loading…")).toHaveCount(0);
  });
}

test("a font that is late neither holds up the page nor changes it, and one in time is used", async ({ page }) => {
  const words = () =>
    page.locator("#app :is(h1, a, dt, .prompt, .button span)").evaluateAll((nodes) =>
      nodes.map((node) => {
        const range = document.createRange();
        range.selectNodeContents(node);
        return range.getBoundingClientRect().toJSON();
      }),
    );
  await page.addInitScript(() => {
    // A busy machine would pass for a slow line, which gets no font.
    performance.getEntriesByType = () => [];
    const { load } = FontFace.prototype;
    FontFace.prototype.load = function () {
      window.fontLoaded = load.call(this);
      return window.fontLoaded;
    };
  });
  const fontLoaded = () => page.evaluate(() => window.fontLoaded.then(() => {}));
  const releaseFont = await holdBack(page, /\.woff2$/);
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(button(page, "Shuffle")).toBeVisible();
  const without = await words();
  releaseFont();
  await fontLoaded();
  await drawn(page);
  expect(await words()).toEqual(without);

  // This time it comes after the outline, but before the app.
  const [releaseFontAgain, releaseApp] = [await holdBack(page, /\.woff2$/), await holdBack(page, WASM)];
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.locator("#outline .loading")).toHaveCSS("opacity", "1");
  await drawn(page);
  releaseFontAgain();
  await fontLoaded();
  await drawn(page);
  const shifted = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().flatMap(({ sources }) => sources.map(({ node }) => node?.textContent));
  });
  expect(shifted, "shifted in the outline").toEqual([]);
  releaseApp();
  await expect(button(page, "Shuffle")).toBeVisible();
  expect(await words()).not.toEqual(without);
});

test("sixteen or more drawn pictures are small, and have no look-alike tiles at 4×4", async ({ page }) => {
  const pictures = drawnPictures(DIST);
  expect(pictures.length).toBeGreaterThanOrEqual(16);
  expect(pictures.filter(({ bytes }) => bytes > 60_000)).toEqual([]);

  // To find none shows nothing, so the test waits for the app to read each picture's pixels.
  await page.addInitScript(() => {
    window.compared = 0;
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { getImageData } = prototype;
      prototype.getImageData = function (...area) {
        window.compared++;
        return getImageData.apply(this, area);
      };
    }
  });
  const expectCompared = (count) => page.waitForFunction((count) => window.compared === count, count);
  await presetSettings(page, { "slide.background": "bee.webp" });
  await openSlide(page);
  await openSheet(page, "Settings");
  await select(page, "Face").selectOption("Picture only");
  await closeSheet(page);
  await expectCompared(1);
  for (const [index, { file }] of pictures.entries()) {
    await select(page, "Background").selectOption(file);
    await expectCompared(index + 2);
    await drawn(page);
    expect(await page.locator(".look-alike").allTextContents(), file).toEqual([]);
  }
  await transfer(page, "drop", [await quarters(page, "Flat.png")]);
  await expect(page.locator(".look-alike").first()).toBeVisible();
});

test("each start draws one of the clear pictures, until a Background is chosen", async ({ page }) => {
  await page.addInitScript(() => {
    Math.random = () => Number(sessionStorage.getItem("lot"));
  });
  const startWith = async (lot) => {
    await page.evaluate((lot) => sessionStorage.setItem("lot", lot), lot);
    await page.reload();
    return select(page, "Background").inputValue();
  };
  await openSlide(page);
  const clear = drawnPictures(DIST).map(({ file }) => file);
  const inTheDraw = await page.locator("meta[name=tilework-pictures]").getAttribute("content");
  expect(inTheDraw.split(" ").sort()).toEqual(clear.sort());
  const shown = [await startWith(0), await startWith(0.5), await startWith(0.999)];
  expect(clear.filter((file) => shown.includes(file))).toHaveLength(3);

  await select(page, "Background").selectOption("Honey bee");
  await startWith(0.25);
  await expectChosen(page, "Honey bee");
});
