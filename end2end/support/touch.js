// A finger, through the browser's real touch input.

/** @typedef {{ x: number, y: number }} Point */

/**
 * Each step is stamped `after` milliseconds after the last, so a gesture's speed does not depend on the machine's.
 * @param {import("@playwright/test").Page} page
 */
export async function finger(page) {
  const browser = await page.context().newCDPSession(page);
  let clock = Date.now();
  /** @type {(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", touchPoints: Point[], after: number) => Promise<unknown>} */
  const send = (type, touchPoints, after) => {
    clock += after;
    return browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: clock / 1000 });
  };
  return {
    /** @param {Point} point */
    down: (point, after = 1) => send("touchStart", [point], after),
    /** @param {Point} point */
    move: (point, after = 300) => send("touchMove", [point], after),
    up: (after = 300) => send("touchEnd", [], after),
    cancel: () => send("touchCancel", [], 1),
  };
}
