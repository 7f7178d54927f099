// A walk through every page and sheet, in any language.

import { expect } from "@playwright/test";
import { CHAPTERS, starsFor } from "./campaign.js";
import { CATALOGUES } from "./catalogues.js";
import { december, SLIDE_DAILY, SLIDE_SOLUTION } from "./dailies.js";
import { drop } from "./drop.js";
import { drawn, presetRecords, presetSettings } from "./look.js";
import { levelRoute } from "./paint.js";
import { quarters, transfer } from "./pictures.js";
import { storeRecords, wonGames } from "./results.js";
import { expectBoard, pressMoves, winBoard } from "./slide.js";

/** @typedef {import("@playwright/test").Page} Page */

const START = "4 1 2/5 0 3/7 8 6";
const START_QUERY = `p=${START.replaceAll(" ", "+")}`;

/**
 * Calls `look` at each stop, with its name.
 * @param {Page} page
 * @param {string} code
 * @param {(name: string) => Promise<void>} look
 */
export async function tour(page, code, look) {
  await page.clock.setFixedTime(december(25));
  await presetSettings(page, { language: code });
  await presetRecords(page, starsFor(CHAPTERS.flatMap((chapter) => chapter.main).filter((_, at) => at > 0 && at < 15)));
  await page.addInitScript(insistOnTypeface);
  const guide = new Guide(page, CATALOGUES[code], look);
  for (const part of [slide, sheets, pictures, results, learning, daily, paint, designer, guests]) await part(guide);
}

/** Runs in the page. On a busy machine the app would start without its typeface, in whichever the machine has. */
function insistOnTypeface() {
  Object.assign(performance, { getEntriesByType: () => [] });
  const { compileStreaming } = WebAssembly;
  WebAssembly.compileStreaming = async (source) => {
    await Reflect.get(window, "tileworkTypeface");
    return compileStreaming(source);
  };
}

class Guide {
  /**
   * @param {Page} page
   * @param {Record<string, string>} words
   * @param {(name: string) => Promise<void>} look
   */
  constructor(page, words, look) {
    this.page = page;
    this.words = words;
    this.look = look;
  }

  /** @type {(route: string, ready: string) => Promise<void>} */
  async go(route, ready) {
    await this.page.goto(`./#/${route}`);
    await this.page.locator(ready).first().waitFor();
  }

  /** @param {string[]} ids Presses the buttons with these labels, in the topmost sheet. */
  async press(...ids) {
    for (const id of ids) {
      const scope = this.page.locator("body, dialog[open]").last();
      const label = this.page.locator("span").filter({ hasText: new RegExp(`^${literal(this.words[id])}`) });
      const exact = scope.getByRole("button", { name: this.words[id], exact: true, disabled: false });
      await exact
        .or(scope.locator(".menu-item:visible", { has: label }))
        .first()
        .dispatchEvent("click");
      await drawn(this.page);
    }
  }

  /** @type {(name: string, ready?: string) => Promise<void>} */
  async stop(name, ready = "main") {
    await this.page.locator(ready).first().waitFor();
    await expect(this.page.locator(".loading")).toHaveCount(0);
    await this.page.evaluate(() => document.fonts.ready);
    await this.look(name);
  }

  /** @type {(...ids: string[]) => Promise<void>} Opens a sheet by these buttons, stops there, and closes it. */
  async sheet(...ids) {
    await this.press(...ids);
    await this.stop(ids.join(" "), "dialog[open]");
    await this.press("action.close");
  }

  async dismissNotices() {
    await this.page
      .locator(".notice .bare")
      .evaluateAll((all) => all.map((it) => /** @type {HTMLElement} */ (it).click()));
  }
}

/** @param {string} text */
const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** @param {Guide} guide */
async function slide(guide) {
  const { page } = guide;
  await guide.go("slide", "#app .board");
  await guide.stop("the first page");
  await guide.press("slide.start-small");
  await winBoard(page);
  await guide.stop("a win", ".outcome");
  await guide.sheet("win.details");
  await guide.go(`slide?${START_QUERY}&time=5000&moves=6`, "#app .board");
  await expectBoard(page, START);
  await pressMoves(page, "R");
  await guide.stop("a challenge", ".challenge");
  await guide.press("action.hint");
  await guide.stop("a hint", ".prompt.hint");
  await guide.press("action.more", "slide.solve", "playback.pause");
  await guide.stop("a solution", ".playback");
  await guide.press("playback.close", "slide.shuffle");
}

/** @param {Guide} guide */
async function sheets(guide) {
  await guide.page.locator(".picker").dispatchEvent("click");
  await guide.stop("a new game", ".new-game");
  await guide.press("action.close");
  for (const id of ["action.more", "action.help", "action.settings"]) await guide.sheet(id);
  for (const name of ["unfinished", "bests", "send", "embed", "positions", "paste"]) {
    await guide.sheet("action.more", `${name}.title`);
  }
  await guide.sheet("action.settings", "backup.erase");
  await guide.sheet("trash.title");
  await guide.press("action.close");
  await drop(guide.page, "two.txt", "1 2 3/4 5 6/7 0 8\n\n1 2 3/4 5 6/0 7 8");
  await guide.stop("a choice of positions", "dialog[open]");
  await guide.press("action.close");
  const record = '{"key":"stars.splash","record":{"version":1,"data":2}}';
  await drop(guide.page, "cut.json", `{"format":"tilework-backup","version":1,"records":[\n${record},\n{"key`);
  await guide.stop("a damaged backup", "dialog[open]");
  await guide.press("action.close");
}

/** @param {Guide} guide */
async function pictures(guide) {
  const { page } = guide;
  await transfer(page, "drop", [await quarters(page, "Tom.png")]);
  await guide.stop("a notice", ".notice");
  await expect(page.locator(".pickers option:checked")).toHaveText("Tom");
  await transfer(page, "drop", [await quarters(page, "Tom.png", { colours: "cyan magenta red blue" })]);
  await guide.stop("a name in use", "dialog[open]");
  await guide.press("action.close");
  await guide.dismissNotices();
  await guide.press("action.more", "pictures.title");
  await guide.stop("the gallery", ".gallery");
  for (const id of ["crop.title", "rename.title"]) await guide.sheet(id);
  await guide.press("action.close");
}

/** @param {Guide} guide */
async function results(guide) {
  const { page, words } = guide;
  await storeRecords(page, wonGames(Array.from({ length: 14 }, (_, game) => 2000 + 300 * game)));
  await page.evaluate(() => localStorage.removeItem("tilework.setting.slide.background"));
  await page.reload();
  await guide.press("action.settings");
  await page.getByRole("checkbox", { name: words["settings.speed-preset"] }).check();
  await guide.press("action.close", "slide.shuffle");
  await winBoard(page);
  await guide.stop("Speed", ".speed-strip");
  await page.locator(".speed-strip").dispatchEvent("click");
  await guide.stop("the solves", "dialog[open]");
  await page.locator("dialog[open] .table button").first().dispatchEvent("click");
  await guide.stop("an average", "dialog[open]");
  await guide.go("stats", ".result-list");
  const games = page.getByRole("combobox", { name: words["stats.game"], exact: true });
  const easy = games.locator("option", { hasText: "3×3" }).filter({ hasText: words["difficulty.easy"] });
  await games.selectOption(await easy.getAttribute("value"));
  await guide.stop("the statistics", ".chart");
  for (const id of ["import.title", "sessions.title"]) await guide.sheet(id);
  await guide.go(`stats/replay?log=0R.2000D.9000L2.500U2&${START_QUERY}`, ".replay");
  await guide.press("review.whole");
  await guide.stop("a replay", ".stats-card .table");
}

/** @param {Guide} guide */
async function learning(guide) {
  await guide.go("learn", "main h2");
  await guide.stop("the course", "a[href*='drill']");
  await guide.go("learn/last-two", ".board");
  await guide.stop("a lesson");
  await guide.press("learn.your-turn", "action.hint");
  await guide.stop("practice");
  await guide.go("learn/drill/ending", ".board");
  await guide.stop("a drill");
}

/** @param {Guide} guide */
async function daily(guide) {
  await guide.go("slide/daily", ".daily-result");
  await expectBoard(guide.page, SLIDE_DAILY);
  await pressMoves(guide.page, SLIDE_SOLUTION);
  await guide.stop("a daily win", ".outcome");
  await guide.go("daily", ".calendar");
  await guide.stop("the calendar");
  await guide.page.locator(".day[aria-current]").dispatchEvent("click");
  await guide.stop("a day", "dialog[open]");
  await guide.go("credits", "a[href*='licences']");
  await guide.stop("the credits");
}

/** @param {Guide} guide */
async function paint(guide) {
  const { page } = guide;
  await guide.go("paint", "#cell-0-0");
  await guide.stop("a level");
  for (const id of ["action.help", "action.settings"]) await guide.sheet(id);
  await guide.press("action.hint");
  await guide.stop("a hint in Paint", ".next-step");
  await guide.press("playback.title", "playback.forward");
  await guide.stop("a solution in Paint", ".playback");
  await guide.press("playback.forward");
  await guide.stop("a win in Paint", ".outcome");
  await guide.sheet("ending.to-chapter");
  await guide.go("paint/levels", ".level-map");
  await page.locator("details").evaluateAll((all) => all.map((it) => it.setAttribute("open", "")));
  await guide.stop("the map");
  await guide.go(levelRoute("1 4 B  0 0 M B 1  0 1 L G  0 3 I G").slice(2), "#cell-0-3");
  await guide.stop("a new piece", ".new-piece");
  for (const column of [0, 1]) await page.locator(`#cell-0-${column}`).dispatchEvent("click");
  await guide.stop("a loss", ".outcome");
  await guide.go("paint/endless", "#cell-3-3");
  await guide.press("action.more");
  await guide.stop("Endless", "dialog[open]");
  await guide.sheet("endless.pieces");
  await guide.go("stats/paint", ".stats-card");
  await guide.stop("Paint's statistics");
}

/** @param {Guide} guide */
async function designer(guide) {
  await guide.go("paint/design", ".design-details");
  await guide.stop("the designer");
  await guide.press("action.save");
  for (const id of ["designer.text", "designer.library", "action.help"]) await guide.sheet(id);
  await guide.dismissNotices();
}

/** @param {Guide} guide */
async function guests(guide) {
  await guide.go(`puzzle?${START_QUERY}&picture=fox.webp&end=b022df`, ".board");
  await guide.stop("a sent puzzle");
  await winBoard(guide.page);
  await guide.stop("a sent puzzle, won", ".outcome");
  await guide.page.goto(`./?framed#/embed/slide?size=3x3&hints=1&lang=${guide.words["locale.language"]}`);
  await guide.stop("an embedded puzzle", ".embed .board");
}
