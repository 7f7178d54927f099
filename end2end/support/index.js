// What a test file imports: Playwright's `test` with the site and its guards, and the shared helpers.
//
// The site is in a sub-directory, so addresses are relative: `page.goto("./#/slide")`.

import { test as base, expect } from "@playwright/test";
import { watchProblems } from "./problems.js";
import { serve } from "./server.js";

export { expectAccessible } from "./accessibility.js";
export { blockStorage, fillStorage, openBlank } from "./storage.js";
export { expectValidHtml } from "./validity.js";
export { expect };

/**
 * @typedef {object} Fixtures
 * @property {Awaited<ReturnType<typeof serve>>} host The server, new for each test.
 * @property {Awaited<ReturnType<typeof watchProblems>>} problems Fails the test on any that it did not `allow`.
 */

export const test = /** @type {typeof base.extend<Fixtures>} */ (base.extend)({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
  problems: [
    async ({ context, host }, use) => {
      const problems = await watchProblems(context, host.url);
      await use(problems);
      expect(problems.unexpected(), "problems in the browser").toEqual([]);
    },
    { auto: true },
  ],
});
