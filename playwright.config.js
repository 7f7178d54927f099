// The browser tests run against whatever dist/ holds; scripts/test builds it first.

import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./end2end/support/browsers.js";

export default defineConfig({
  testDir: "end2end",
  outputDir: "end2end/test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // A test spends much of its time waiting, so even two cores can run two.
  workers: Math.max(2, availableParallelism() >> 1),
  // Generous, because these limits only end a hang: speed is judged by scripts/bench.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: chromiumPath() },
    screenshot: "only-on-failure",
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
  },
});
