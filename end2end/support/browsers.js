// Finds the browsers that the tests and benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const INSTALLED_TOOLS = fileURLToPath(new URL("../../.tools/bin", import.meta.url));

/** Undefined leaves the choice to Playwright, which uses its own download. */
export function chromiumPath() {
  return (
    process.env.TILEWORK_CHROMIUM ||
    find(["chromium", "chromium-browser", "google-chrome"], "Google Chrome.app/Contents/MacOS/Google Chrome")
  );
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
