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

/**
 * Cuts off the host as well, since the browser's offline mode may not reach a service worker.
 * @param {import("@playwright/test").BrowserContext} context
 * @param {{ reachable: boolean }} host
 */
export function goOffline(context, host) {
  host.reachable = false;
  return context.setOffline(true);
}
