// The longest time for which some work keeps a page from drawing.

/**
 * Returns the work's result, its time and its longest task, both in milliseconds. A task under 50 ms counts as 0.
 * @template T
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<T>} work
 */
export async function watched(page, work) {
  const watch = await page.evaluateHandle(() => {
    /** @type {PerformanceEntry[]} */
    const tasks = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: "longtask" });
    return () => Math.max(0, ...[...tasks, ...observer.takeRecords()].map(({ duration }) => duration));
  });
  const began = performance.now();
  const result = await work();
  return { result, time: performance.now() - began, longestTask: await watch.evaluate((longest) => longest()) };
}
