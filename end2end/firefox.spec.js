// A short smoke test in a second browser engine, over WebDriver BiDi.

import { test as base, expect } from "@playwright/test";
import { launch } from "puppeteer-core";
import { firefoxPath } from "./support/browsers.js";
import { levelRoute } from "./support/paint.js";
import { serve } from "./support/server.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use) => {
    const executablePath = firefoxPath();
    if (!executablePath) throw new Error("Firefox is missing. Run scripts/test, or set TILEWORK_FIREFOX.");
    const browser = await launch({ browser: "firefox", executablePath, timeout: 90_000 });
    const host = await serve();
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use({ page, host, open: (route) => page.goto(host.url + route) });
    await browser.close();
    host.close();
    expect(errors).toEqual([]);
  },
});

test("Slide is won in Firefox, and opens again with the host gone", async ({ firefox: { page, host, open } }) => {
  await open("#/slide?p=1+2+3/4+5+6/7+0+8");
  await page.locator('button.puzzlepiece[value="8"]').click();
  await page.waitForSelector('[aria-label="Result"]', { visible: true });

  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  host.reachable = false;
  await page.reload();
  await page.waitForSelector("button.puzzlepiece");
});

test("Paint is won in Firefox, with a hint from the worker", async ({ firefox: { page, open } }) => {
  await open(levelRoute("1 3 B  0 0 M B 2  0 2 I G"));
  await page.locator("#cell-0-0").click();
  await page.locator(".target").click();
  await page.keyboard.press("h");
  await page.locator(".target.advised").click();
  const card = await page.waitForSelector('[aria-label="Result"]', { visible: true });
  expect(await card.evaluate((card) => card.textContent)).toContain("Solved in 2 moves, with help.");
});
