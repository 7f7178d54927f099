// Reading what the solver shows in Slide.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(page: Page) => import("@playwright/test").Locator} Part */

/** Korf's position 12, whose published optimum is 45. */
export const NEEDS_45 = "1 3 5 6/0 13 14 9/11 4 8 12/10 7 15 2";
/** No 4×4 position needs more, and its proof outlasts any test. */
export const NEEDS_80 = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

/** @type {Part} */
export const hint = (page) => page.locator(".prompt.hint");
/** @type {Part} */
export const hinted = (page) => page.locator(".puzzlepiece.hinted");
/** @type {Part} */
export const effort = (page) => page.locator(".effort");
/** @type {Part} */
export const playback = (page) => page.getByRole("region", { name: "Solution" });
