// Sending a puzzle and embedding one.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { choose, notice } from "./data.js";
import { serve } from "./server.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page, button: string) => Promise<string>} Presses a button that copies, and returns the link in what it copied. */
export async function copiedLink(page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await choose(page, button);
  await expect(notice(page, /copied/i).last()).toBeVisible();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).toContain("http");
  return (await read()).split("\n").pop() ?? "";
}

/** @type {(link: string, name: string) => string | null} */
export const parameter = (link, name) => new URLSearchParams(link.split("?")[1]).get(name);

/**
 * Serves a page with this HTML on another origin. It notes the messages that it gets in `window.messages`.
 * @param {string} folder
 * @param {string} html
 */
export function serveOtherSite(folder, html) {
  const listener = 'window.messages = []; addEventListener("message", ({ data }) => messages.push(data))';
  const head = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script>${listener}</script>`;
  writeFileSync(join(folder, "index.html"), `${head}<input aria-label="Comment"><br>${html}`);
  return serve({ "/": folder });
}
