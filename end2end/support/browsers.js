// Finds the browsers that the tests and benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const INSTALLED_TOOLS = fileURLToPath(new URL("../../.tools/bin", import.meta.url));

/** Undefined leaves the choice to Playwright, which uses its own download. */
export function chromiumPath() {
  // The shell comes first: the whole browser draws an unseen toolbar for each test, which slows them all.
  const commands = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  return process.env.TILEWORK_CHROMIUM || find(commands, "Google Chrome.app/Contents/MacOS/Google Chrome");
}

export function firefoxPath() {
  return process.env.TILEWORK_FIREFOX || find(["firefox-esr", "firefox"], "Firefox.app/Contents/MacOS/firefox");
}

/**
 * @param {string[]} commands
 * @param {string} macApplication
 */
function find(commands, macApplication) {
  const folders = [INSTALLED_TOOLS, ...(process.env.PATH ?? "").split(delimiter)];
  const candidates = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...candidates, join("/Applications", macApplication)].find((path) => existsSync(path));
}
