// Puzzles in frames on another site's page.

import { mkdirSync } from "node:fs";
import { choose, notice } from "./support/data.js";
import { openShipped } from "./support/games.js";
import { test as base, expect, expectAccessible, expectValidHtml, openBlank } from "./support/index.js";
import { quarters, transfer } from "./support/pictures.js";
import { serveOtherSite } from "./support/sending.js";
import { openSlide, select } from "./support/slide.js";

const SLIDE = "#/embed/slide?p=1+2+3/4+5+6/0+7+8";
const PAINT = "#/embed/paint?level=1+3+B+0+0+M+B+2+0+2+I+G";

const test = base.extend({
  /** Opens another site's page with this HTML, and gives its frame. */
  visit: async ({ page, problems }, use, testInfo) => {
    const [folder, sites] = [testInfo.outputPath("site"), []];
    mkdirSync(folder, { recursive: true });
    await use(async (html) => {
      const site = await serveOtherSite(folder, html);
      sites.push(site);
      problems.allow(new RegExp(`another origin: ${site.url}$`));
      await page.goto(site.url);
      return page.frameLocator("iframe");
    });
    for (const site of sites) site.close();
  },
  embed: ({ visit, host }, use) =>
    use((route, attributes = 'width="400" height="500"') =>
      visit(`<iframe src="${host.url}${route}" ${attributes}></iframe>`),
    ),
});
test.use({ permissions: ["clipboard-read", "clipboard-write"], serviceWorkers: "allow" });

const messages = (page) => page.evaluate(() => window.messages);
const tile = (frame, number) => frame.locator(`.puzzlepiece[value="${number}"]`);
const count = (frame) => frame.locator(".embed-bar p");

async function winPaint(frame) {
  for (const column of [0, 1, 1, 2]) await frame.locator(`#cell-0-${column}`).click();
}

for (const sandbox of ["", 'sandbox="allow-scripts allow-same-origin"']) {
  test(`both games are won in a frame ${sandbox}, and tell the page around it`, async ({ page, embed }) => {
    const words = "&title=%3Cb%3EClass+4&message=Well+%3Ci%3Edone";
    let frame = await embed(
      `${SLIDE}${words}&picture=fox.webp&hints=1&theme=dark`,
      `width="400" height="500" ${sandbox}`,
    );
    await expect(frame.getByRole("heading")).toHaveText("<b>Class 4");
    await expect(frame.locator("html")).toHaveAttribute("data-theme", "dark");
    await frame.getByRole("button", { name: "Hint" }).click();
    await expect(frame.locator(".prompt.hint")).toContainText("Shortest: 2 moves.");
    await tile(frame, 8).click();
    await expect(frame.getByText("Well <i>done")).toBeVisible();
    const milliseconds = expect.any(Number);
    expect(await messages(page)).toEqual([
      { type: "tilework:won", game: "slide", moves: 2, milliseconds, helped: true },
    ]);
    await frame.getByRole("button", { name: "Restart" }).click();
    await expect(count(frame)).toHaveText("0 moves");

    frame = await embed(PAINT, `width="400" height="500" ${sandbox}`);
    await expect(frame.getByRole("button")).toHaveText(["Restart"]);
    await winPaint(frame);
    await expect(frame.getByText("You won!", { exact: true })).toBeVisible();
    expect(await messages(page)).toEqual([
      { type: "tilework:won", game: "paint", moves: 2, milliseconds: null, helped: false },
    ]);
  });
}

test("it touches no storage and installs nothing, even for a hint", async ({ page, embed }) => {
  await page.addInitScript(() => {
    window.touched = [];
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, { get: () => void window.touched.push(name) });
    }
  });
  const frame = await embed("#/embed/slide?size=3x3&hints=yes");
  await frame.getByRole("button", { name: "Hint" }).click();
  await frame.locator(".hinted").click();
  await expect(count(frame)).toHaveText(/^[12] move/);
  await expect(frame.getByRole("alert")).toHaveCount(0);
  expect(await page.frames()[1].evaluate(() => window.touched)).toEqual([]);

  const other = await page.context().newPage();
  await openBlank(other);
  const left = await other.evaluate(async () => [
    ...Object.keys(localStorage),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()),
  ]);
  expect(left).toEqual([]);
});

test("it takes keys only while it has the focus, and none that would give help or deal again", async ({
  page,
  embed,
}) => {
  const frame = await embed("#/embed/slide?p=1+2+3/4+0+6/7+5+8");
  await tile(frame, 1).waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.getByLabel("Comment").pressSequentially("wasd");
  await expect(count(frame)).toHaveText("0 moves");
  await page.keyboard.press("Tab");
  for (const key of ["h", "x", "n", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await expect.poll(() => messages(page)).toMatchObject([{ moves: 2, helped: false }]);
});

for (const [width, height] of [
  [280, 280],
  [280, 600],
  [900, 280],
]) {
  test(`it fits a frame of ${width}×${height}`, async ({ page, embed }) => {
    const words = `&hints=1&title=${"Long+".repeat(12)}`;
    for (const route of [`#/embed/slide?size=5x4${words}`, `#/embed/paint?level=pass-it-on${words}`]) {
      const frame = await embed(route, `width="${width}" height="${height}" style="border:0"`);
      await frame.locator("#app :is(.board-frame, .paint-board)").waitFor();
      const outside = await page.frames()[1].evaluate(() => {
        const parts = [
          ...document.querySelectorAll("h1, .board-frame, .paint-board, .embed-status .prompt, .embed-bar"),
        ];
        const boxes = parts.map((part) => part.getBoundingClientRect());
        const strays = (box, index) =>
          box.left < 0 ||
          box.right > innerWidth ||
          box.bottom > innerHeight ||
          box.top < (boxes[index - 1]?.bottom ?? 0) - 1;
        return [boxes.length, boxes.filter(strays).length, Math.max(boxes[1].width, boxes[1].height) >= 140];
      });
      expect(outside).toEqual([4, 0, true]);
    }
  });
}

test("a stricter sandbox is told what it lacks", async ({ embed, problems }) => {
  problems.allow(/CORS|Failed to load|sandbox/);
  let frame = await embed(SLIDE, 'sandbox="allow-scripts"');
  await expect(frame.getByText("Its sandbox lacks allow-same-origin.")).toBeVisible();
  frame = await embed(SLIDE, 'sandbox="allow-same-origin"');
  await expect(frame.locator("noscript h1 + p")).toBeVisible();
  expect(await frame.locator("noscript h1 + p").textContent()).toContain("needs allow-scripts");
});

test("a wrong option is named", async ({ page, problems }) => {
  problems.allow(/404/);
  for (const [route, cause] of [
    ["#/embed/slide?p=1+2/3+0", "already in order"],
    ["#/embed/slide?size=40x40", "2 to"],
    [`${SLIDE}&numbers=maybe`, "“numbers” part can't be read"],
    [`${SLIDE}&title=${"a".repeat(61)}`, "limit of 60 characters"],
    [`${SLIDE}&picture=missing.png`, "“missing.png” could not be loaded"],
    [`${SLIDE}&picture=//example.org/a.png`, "is not a file in Tilework's folder"],
    [`${SLIDE}&photo=AAAA`, "It is not an image"],
    ["#/embed/paint", "names no level"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`./${route}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("the Embed sheet previews its options, and its HTML works on another site", async ({ page, visit }) => {
  const copyHtml = async () => {
    await choose(page, "Copy the HTML");
    await expect(notice(page, "HTML copied.")).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await openSlide(page, "1 2 3/4 5 6/0 7 8");
  await transfer(page, "drop", [await quarters(page, "Us.png")]);
  await expect(notice(page, "Added")).toBeVisible();
  await choose(page, "More", "Embed");
  await expect(page.getByText("everyone who visits the page can see it")).toBeVisible();
  await page.getByRole("radio", { name: "This game's" }).check();
  await page.getByLabel("Title").fill('"><script>alert(1)</script>');
  await select(page, "Theme").selectOption("Dark");
  const preview = page.frameLocator(".embed-preview iframe");
  await expect(preview.locator('html[data-theme="dark"] h1')).toHaveText('"><script>alert(1)</script>');
  await expectAccessible(page);
  await expectValidHtml(page);
  const slide = await copyHtml();
  await choose(page, "Close");
  await openShipped(page, 1);
  await choose(page, "Embed");
  const paint = await copyHtml();

  let frame = await visit(slide);
  await expect(page.locator("iframe")).toHaveAttribute("title", '"><script>alert(1)</script>');
  await expect(frame.locator("#app .board-frame")).toHaveAttribute("style", /blob:/);
  await tile(frame, 8).click();
  await expect.poll(() => messages(page)).toHaveLength(1);
  frame = await visit(paint);
  await winPaint(frame);
  await expect.poll(() => messages(page)).toHaveLength(1);
});
