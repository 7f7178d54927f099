// A suite is a file in suites/ whose default export is a `Suite`. The file's name is the suite's.
// One that also exports `isSlow` runs only when it is named.

/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {number} value
 * @property {string} [unit]
 * @property {number} [atMost] The budget, for a figure that should be low.
 * @property {number} [atLeast] The budget, for a figure that should be high.
 */

/**
 * @typedef {object} Bench
 * @property {string} dist The folder that holds the release build.
 * @property {string | undefined} peer The command given with `--peer`: another program to measure alongside.
 * @property {string | undefined} against The address of the build given with `--against`, to use as a `baseURL`.
 * @property {(options?: import("@playwright/test").BrowserContextOptions) => Promise<import("@playwright/test").Page>} newPage
 *   A blank page with empty storage; `goto("./")` opens the app.
 */

/** @typedef {(bench: Bench) => Promise<Figure[]>} Suite */

export {};
