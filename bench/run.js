// Builds the site and runs the suites named on the command line. See suite.js for how to add one.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../end2end/support/browsers.js";
import { DIST, serve } from "../end2end/support/server.js";
import { missesBudget, table } from "./table.js";

const SUITES = readdirSync(new URL("suites", import.meta.url))
  .filter((file) => file.endsWith(".js"))
  .map((file) => basename(file, ".js"));

function readArguments() {
  try {
    const { positionals, values } = parseArgs({
      allowPositionals: true,
      options: { peer: { type: "string" }, against: { type: "string" } },
    });
    const unknown = positionals.find((name) => !SUITES.includes(name));
    if (unknown !== undefined) throw new Error(`There is no suite named '${unknown}'.`);
    const against = values.against === undefined ? undefined : resolve(values.against);
    if (against && !existsSync(join(against, "index.html"))) throw new Error(`${against} holds no build.`);
    return { named: positionals, peer: values.peer, against };
  } catch (error) {
    console.error(
      `${error}\nUsage: scripts/bench [suite...] [--peer COMMAND] [--against FOLDER]\nSuites: ${SUITES.join(", ")}`,
    );
    process.exit(2);
  }
}

const { named, peer, against } = readArguments();
// TILEWORK_DIST names a build to measure as it is.
if (!process.env.TILEWORK_DIST && spawnSync("scripts/build", { stdio: "inherit" }).status !== 0) process.exit(1);

const host = await serve();
const otherHost = against ? await serve({ "/games/tilework/": against }) : undefined;
const browser = await chromium.launch({ executablePath: chromiumPath() });
console.log(`${cpus().length} × ${cpus()[0]?.model}, Chromium ${browser.version()}`);

/** @type {import("./suite.js").Bench} */
const bench = {
  dist: DIST,
  peer,
  against: otherHost?.url,
  newPage: (options) =>
    browser.newPage({ baseURL: host.url, serviceWorkers: "block", viewport: { width: 1280, height: 800 }, ...options }),
};

try {
  for (const name of named.length > 0 ? named : SUITES) {
    /** @type {{ default: import("./suite.js").Suite, isSlow?: boolean }} */
    const suite = await import(`./suites/${name}.js`);
    if (suite.isSlow && named.length === 0) continue;
    console.log(`\n## ${name}\n`);
    const figures = await suite.default(bench);
    console.log(table(figures));
    if (figures.some(missesBudget)) process.exitCode = 1;
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  await browser.close();
  host.close();
  otherHost?.close();
}
