// Judges figures against their budgets and lays them out as a Markdown table.

/** @typedef {import("./suite.js").Figure} Figure */

const NUMBER = new Intl.NumberFormat("en-GB", {
  maximumFractionDigits: 1,
  maximumSignificantDigits: 3,
  roundingPriority: "morePrecision",
});

/**
 * A figure that is not a number misses too.
 * @param {Figure} figure
 */
export function missesBudget({ value, atMost = Infinity, atLeast = -Infinity }) {
  return !(atLeast <= value && value <= atMost);
}

/** @param {Figure[]} figures */
export function table(figures) {
  const heading = ["Figure", "Measured", "Budget", "Verdict"];
  const rows = [heading, ...figures.map(cells)];
  const widths = heading.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .toSpliced(
      1,
      0,
      widths.map((width) => "-".repeat(width)),
    )
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}

/** @param {Figure} figure */
function cells(figure) {
  const { name, value, unit = "", atMost, atLeast } = figure;
  const amount = (/** @type {number} */ number) => `${NUMBER.format(number)} ${unit}`.trim();
  const limits = [];
  if (atLeast !== undefined) limits.push(`≥ ${amount(atLeast)}`);
  if (atMost !== undefined) limits.push(`≤ ${amount(atMost)}`);
  const verdict = missesBudget(figure) ? "MISSED" : limits.length > 0 ? "met" : "";
  return [name, amount(value), limits.join(", "), verdict];
}
