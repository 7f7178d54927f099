// Solving a stage at a time, by a search that owes nothing to the app.

/** @type {[string, number, number][]} Each move, and where its tile stands from the gap. */
const MOVES = [
  ["U", 1, 0],
  ["D", -1, 0],
  ["L", 0, 1],
  ["R", 0, -1],
];

/**
 * The fewest moves that bring some tiles to their cells and leave others alone, and the position after them.
 * @param {string} position
 * @param {[tile: number, index: number][]} targets The gap is tile 0.
 * @param {number[]} locked
 */
export function bring(position, targets, locked) {
  const start = position.split(/[ /]/).map(Number);
  const cols = start.length / position.split("/").length;
  const key = (/** @type {number[]} */ tiles) => [0, ...targets.map(([tile]) => tile)].map((it) => tiles.indexOf(it));
  const [seen, queue] = [new Set(), [{ tiles: start, moves: "" }]];
  for (const { tiles, moves } of queue) {
    if (targets.every(([tile, index]) => tiles[index] === tile)) {
      return {
        moves,
        position: tiles
          .map((tile, index) => `${index % cols ? " " : "/"}${tile}`)
          .join("")
          .slice(1),
      };
    }
    const gap = tiles.indexOf(0);
    for (const [letter, down, right] of MOVES) {
      const [col, source] = [(gap % cols) + right, gap + down * cols + right];
      if (col < 0 || col >= cols || !(source in tiles) || locked.includes(tiles[source])) continue;
      const next = [...tiles];
      [next[gap], next[source]] = [tiles[source], 0];
      if (!seen.has(key(next).join())) queue.push({ tiles: next, moves: moves + letter });
      seen.add(key(next).join());
    }
  }
  throw new Error(`${position} has no way to ${targets}`);
}

/**
 * The moves of each step of a solve by rows: single tiles, the last two of a row, columns of two, the last three.
 * @param {string} position Of a square board.
 */
export function byRows(position) {
  const side = position.split("/").length;
  const tileAt = (/** @type {number} */ row, /** @type {number} */ col) => row * side + col + 1;
  /** @type {number[][]} */
  const steps = [];
  for (let row = 0; row < side - 2; row++) {
    for (let col = 0; col < side - 2; col++) steps.push([tileAt(row, col)]);
    steps.push([tileAt(row, side - 2), tileAt(row, side - 1)]);
  }
  for (let col = 0; col < side - 2; col++) steps.push([tileAt(side - 2, col), tileAt(side - 1, col)]);
  steps.push([tileAt(side - 2, side - 2), tileAt(side - 2, side - 1), tileAt(side - 1, side - 2)]);
  let now = position;
  return steps.map((tiles, done) => {
    const found = bring(
      now,
      tiles.map((tile) => [tile, tile - 1]),
      steps.slice(0, done).flat(),
    );
    now = found.position;
    return found.moves;
  });
}
