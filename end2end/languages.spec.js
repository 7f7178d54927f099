// Which language is shown, what is fetched for it, and what stays the same in all.

import { pathToFileURL } from "node:url";
import { CATALOGUES } from "./support/catalogues.js";
import { december, SLIDE_SOLUTION } from "./support/dailies.js";
import { winFirstLevel } from "./support/games.js";
import { expect, expectAccessible, expectValidHtml, test } from "./support/index.js";
import { boxOf, holdBack } from "./support/look.js";
import { goOffline, install } from "./support/offline.js";
import { cell, clickCells, press, title } from "./support/paint.js";
import { DIST } from "./support/server.js";
import { button, expectBoard, openSlide, pressMoves, select, tile } from "./support/slide.js";

const { ar, de, es, ru } = CATALOGUES;
const CATALOGUE = /\/locales-/;

const expectLanguage = async (page, code) => {
  await expect(page.getByRole("link", { name: CATALOGUES[code]["page.learn"], exact: true })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", code);
  await expect(page.locator("html")).toHaveAttribute("dir", CATALOGUES[code]["locale.direction"]);
};

test("the browser's first language that Tilework has is shown, and no other is fetched", async ({ context }) => {
  for (const [languages, code] of [
    [["nl", "pt-PT", "en"], "pt-BR"],
    [["zh-CN"], "zh-Hans"],
    [["en-US", "de"], "en"],
    [["fi"], "en"],
  ]) {
    const [page, fetched] = [await context.newPage(), []];
    page.on("request", (request) => fetched.push(...(request.url().match(/(?<=locales-\w+\/).*(?=\.js)/) ?? [])));
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    await openSlide(page);
    await expectLanguage(page, code);
    expect(fetched).toEqual(code === "en" ? [] : [code]);
  }
});

test("Settings changes the language in every tab, with no reload and no loss of either game", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto("./#/paint");
  await clickCells(other, [0, 0], [0, 1]);
  await openSlide(page, "4 1 2/5 0 3/7 8 6");
  await pressMoves(page, "R");
  await page.evaluate(() => performance.mark("same page"));
  await button(page, "Settings").click();
  await select(page, "Language").selectOption("Deutsch");
  await expect(select(page, de["settings.language"])).toBeFocused();
  await expect(page.getByRole("dialog")).toContainText(de["language.note"]);
  await expectAccessible(page);
  await button(page, de["action.close"]).click();
  await expectLanguage(page, "de");
  await expect(page.locator("#app .board")).toBeFocused();
  await pressMoves(page, "D");
  await expectBoard(page, "0 1 2/4 5 3/7 8 6");
  const pictures = Object.entries(de).filter(([id]) => /^picture\..*title$/.test(id));
  expect(Object.values(Object.fromEntries(pictures))).toContain(
    await page.locator(".pickers option:checked").textContent(),
  );
  expect(await page.evaluate(() => performance.getEntriesByName("same page").length)).toBe(1);

  await expect(title(other)).toContainText(de["level.first-stroke.name"]);
  await button(other, de["action.settings"]).click();
  await select(other, de["settings.language"]).selectOption("Español");
  await button(other, es["action.close"]).click();
  await clickCells(other, [0, 1], [0, 2]);
  await expect(other.locator(".outcome")).toContainText(es["game.won"]);
  await page.reload();
  await expectLanguage(page, "es");
  await button(page, es["action.settings"]).click();
  await select(page, es["settings.language"]).selectOption(es["language.of-browser"]);
  await expectLanguage(other, "en");
});

test.describe("in Russian", () => {
  test.use({ locale: "ru-RU", permissions: ["clipboard-read", "clipboard-write"] });

  test("the first paint waits for the words, and a failure before the app is told in them", async ({
    page,
    problems,
  }) => {
    problems.allow(/Failed to load resource/);
    const [words, app] = [await holdBack(page, CATALOGUE), await holdBack(page, /\.wasm$/)];
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.locator("#outline .brand")).toBeVisible();
    await expect(page.locator("#outline .loading")).toBeHidden();
    words();
    await expect(page.getByText(ru["lazy.loading"])).toBeVisible();
    app();
    await expectLanguage(page, "ru");
    await page.route(/\.wasm$/, (route) => route.abort());
    await page.reload();
    await expect(page.getByRole("heading")).toHaveText(ru["boot.not-loaded.title"]);
    await expect(page.getByRole("button")).toHaveText(ru["boot.reload"]);
  });

  test("a copy that is opened from a file says so", async ({ page, problems }) => {
    problems.allow(/./);
    await page.goto(pathToFileURL(`${DIST}/index.html`).href);
    await expect(page.getByRole("heading")).toHaveText(ru["boot.from-file.title"]);
  });

  test("English serves while a catalogue fails to load", async ({ page, problems }) => {
    problems.allow(/Failed to load resource/);
    await page.route(CATALOGUE, (route) => route.abort());
    await openSlide(page);
    await expectLanguage(page, "en");
    await button(page, "Settings").click();
    await select(page, "Language").selectOption("Deutsch");
    await expect(page.getByRole("alert")).toContainText("That language could not be loaded.");
    await page.unroute(CATALOGUE);
    await select(page, "Language").selectOption("Español");
    await expect(select(page, es["settings.language"])).toBeVisible();
  });

  test("plurals, numbers and dates follow the language, and a link does not", async ({ page }) => {
    await page.clock.setFixedTime(december(25));
    await page.goto("./#/paint");
    await winFirstLevel(page);
    await expect(page.locator(".outcome")).toContainText("2 хода");
    await page.goto("./#/daily");
    await expect(page.locator(".calendar h3")).toContainText("декабрь 2026");
    await page.locator(".daily-card a").first().click();
    await expect(page.locator(".status")).toContainText("25.12.2026");
    await pressMoves(page, SLIDE_SOLUTION);
    await expect(page.locator("#app .counter dd").first()).toHaveText(/^\d:\d\d,\d{3}$/);
    await page.goBack();
    await expect(page.locator(".daily-card a").last()).toHaveAttribute("href", "#/paint/daily/2026-12-25");
  });

  test("dates that were written before a change of language follow it", async ({ page }) => {
    await page.clock.setFixedTime(december(25));
    await page.goto("./#/daily");
    await expect(page.locator(".calendar h3")).toContainText("декабрь 2026");
    await page.locator(".daily-card a").first().click();
    await expect(page.locator(".status")).toContainText("25.12.2026");
    await button(page, ru["action.settings"]).click();
    await select(page, ru["settings.language"]).selectOption("English");
    await button(page, "Close").click();
    await expect(page.locator(".status")).toContainText("2026-12-25");
    await page.goBack();
    await expect(page.locator(".calendar h3")).toHaveText("December 2026");
  });

  test("an embedded puzzle has the language of its link, or else the visitor's", async ({ page }) => {
    for (const [parameter, words] of [
      ["&lang=ES-mx", es],
      ["&lang=xx", ru],
    ]) {
      await page.goto("about:blank");
      await page.goto(`./#/embed/paint?level=first-stroke${parameter}`);
      await expect(page.getByRole("button")).toHaveText(words["action.restart"]);
    }
  });
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar-EG" });

  test("the layout is mirrored, but no board, arrow or notation", async ({ page }) => {
    const isLeftOf = async (one, other) => (await boxOf(one)).x < (await boxOf(other)).x;
    await openSlide(page, "1 2 3/4 5 6/0 7 8");
    await expectLanguage(page, "ar");
    expect(await isLeftOf(page.locator(".pickers"), page.locator("#app .counters"))).toBe(true);
    expect(await isLeftOf(tile(page, 1), tile(page, 2))).toBe(true);
    await press(page, "ArrowLeft");
    await expectBoard(page, "1 2 3/4 5 6/7 0 8");
    await expectAccessible(page);
    await expectValidHtml(page);
    await button(page, ar["action.more"]).click();
    await button(page, ar["positions.title"]).click();
    await expect(page.locator("textarea")).toHaveCSS("direction", "ltr");

    await page.goto("./#/paint");
    expect(await isLeftOf(cell(page, 0, 0), cell(page, 0, 1))).toBe(true);
    await winFirstLevel(page);
    await expect(page.locator(".outcome")).toContainText(ar["game.won"]);
    await page.goto("./#/paint/design");
    await page.locator(".design-details").waitFor();
    expect(await isLeftOf(cell(page, 0, 0), cell(page, 0, 1))).toBe(true);
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("any language can be chosen", async ({ page, context, host }) => {
    await install(page);
    await goOffline(context, host);
    await button(page, "Settings").click();
    await select(page, "Language").selectOption("العربية");
    await button(page, ar["action.close"]).click();
    await expectLanguage(page, "ar");
  });
});
