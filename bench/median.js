/** @type {(numbers: number[]) => number} The upper one, of an even count. */
export const median = (numbers) => numbers.toSorted((first, second) => first - second)[numbers.length >> 1];

/**
 * The figure of a ratio that was taken several times: its median, with its range in the name.
 * @param {string} name
 * @param {number[]} ratios
 * @param {{ atMost?: number, atLeast?: number }} budget
 * @returns {import("./suite.js").Figure}
 */
export function medianRatio(name, ratios, budget) {
  const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toPrecision(3)).join(" to ");
  return { name: `${name}, median of ${ratios.length} (${range})`, value: median(ratios), unit: "×", ...budget };
}
