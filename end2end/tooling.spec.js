// The builds that a developer makes. `scripts/test tooling` runs these, with the tools on the PATH.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { startDevServer } from "./support/dev-server.js";
import { openShipped, winFirstLevel } from "./support/games.js";
import { watchProblems } from "./support/problems.js";
import { serve } from "./support/server.js";
import { button, openSlide, pressMoves, result } from "./support/slide.js";
import { hint } from "./support/solver.js";

const SITE = resolve("target/debug-site");

test.describe.configure({ mode: "serial", timeout: 1_200_000 });

async function playBothGames(browser, baseURL) {
  const context = await browser.newContext({ baseURL });
  const [problems, page] = [await watchProblems(context, baseURL), await context.newPage()];
  await openSlide(page, "1 2 3/4 5 6/0 7 8");
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText("Shortest: 2 moves.");
  await pressMoves(page, "LL");
  await expect(result(page)).toBeVisible();
  await openShipped(page, 1);
  await winFirstLevel(page);
  await expect(result(page)).toContainText("You won!");
  expect(problems.unexpected()).toEqual([]);
  await context.close();
}

test("a plain `trunk build` can be played", { tag: "@tooling" }, async ({ browser }) => {
  const build = spawnSync("trunk", ["build", "--dist", SITE], { encoding: "utf8" });
  expect(build.status, build.stderr).toBe(0);
  const host = await serve({ "/": SITE });
  await playBothGames(browser, host.url).finally(host.close);
});

test("so can what scripts/serve, and so `trunk serve`, gives", { tag: "@tooling" }, async ({ browser }) => {
  const server = await startDevServer(".", "--dist", SITE);
  await playBothGames(browser, server.url).finally(server.stop);
});

test("a wasm-opt that is too old is named, and stops a release build", { tag: "@tooling" }, () => {
  const folder = test.info().outputPath("bin");
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/wasm-opt`, "#!/bin/sh\necho wasm-opt version 108\n", { mode: 0o755 });
  const env = { ...process.env, PATH: folder + delimiter + process.env.PATH };
  const build = spawnSync("trunk", ["build", "--release", "--dist", SITE], { encoding: "utf8", env });
  expect(build.stderr).toContain("wasm-opt 108 is on the PATH, and the build needs 121 or newer");
  expect(build.status).not.toBe(0);
});
