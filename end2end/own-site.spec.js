// What the owner of a site can add to a finished build.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { notice } from "./support/data.js";
import { test as base, expect, openBlank } from "./support/index.js";
import { goOffline, install } from "./support/offline.js";
import { expectChosen, expectQuarters, quarters, UPRIGHT } from "./support/pictures.js";
import { DIST } from "./support/server.js";
import { openSlide, select } from "./support/slide.js";

const test = base.extend({
  /** Copies a picture beside a copy of the build, and gives the way to write its list. */
  list: async ({ page, host }, use, testInfo) => {
    const site = testInfo.outputPath("site");
    cpSync(DIST, site, { recursive: true });
    mkdirSync(`${site}/class 4`);
    const { buffer } = await quarters(page, "a.png");
    for (const name of ["class 4/trip #1.png", "old_harbour.png"]) writeFileSync(`${site}/${name}`, buffer);
    host.mounts = { [new URL(host.url).pathname]: site };
    await use((text) => writeFileSync(`${site}/pictures.txt`, text));
  },
});
test.use({ serviceWorkers: "allow" });

test("listed pictures are offered and credited, and work offline", async ({ page, context, host, list }) => {
  list("\ufeffFile;Title;Credit\r\nclass 4\\trip #1.png;Our <b>trip</b>;Photo by Sam\r\n\r\nold_harbour.png\r\n");
  await install(page);
  await expect(select(page, "Background")).toContainText(/Our <b>trip<\/b>old harbour$/i);
  const kept = async () => (await (await caches.open(`tilework-added ${new URL("./", location)}`)).keys()).length;
  await expect.poll(() => page.evaluate(kept)).toBe(3);

  await goOffline(context, host);
  await page.reload();
  await select(page, "Background").selectOption("Our <b>trip</b>");
  await page.reload();
  await expectChosen(page, "Our <b>trip</b>");
  await expectQuarters(page, UPRIGHT);
  await page.getByRole("link", { name: "Credits" }).click();
  await expect(page.getByRole("heading", { name: "Photo by Sam" })).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a faulty list is reported, and the other pictures still work", async ({ page, problems, list }) => {
  problems.allow(/404/);
  list("old_harbour.png | Harbour\nnotes.txt\nmissing.jpg");
  await openSlide(page);
  await expect(notice(page, "pictures.txt has a fault")).toContainText(
    /Line 2 does not.*“missing.jpg” could not be loaded/,
  );
  await expect(select(page, "Background")).toContainText(/Fox in the meadow.*Harbour$/);
});

test("an embedded puzzle takes a file that lies beside the page, listed or not", async ({ page, list }) => {
  list("");
  await page.goto("./#/embed/slide?p=1+2+3/4+5+6/7+0+8&picture=old_harbour.png&numbers=0");
  await page.locator('.puzzlepiece[value="8"]').click();
  await expectQuarters(page, UPRIGHT);
});

test("a shared link has a preview card, whose picture is in the build", async ({ page, host }) => {
  const html = readFileSync(`${DIST}/index.html`, "utf8");
  const tag = (name) => html.match(new RegExp(`property="og:${name}" content="(.*?)"`))[1];
  expect([tag("title"), tag("description")]).toEqual(["Tilework", expect.stringContaining("fifteen puzzle")]);
  await openBlank(page);
  await page.setContent(`<img src="${host.url}${tag("image")}">`);
  await expect(page.locator("img")).toHaveJSProperty("naturalWidth", 1200);
});
