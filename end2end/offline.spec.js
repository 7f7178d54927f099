import { readdirSync } from "node:fs";
import { relative } from "node:path";
import { expect, test } from "./support/index.js";
import { cacheNames, goOffline, install } from "./support/offline.js";
import { DIST } from "./support/server.js";
import { button, openSlide, result, tile } from "./support/slide.js";
import { hint } from "./support/solver.js";

test.use({ serviceWorkers: "allow" });

const builtFiles = () =>
  readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(DIST, `${entry.parentPath}/${entry.name}`));

async function winSlide(page) {
  await openSlide(page, "1 2 3/4 5 6/7 0 8");
  await tile(page, 8).click();
  await expect(result(page)).toBeVisible();
}

test("the same build plays at the root of a host", async ({ page, host }) => {
  host.mounts = { "/": DIST };
  await install(page, "/");
  await page.goto("/#/slide?p=1+2+3/4+5+6/7+0+8");
  await tile(page, 8).click();
  await expect(result(page)).toBeVisible();
});

test("after one visit, a new tab plays with the network off and has every file", async ({ page, context, host }) => {
  await install(page);
  await goOffline(context, host);
  await page.close();

  const tab = await context.newPage();
  await openSlide(tab, "1 2 3/4 5 6/0 7 8");
  await button(tab, "Hint").click();
  await expect(hint(tab)).toContainText("Shortest: 2 moves.");
  await winSlide(tab);
  const files = builtFiles().filter((file) => !/^(service-worker\.js|card\.jpg)$|\.md$/.test(file));
  expect(files.filter((file) => file.startsWith("pictures/")).length).toBeGreaterThanOrEqual(6);
  for (const file of files) {
    expect(await tab.evaluate(async (file) => (await fetch(encodeURI(file))).ok, file), file).toBe(true);
  }
  await tab.goto("./index.html?from=elsewhere");
  await expect(tile(tab, 1)).toBeVisible();
});

test("nothing is stored until the app is playable", async ({ page }) => {
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (...options) => {
      window.tilesAtRegistration = document.querySelectorAll(".puzzlepiece").length;
      return register(...options);
    };
  });
  await install(page);
  expect(await page.evaluate(() => window.tilesAtRegistration)).toBe(15);
});

test("a cache that was cleared fills again on the next visit", async ({ page, context, host }) => {
  await install(page);
  const [name] = await cacheNames(page);
  const count = () =>
    page.evaluate(async (name) => (await caches.has(name)) && (await (await caches.open(name)).keys()).length, name);
  const files = await count();
  await page.evaluate((name) => caches.delete(name), name);
  await page.reload();
  await expect.poll(count).toBe(files);

  await goOffline(context, host);
  await page.reload();
  await winSlide(page);
});

test("the browser accepts the manifest, and each icon has its stated size", async ({ page, context }) => {
  await page.goto("./");
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const bitmaps = JSON.parse(data).icons.filter(({ sizes }) => sizes !== "any");
  expect(bitmaps.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of bitmaps) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test("a download that fails in the first visit is tried again, and Your data tells how it stands", async ({
  page,
  host,
}) => {
  // Only the offline copy asks for the licences, and they are not in this folder.
  host.mounts[`${new URL(host.url).pathname}licences/`] = DIST;
  await openSlide(page);
  await button(page, "Settings").click();
  await expect(page.locator(".facts")).toContainText("A download failed, and will be tried again.");
  host.mounts = { [new URL(host.url).pathname]: DIST };
  await expect(page.locator(".facts")).toContainText("Ready. Tilework works without a connection.");
  await goOffline(page.context(), host);
  await page.reload();
  await winSlide(page);
});
