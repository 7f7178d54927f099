// The whole round in the other two browser engines.

import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { recordsOf } from "./support/backup.js";
import { BACKUP } from "./support/data.js";
import { launchFirefox } from "./support/engines/firefox.js";
import { playerOf } from "./support/engines/player.js";
import { launchWebKit } from "./support/engines/webkit.js";
import { levelRoute } from "./support/paint.js";
import { serve } from "./support/server.js";

const fixture = (path) => fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));
const RED = "100";
const ON_SHOW = ".gallery-stage [role=img]";

const test = base.extend({
  launch: [undefined, { option: true }],
  /** `start` ends the browser that is running, and starts one on the same profile. */
  computer: async ({ launch: { engine } }, use, testInfo) => {
    const [profile, downloads] = ["profile", "downloads"].map((name) => testInfo.outputPath(name));
    for (const folder of [profile, downloads]) mkdirSync(folder, { recursive: true });
    const host = await serve();
    let browser;
    const start = async (route, isPrivate = false) => {
      await browser?.close();
      browser = undefined;
      browser = await engine({ profile: isPrivate ? undefined : profile, downloads });
      await browser.goto(host.url + route);
      return playerOf(browser);
    };
    const downloaded = async () => {
      const read = () =>
        readFileSync(
          join(
            downloads,
            readdirSync(downloads).find((name) => name.endsWith(".json")),
          ),
          "utf8",
        );
      await expect(() => JSON.parse(read())).toPass({ timeout: 15_000 });
      return recordsOf(read());
    };
    await use({ host, start, downloaded });
    await browser?.close();
    host.close();
  },
});

async function winSlideWithHint(player) {
  await player.press("Hint");
  await player.sees("Shortest: 2 moves.");
  await player.keys("ArrowLeft");
  await player.click('.puzzlepiece[value="8"]');
  await player.click('[aria-label="Result"] button', "Details");
  await player.sees("2 moves");
}

async function winPaintWithHint(player) {
  await player.click("#cell-0-0");
  await player.click(".target");
  await player.keys("h");
  await player.press("Show the move");
  await player.click(".target.advised");
  await player.sees("Solved in 2 moves, with help.");
}

async function carryBackup(player, { downloaded }) {
  await player.press("Settings");
  await player.pick("Import a backup", fixture("v1/backup.json"));
  await player.sees("Imported backup.json: 8 new items.");
  await player.press("Export everything");
  expect(await downloaded()).toEqual(recordsOf(BACKUP));
}

for (const [name, engine] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  test.describe(`in ${name}`, () => {
    test.use({ launch: { engine } });
    test.skip(name === "WebKit" && Boolean(process.env.TILEWORK_SKIP_WEBKIT), "WebKit is not installed");

    test("both games are won with a hint, and again offline after a restart", async ({ computer: { start, host } }) => {
      const playBoth = async (player, level) => {
        await winSlideWithHint(player);
        await player.goto(host.url + levelRoute(level));
        await winPaintWithHint(player);
      };
      const player = await start("#/slide?p=1+2+3/4+5+6/0+7+8");
      await playBoth(player, "1 3 B  0 0 M B 2  0 2 I G");
      await player.press("Settings");
      await player.sees("Ready. Tilework works without a connection.");
      host.reachable = false;
      await playBoth(await start("#/slide?p=1+2+3/4+5+6/0+7+8"), "1 3 R  0 0 M R 2  0 2 I G");
    });

    test("a photo is sent in a link, and arrives", async ({ computer }) => {
      const player = await computer.start("");
      await player.run(() => {
        Navigator.prototype.share = async ({ url }) => (window.sent = url);
      });
      await player.press("More", "Send a puzzle");
      await player.pick("Your photo", fixture("pictures/quarters.gif"));
      await player.press("Save", "Send");
      await expect.poll(() => player.run(() => window.sent)).toContain("&photo=");
      await player.goto(await player.run(() => window.sent));
      await player.sees("A puzzle for you");
      await player.seesPicture(".sent .board-frame", RED);
    });

    test("a backup goes in and comes out", async ({ computer }) => {
      await carryBackup(await computer.start(""), computer);
    });

    if (name === "WebKit") {
      test("so it does in a private window, which refuses blobs", async ({ computer }) => {
        await carryBackup(await computer.start("", true), computer);
      });
    }

    test("after a restart, a picture is renamed, cropped, deleted and restored", async ({ computer }) => {
      test.slow();
      const openPicture = async (title) => {
        const player = await computer.start("");
        await player.press("More", "Pictures");
        await player.click("input[type=radio]", title);
        await player.seesPicture(ON_SHOW, RED);
        return player;
      };
      let player = await computer.start("");
      await player.press("More", "Pictures");
      await player.pick("Add pictures", fixture("pictures/quarters.gif"));
      await player.sees("Added “quarters”.");

      player = await openPicture("quarters");
      await player.press("Rename");
      await player.click("#picture-name");
      await player.run(() => document.activeElement.select());
      await player.keys(..."mine", "Enter");
      await player.sees("mine");
      await player.seesPicture(ON_SHOW, RED);

      player = await openPicture("mine");
      await player.press("Crop");
      await player.click(".crop-stage");
      await player.keys("+", "+");
      await player.press("Save");
      await expect
        .poll(() => player.run((it) => document.querySelector(it).style.cssText, ON_SHOW))
        .not.toContain("/ 1000000e-4%");
      await player.seesPicture(ON_SHOW, RED);

      player = await openPicture("mine");
      await player.press("Delete", "Take back");
      await player.click("input[type=radio]", "mine");
      await player.seesPicture(ON_SHOW, RED);
      await player.press("Delete");
      await player.sees("Deleted “mine”.");

      player = await computer.start("");
      await player.press("Settings", "Recently deleted", "Restore");
      await player.sees("Restored “mine”.");
      await player.press("Close", "Export everything");
      const [{ record }] = (await computer.downloaded()).filter(({ bytes }) => bytes);
      expect(record.data.name).toBe("mine");
      expect(record.data.crop[2]).toBeGreaterThan(1_000_000);
      await openPicture("mine");
    });
  });
}
