// Steps for tests that run with `test.use({ serviceWorkers: "allow" })`.

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Opens the app, and waits until its own service worker has stored it and taken over.
 * @param {Page} page
 */
export async function install(page, url = "./") {
  await page.goto(url);
  await page.waitForFunction(
    () => navigator.serviceWorker.controller?.scriptURL === new URL("service-worker.js", location.href).href,
  );
}

/**
 * The app looks for a new deployment whenever the player comes back to its tab.
 * @param {Page} page
 */
export function returnToTab(page) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** @param {Page} page */
export function cacheNames(page) {
  return page.evaluate(() => caches.keys());
}
