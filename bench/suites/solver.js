// Slide's solver in the browser, beside the same code run natively and beside any peer.

import { median, medianRatio } from "../median.js";
import { timeFirstHint, timeHints } from "../solver/hints.js";
import { measureNatively } from "../solver/native.js";
import { peerSeconds } from "../solver/peer.js";
import { lengthOf, positionsIn } from "../solver/positions.js";
import { startWorker } from "../solver/worker.js";

/** @typedef {import("../suite.js").Bench} Bench */
/** @typedef {import("../suite.js").Figure} Figure */
/** @typedef {Awaited<ReturnType<typeof startWorker>>} Solver */
/** @typedef {import("../solver/worker.js").Reply} Reply */

const KORF_RUNS = 5;
const NATIVE_RUNS = 3;
/** Wasm checks its bounds, and the worker stops for its messages. */
const AGAINST_NATIVE = 2;

/** @type {import("../suite.js").Suite} */
export default async function solver(bench) {
  const rows = { "Korf's 100": korf, "80 moves": deepest, "5×5": fiveByFive, "10×10": tenByTen, "16×16": largest };
  const figures = [];
  for (const [row, measure] of Object.entries(rows)) {
    const worker = await startWorker(bench);
    const own = await measure(worker, bench.peer);
    own.push({ name: "worker's wasm memory", value: await worker.megabytes(), unit: "MB", atMost: 128 });
    figures.push(...own.map((figure) => ({ ...figure, name: `${row}: ${figure.name}` })));
    await worker.close();
  }
  return [...figures, ...(await againstNative(bench)), ...(await largeHints(bench)), ...(await hints(bench))];
}

/** @type {(worker: Solver, peer?: string) => Promise<Figure[]>} */
async function korf(worker, peer) {
  const positions = positionsIn("korf100");
  const tables = await worker.ask("slide-prepare", "4x4");
  // The next job waits for the tables to be stored.
  await worker.ask("slide-prepare", "4x4");
  // The two take turns, so that each ratio is of runs that met the same load.
  const runs = [];
  const peers = /** @type {number[]} */ ([]);
  while (runs.length < KORF_RUNS) {
    if (peer !== undefined) peers.push(peerSeconds(peer, positions));
    runs.push(await solveAll(worker, boardsOf(positions), { patient: true }));
  }
  const times = runs.map(seconds);
  const replies = runs[times.indexOf(median(times))];
  const agreeing = lengths(replies).filter((length, index) => length === positions[index].optimum);
  /** @type {Figure[]} */
  const figures = [
    { name: "building all tables", value: tables.seconds, unit: "s" },
    { name: "lengths equal to the published", value: agreeing.length, atLeast: positions.length },
    { name: "solving all, the first run", value: times[0], unit: "s" },
    { name: `solving all, median of ${KORF_RUNS}`, value: median(times), unit: "s" },
    ...work(replies),
  ];
  if (peer === undefined) return figures;
  const leads = peers.map((theirs, run) => theirs / times[run]);
  return [
    ...figures,
    { name: `the native peer, median of ${KORF_RUNS}`, value: median(peers), unit: "s" },
    medianRatio("speed against the peer's", leads, { atLeast: 20 }),
  ];
}

/** @type {(worker: Solver) => Promise<Figure[]>} */
async function deepest(worker) {
  const boards = boardsOf(positionsIn("depth80"));
  const soon = await solveAll(worker, boards, { patient: true, limit: 1 });
  const late = await solveAll(worker, boards, { patient: true, limit: 10 });
  return [
    { name: "latest of the reports taken for 1 s", value: slowest(soon), unit: "s", atMost: 1 },
    { name: "longest solution after 1 s", value: Math.max(...lengths(soon)) },
    { name: "longest solution after 10 s", value: Math.max(...lengths(late)) },
    ...work(late),
  ];
}

/** @type {(worker: Solver) => Promise<Figure[]>} */
async function fiveByFive(worker) {
  const positions = positionsIn("korf24");
  const replies = await solveAll(worker, boardsOf(positions), { patient: false });
  const ratios = lengths(replies).map((length, index) => length / positions[index].optimum);
  return [
    { name: "slowest", value: slowest(replies), unit: "s", atMost: 2 },
    { name: "mean length against the optimum", value: sum(ratios) / ratios.length, unit: "×", atMost: 1.2 },
    ...work(replies),
  ];
}

/** @type {(worker: Solver) => Promise<Figure[]>} */
async function tenByTen(worker) {
  const boards = boardsOf(positionsIn("random10x10"));
  const replies = await solveAll(worker, boards, { patient: false });
  return ofRandom(worker, boards, replies);
}

/** @type {(worker: Solver) => Promise<Figure[]>} */
async function largest(worker) {
  const boards = boardsOf(positionsIn("random16x16"));
  const replies = await solveAll(worker, boards, { patient: false });
  // Wider beams hold more, so the memory is read after a long search.
  await solveAll(worker, boards.slice(0, 1), { patient: true, limit: 30 });
  return ofRandom(worker, boards, replies);
}

/** @type {(worker: Solver, boards: string[], replies: Reply[]) => Promise<Figure[]>} */
async function ofRandom(worker, boards, replies) {
  const savings = [];
  for (const [index, length] of lengths(replies).entries()) {
    /** @type {{ body: { moves: string }[] }} */
    const { body: stages } = await worker.ask("slide-teach", boards[index]);
    savings.push(100 - (100 * length) / sum(stages.map(({ moves }) => lengthOf(moves))));
  }
  return [
    { name: "slowest", value: slowest(replies), unit: "s", atMost: 2 },
    { name: "least saving on Teach me", value: Math.min(...savings), unit: "%", atLeast: 30 },
    { name: "mean saving on Teach me", value: sum(savings) / savings.length, unit: "%" },
    ...work(replies),
  ];
}

/** @type {(bench: Bench) => Promise<Figure[]>} */
async function largeHints(bench) {
  const smaller = boardsOf(positionsIn("random10x10"));
  const pairs = [];
  for (const [index, board] of boardsOf(positionsIn("random16x16")).entries()) {
    pairs.push({ ten: await timeFirstHint(bench, smaller[index]), sixteen: await timeFirstHint(bench, board) });
  }
  const ratios = pairs.map(({ ten, sixteen }) => sixteen / ten);
  return [
    { name: "First hint on 10×10: median", value: median(pairs.map(({ ten }) => ten)), unit: "ms" },
    { name: "First hint on 16×16: median", value: median(pairs.map(({ sixteen }) => sixteen)), unit: "ms" },
    medianRatio("First hint on 16×16 against 10×10", ratios, { atMost: 1 }),
  ];
}

/** @type {(bench: Bench) => Promise<Figure[]>} */
async function hints(bench) {
  const visits = [];
  for (const { board } of positionsIn("korf100")) visits.push(await timeHints(bench, board));
  const firsts = visits.map(({ first }) => first.shown);
  const proven = (100 * visits.filter(({ first }) => first.isProven).length) / visits.length;
  const later = visits.flatMap(({ later }) => later);
  return [
    { name: "First hint, nothing cached: median", value: median(firsts), unit: "ms" },
    { name: "First hint, nothing cached: slowest", value: Math.max(...firsts), unit: "ms", atMost: 1500 },
    { name: "First hint, nothing cached: proven within 1.5 s", value: proven, unit: "%", atLeast: 95 },
    { name: "Later hint, off the kept solution: median", value: median(later), unit: "ms", atMost: 100 },
  ];
}

/**
 * @param {Solver} worker
 * @param {string[]} boards
 * @param {{ patient: boolean, limit?: number }} options
 */
function solveAll(worker, boards, { patient, limit }) {
  const jobs = boards.map((board) => ({ board, patient }));
  return worker.askEach("slide-solve", jobs, limit);
}

/** @type {(replies: Reply[]) => Figure[]} */
function work(replies) {
  const millions = sum(replies.map(({ body }) => body.nodes)) / 1e6;
  return [
    { name: "nodes", value: millions, unit: "M" },
    { name: "nodes a second", value: millions / seconds(replies), unit: "M" },
  ];
}

/**
 * The same work natively and in the worker, in turns.
 * @param {Bench} bench
 */
async function againstNative(bench) {
  /** @type {Record<string, Parameters<typeof positionsIn>[0]>} */
  const rows = {
    "Korf's 100, all tables": "korf100",
    "5×5": "korf24",
    "Random 10×10": "random10x10",
    "Random 16×16": "random16x16",
  };
  const ratios = Object.keys(rows).map(() => /** @type {number[]} */ ([]));
  const worker = await startWorker(bench);
  for (const size of ["4x4", "4x4"]) await worker.ask("slide-prepare", size);
  for (let run = 0; run < NATIVE_RUNS; run++) {
    const native = measureNatively(run === 0);
    for (const [index, [row, file]] of Object.entries(rows).entries()) {
      const replies = await solveAll(worker, boardsOf(positionsIn(file)), { patient: file === "korf100" });
      ratios[index].push(seconds(replies) / native.seconds(row));
    }
  }
  await worker.close();
  return Object.keys(rows).map((row, index) =>
    medianRatio(`${row}: time against the native build's`, ratios[index], { atMost: AGAINST_NATIVE }),
  );
}

/** @type {(positions: { board: string }[]) => string[]} */
const boardsOf = (positions) => positions.map(({ board }) => board);
/** @type {(replies: Reply[]) => number} */
const seconds = (replies) => sum(replies.map((reply) => reply.seconds));
/** @type {(replies: Reply[]) => number[]} */
const lengths = (replies) => replies.map(({ body }) => lengthOf(body.moves));
/** @type {(replies: Reply[]) => number} */
const slowest = (replies) => Math.max(...replies.map((reply) => reply.seconds));
/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
