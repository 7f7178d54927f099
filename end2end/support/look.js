// Where things are on the screen, and what the page shows while a file is on its way.

import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @param {string} size As `390×844`. */
export function windowOf(size) {
  const [width, height] = size.split("×").map(Number);
  return { width, height };
}

/**
 * Gives the next pages these settings, such as `{ "slide.pointing": "hover" }`.
 * @param {Page} page
 * @param {Record<string, unknown>} settings
 */
export const presetSettings = (page, settings) => presetRecords(page, settings, "setting.");

/**
 * Gives the next pages these records, by their keys, at version 1.
 * @param {Page} page
 * @param {Record<string, unknown>} records
 */
export async function presetRecords(page, records, prefix = "") {
  const stored = Object.entries(records).map(([key, data]) => [prefix + key, JSON.stringify({ version: 1, data })]);
  await page.addInitScript((stored) => {
    for (const [key, text] of stored) localStorage.setItem(`tilework.${key}`, text);
  }, stored);
}

/**
 * Keeps the files at matching addresses from the page, until the function that it returns is called.
 * @param {Page} page
 * @param {RegExp} address
 */
export async function holdBack(page, address) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = () => resolve(undefined);
  });
  await page.route(address, (route) => released.then(() => route.continue()));
  return release;
}

/** @type {(page: Page) => Promise<unknown>} Waits until what has happened so far is drawn. */
export const drawn = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** @param {Locator} part */
export async function boxOf(part) {
  await expect(part).toBeVisible();
  return part.evaluate((node) => {
    const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
    return { left, top, right, bottom, width, height, x: left + width / 2, y: top + height / 2 };
  });
}

/**
 * Expects each of these to be wholly in the window, with nothing over it, on a page that is not scrolled.
 * @param {Locator} parts
 */
export async function expectInSight(parts) {
  await expect(parts.first()).toBeVisible();
  const faults = () =>
    parts.evaluateAll((nodes) =>
      nodes.flatMap((node) => {
        const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
        const name = `“${node.textContent?.slice(0, 30)}” at ${[left, top, right, bottom].map(Math.round)}`;
        if (scrollX || scrollY) return "The page is scrolled";
        if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5) return `${name} is off the screen`;
        const hits = [0.2, 0.5, 0.8].map((part) => document.elementFromPoint(left + part * width, top + part * height));
        const cover = hits.find((hit) => !node.contains(hit));
        return cover === undefined ? [] : `${name} is under ${cover?.outerHTML.slice(0, 60)}`;
      }),
    );
  await expect.poll(faults).toEqual([]);
}

/**
 * Notes where these controls are. The function that it returns expects them never to have been elsewhere,
 * in any frame since. One that is hidden or gone has not moved.
 * @param {Locator} controls
 */
export async function pin(controls) {
  await expect(controls.first()).toBeVisible();
  await controls.page().waitForFunction(() => document.getAnimations().every((it) => it.playState !== "running"));
  const all = await controls.elementHandles();
  const moved = await controls.page().evaluateHandle((nodes) => {
    const controls = /** @type {Element[]} */ (nodes);
    /** @param {Element} node */
    const place = (node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return width === 0 ? undefined : [x, y, width, height].map(Math.round).join();
    };
    const places = controls.map(place);
    const moved = new Set();
    const look = () => {
      for (const [index, node] of controls.entries()) {
        const [before, now] = [places[index], place(node)];
        if (before && now && now !== before) moved.add(`“${node.textContent?.slice(0, 30)}” from ${before} to ${now}`);
      }
      requestAnimationFrame(look);
    };
    look();
    return moved;
  }, all);
  /** @param {string} cause */
  return async (cause) => {
    await drawn(controls.page());
    expect(await moved.evaluate((moved) => [...moved]), `controls moved by ${cause}`).toEqual([]);
  };
}
