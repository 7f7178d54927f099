// Firefox, over WebDriver BiDi.

import { launch } from "puppeteer-core";
import { firefoxPath } from "../browsers.js";

/** @type {Launch} */
export async function launchFirefox({ profile, downloads }) {
  const executablePath = firefoxPath();
  if (!executablePath) throw new Error("Firefox is missing. Run scripts/test, or set TILEWORK_FIREFOX.");
  const browser = await launch({
    browser: "firefox",
    executablePath,
    userDataDir: profile,
    timeout: 90_000,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: {
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (work, ...values) =>
      page.evaluate(/** @type {never} */ (work), ...values).then((result) => /** @type {never} */ (result)),
    click: (selector) => page.click(selector),
    upload: async (selector, path) => (await (await page.$(selector))?.toElement("input"))?.uploadFile(path),
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(/** @type {import("puppeteer-core").KeyInput} */ (key));
    },
    close: () => browser.close(),
  };
}
