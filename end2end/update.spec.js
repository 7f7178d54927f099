import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nextDeployment } from "./support/deployments.js";
import { expect, expectAccessible, test } from "./support/index.js";
import { cacheNames, goOffline, install, returnToTab } from "./support/offline.js";
import { DIST } from "./support/server.js";
import { button, counter, expectBoard, openSlide, result, tile } from "./support/slide.js";
import { hint } from "./support/solver.js";

test.use({ serviceWorkers: "allow" });

const updateButton = (page) => button(page, "Update");
const release = (name) => nextDeployment(test.info().outputPath(name), name);

function deploy(host, folder) {
  host.mounts[new URL(host.url).pathname] = folder;
}

async function expectRelease(page, name) {
  await expect(page.locator(name ? `html[data-release=${name}]` : "html:not([data-release])")).toBeAttached();
  await expect(page.locator("#app h1").first()).toBeAttached();
}

/** Resolves to the state that the next service worker ends its install in. */
function tryToInstall(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const { installing } = await registration.update();
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return registration.waiting ? "stored" : "refused";
  });
}

test("a new deployment is offered, and waits until it is taken", async ({ page, host }) => {
  await install(page);
  await expect(updateButton(page)).toBeHidden();
  deploy(host, release("second"));
  await returnToTab(page);
  await expect(updateButton(page)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Later").click();
  await expect(updateButton(page)).toBeHidden();

  await page.reload();
  await expectRelease(page, undefined);
  await updateButton(page).click();
  await expectRelease(page, "second");
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  await expect(updateButton(page)).toBeHidden();
});

/** Whether a tab can still get each file that its page names. */
function hasOwnFiles(page) {
  return page.evaluate(async () => {
    const tags = document.querySelectorAll('meta[name^=tilework-][content^="./"], link[rel=stylesheet]');
    const responses = await Promise.all([...tags].map((tag) => fetch(tag.content ?? tag.href)));
    return responses.length >= 4 && responses.every(({ ok }) => ok);
  });
}

test("an update keeps the game, and a second tab keeps its own files", async ({ page, context, host }) => {
  await install(page);
  const other = await context.newPage();
  await openSlide(other);
  await openSlide(page, "1 2 3/4 5 6/0 7 8");
  deploy(host, release("second"));
  await returnToTab(page);
  await expect(updateButton(page)).toBeVisible();

  await tile(page, 7).click();
  await updateButton(page).click();
  await expectRelease(page, "second");
  await button(page, "Resume").first().click();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await expect(counter(page, "Moves")).toHaveText("1");

  await expectRelease(other, undefined);
  expect(await hasOwnFiles(other)).toBe(true);
  await openSlide(other, "1 2 0/4 5 3/7 8 6");
  await button(other, "Hint").click();
  await expect(hint(other)).toContainText("Shortest: 2 moves.");
  await expectRelease(other, undefined);
  await updateButton(other).click();
  await expectRelease(other, "second");
  expect(await hasOwnFiles(other)).toBe(true);

  await tile(page, 8).click();
  await expect(result(page)).toBeVisible();
});

const HALF_DEPLOYED = {
  "a file is missing": (file) => rmSync(file),
  "a file has other content": (file) => writeFileSync(file, "stale"),
};

for (const [name, spoil] of Object.entries(HALF_DEPLOYED)) {
  test(`a deployment is refused while ${name}`, async ({ page, host, problems }) => {
    problems.allow(/Failed to load resource|integrity/);
    await install(page);
    const folder = release("second");
    const broken = test.info().outputPath("broken");
    cpSync(folder, broken, { recursive: true });
    spoil(
      join(
        broken,
        readdirSync(broken, { recursive: true }).find((file) => file.endsWith(".wasm")),
      ),
    );

    deploy(host, broken);
    expect(await tryToInstall(page)).toBe("refused");
    expect(await cacheNames(page)).toHaveLength(1);
    await page.reload();
    await expectRelease(page, undefined);

    deploy(host, folder);
    await expect.poll(() => tryToInstall(page)).toBe("stored");
    await updateButton(page).click();
    await expectRelease(page, "second");
  });
}

test("a stored build that cannot start can still be updated", async ({ page, host }) => {
  await install(page);
  await page.addInitScript(() => {
    WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
      apply: (start, self, args) =>
        document.documentElement.dataset.release ? start.apply(self, args) : Promise.reject(new Error("faulty build")),
    });
  });
  deploy(host, release("mended"));
  await page.reload();
  await expect(page.getByRole("heading", { name: "Tilework could not load" })).toBeVisible();
  await updateButton(page).click();
  await expectRelease(page, "mended");
});

test("deployments on one origin leave each other alone", async ({ page, context, host }) => {
  const nested = new URL("beta/", host.url);
  host.mounts[nested.pathname] = release("beta");
  await install(page);
  await page.evaluate(() => caches.open("a neighbour's cache").then(() => {}));
  await install(page, nested.href);
  await expectRelease(page, "beta");

  deploy(host, release("second"));
  await page.goto("./");
  await updateButton(page).click();
  await expectRelease(page, "second");
  await expect.poll(() => cacheNames(page)).toHaveLength(3);
  expect(await cacheNames(page)).toContain("a neighbour's cache");

  await goOffline(context, host);
  await page.goto(nested.href);
  await expectRelease(page, "beta");
});

test.describe("under trunk serve", () => {
  const registrations = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

  test("a build that was served on the same port gives way at once", async ({ page, host }) => {
    await install(page);
    host.headers["Tilework-Development"] = "1";
    deploy(host, release("edited"));
    await page.reload({ waitUntil: "commit" });
    await expectRelease(page, "edited");
    expect(await registrations(page)).toBe(0);

    deploy(host, DIST);
    await page.reload();
    await expectRelease(page, undefined);
  });
});
