// Single and double taps, by finger or mouse, through the browser's real input.

import { expect } from "@playwright/test";
import { boxOf, drawn } from "./look.js";
import { finger } from "./touch.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */
/** @typedef {import("./touch.js").Point} Point */
/** @typedef {(point: Point, after: number, count: number) => Promise<void>} Tap */

const HELD_MS = 40;
/** After this long, a tap is meant. */
const DELIBERATE_MS = 1000;

/** @type {(page: Page) => Promise<Tap>} */
async function touchTaps(page) {
  const touch = await finger(page);
  return async (point, after) => {
    await touch.down(point, after);
    await touch.up(HELD_MS);
  };
}

/**
 * A mouse whose every step is stamped `after` milliseconds after the last, as a finger's is.
 * @param {Page} page
 */
export async function mouse(page) {
  const browser = await page.context().newCDPSession(page);
  let clock = Date.now();
  /** @type {(type: "mouseMoved" | "mousePressed" | "mouseReleased", point: Point, after: number, clickCount?: number) => Promise<void>} */
  const send = async (type, { x, y }, after, clickCount) => {
    clock += after;
    const button = clickCount ? "left" : "none";
    await browser.send("Input.dispatchMouseEvent", { type, x, y, button, clickCount, timestamp: clock / 1000 });
  };
  return {
    /** @type {(point: Point, after: number) => Promise<void>} */
    move: (point, after) => send("mouseMoved", point, after),
    /** @type {Tap} */
    async click(point, after, count) {
      await send("mousePressed", point, after, count);
      await send("mouseReleased", point, HELD_MS, count);
    },
  };
}

/**
 * Taps are stamped, so the second of a double tap can wait for all that the first brings about, and
 * still come `interval` milliseconds after it. Other clicks have other stamps: mix only keys with these.
 * @param {Page} page
 * @param {{ isTouch: boolean, interval: number }} manner
 */
export async function hand(page, { isTouch, interval }) {
  const tap = isTouch ? await touchTaps(page) : (await mouse(page)).click;
  /** @param {Locator} control */
  const once = async (control) => {
    await expect(control).toBeEnabled();
    await control.evaluate((node) => node.scrollIntoView({ block: "center", behavior: "instant" }));
    await drawn(page);
    const { x, y } = await boxOf(control);
    await tap({ x, y }, DELIBERATE_MS, 1);
    return { x, y };
  };
  return {
    once,
    /**
     * A double tap, of which both should count.
     * @param {Locator} control
     */
    repeat: async (control) => tap(await once(control), interval, 2),
    /**
     * A double tap, of which the first should bring something about, and the second nothing.
     * @param {Locator} control
     * @param {() => Promise<unknown>} expectEffect
     */
    async twice(control, expectEffect) {
      const point = await once(control);
      await expectEffect();
      await expect(page.locator(".loading")).toHaveCount(0);
      await drawn(page);
      const read = await page.evaluateHandle(watch);
      const before = await read.evaluate((read) => read());
      await tap(point, interval, 2);
      await drawn(page);
      expect(await read.evaluate((read) => read()), `the second tap on ${control}`).toEqual(before);
    },
  };
}

/** Runs in the page. A press acts at once, and so shows; a click's work may take a while, so it is noted itself. */
function watch() {
  /** @type {string[]} */
  const clicked = [];
  document.addEventListener(
    "click",
    ({ target }) => clicked.push(/** @type {Element} */ (target).outerHTML.slice(0, 120)),
    true,
  );
  /** @type {(selector: string, read: (node: Element) => string | null) => string} */
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read).join("|");
  return () => ({
    clicked: [...clicked],
    address: location.hash,
    sheets: all("dialog[open]", (sheet) => sheet.ariaLabel),
    tiles: all(".puzzlepiece", (tile) =>
      ["--row", "--col"].map((name) => getComputedStyle(tile).getPropertyValue(name)).join(),
    ),
    cells: all("[role=gridcell]", (cell) => `${cell.ariaLabel} ${cell.ariaSelected}`),
    covers: all(".cover", (cover) => cover.className),
  });
}
