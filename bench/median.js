/** @type {(numbers: number[]) => number} The upper one, of an even count. */
export const median = (numbers) => numbers.toSorted((first, second) => first - second)[numbers.length >> 1];
