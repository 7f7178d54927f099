import { pathToFileURL } from "node:url";
import { blockStorage, expect, expectAccessible, test } from "./support/index.js";
import { DIST } from "./support/server.js";

const heading = (page, name) => page.getByRole("heading", { name });
const expectRunning = (page) => expect(page.locator("#app h1").first()).toBeAttached();

/** The trap that follows a panic, and the second panic if the task that it cut short is woken again. */
const TRAP = /^Page error: unreachable$|futures\/task\/singlethread\.rs\S+\sRefCell already borrowed/;

/** Causes a real panic: Leptos unwraps the result of `createElement`, which fails once as a sheet is drawn. */
async function panic(page, message) {
  await page.getByRole("button", { name: "More" }).evaluate((more, message) => {
    document.createElement = () => {
      delete document.createElement;
      throw new Error(message);
    };
    more.click();
  }, message);
}

const FAILED_LOADS = {
  "the wasm is missing": ["**/tilework-*.wasm", (route) => route.fulfill({ status: 404 })],
  "the wasm is cut short": ["**/tilework-*.wasm", (route) => route.fulfill({ body: "\0as" })],
  "the script does not arrive": ["**/tilework-*.js", (route) => route.abort()],
};

for (const [name, [files, answer]] of Object.entries(FAILED_LOADS)) {
  test(`the page says so when ${name}, and Reload recovers`, async ({ page, problems }) => {
    problems.allow(/Failed to load resource/);
    await page.route(files, answer);
    await page.goto("./");
    await expect(heading(page, "Tilework could not load")).toBeVisible();
    await expect(page.getByRole("button")).toHaveText(["Reload"]);

    await page.unroute(files);
    await page.getByRole("button", { name: "Reload" }).click();
    await expectRunning(page);
  });
}

test("the page says so when the browser has no WebAssembly", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(heading(page, "Tilework needs WebAssembly")).toBeVisible();
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript h1")).toBeVisible();
  });
});

test("a panic is shown as text, even over a modal dialog", async ({ page, problems }) => {
  problems.allow(/out of range/, TRAP);
  await page.goto("./");
  await expectRunning(page);
  await page.evaluate(() => document.querySelector("#app").appendChild(document.createElement("dialog")).showModal());
  await panic(page, "<b>out of range</b>");

  await expect(heading(page, "Tilework has stopped")).toBeFocused();
  // Only Rust's hook knows the place and the cause: the trap alone would say "unreachable".
  await expect(page.getByText(/^panicked at \S+\.rs:\d+.*<b>out of range<\/b>/s)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Reload" }).click();
  await expectRunning(page);
});

test("starting without the saved game sets every game aside, and nothing else", async ({ page, problems }) => {
  problems.allow(/bad game/, TRAP);
  await page.goto("./");
  await expectRunning(page);
  await page.evaluate(() => {
    localStorage.setItem("tilework.game.first", "1");
    localStorage.setItem("tilework.gameplay", "kept");
    localStorage.setItem("neighbour", "kept");
    addEventListener("pagehide", () => localStorage.setItem("tilework.game.late", "2"));
  });
  await panic(page, "bad game");
  await page.getByRole("button", { name: "Start without the saved game" }).click();
  await expectRunning(page);

  const stored = await page.evaluate(() => ({ ...localStorage }));
  expect(stored).toMatchObject({
    "tilework.aside.game.first": "1",
    "tilework.aside.game.late": "2",
    "tilework.gameplay": "kept",
    neighbour: "kept",
  });
  expect(Object.keys(stored).filter((key) => /^tilework\.game\.(first|late)/.test(key))).toEqual([]);
});

test("starting without the saved game works with storage blocked", async ({ page, problems }) => {
  problems.allow(/bad game/, TRAP);
  await blockStorage(page);
  await page.goto("./");
  await expectRunning(page);
  await panic(page, "bad game");
  await page.getByRole("button", { name: "Start without the saved game" }).click();
  await expectRunning(page);
});

test("a part that does not arrive says so, leaves Slide playable, and can be asked for again", async ({
  page,
  problems,
}) => {
  problems.allow(/Failed to (load resource|fetch)/);
  await page.route("**/split_*.wasm", (route) => route.abort());
  await page.goto("./");
  await page.getByRole("button", { name: "Shuffle" }).click();
  await page.getByRole("link", { name: "Paint" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute("**/split_*.wasm");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("a part whose download hangs says so, and comes when the network is back", async ({ page, problems }) => {
  problems.allow(/has stalled/);
  await page.clock.install();
  // Every part, or the clock's leap would cut off another in the middle of its download.
  await page.route("**/{split,chunk}_*.wasm", () => {});
  await page.goto("./");
  await Promise.all([page.waitForRequest("**/split_paint.wasm"), page.getByRole("link", { name: "Paint" }).click()]);
  await page.clock.runFor(16_000);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByRole("grid")).toBeVisible();
});

test("a host that gives wasm the wrong media type serves every part and the solver", async ({ page }) => {
  await page.context().route("**/*.wasm", async (route) => {
    await route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" });
  });
  await page.goto("./#/paint");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.locator(".mobile.advised")).toBeVisible();
});

test("a browser that is too old is told which it needs", async ({ page }) => {
  await page.addInitScript(() => {
    CSS.supports = (feature) => !feature.includes(":has(");
  });
  await page.goto("./");
  await expect(heading(page, "This browser is too old")).toBeVisible();
  await expect(page.getByText("Safari 16.5, Chrome or Edge 112, Firefox 121")).toBeVisible();
});

test("a page that is opened as a file says that it needs a server", async ({ page, problems }) => {
  problems.allow(/file:/);
  await page.goto(pathToFileURL(`${DIST}/index.html`).href);
  await expect(heading(page, "Tilework needs a web server")).toBeVisible();
});
