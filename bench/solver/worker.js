// Drives the built worker directly, with the messages that the app sends it.

/** @typedef {{ seconds: number, body: any }} Reply */

/**
 * Starts a worker with nothing cached.
 * @param {import("../suite.js").Bench} bench
 */
export async function startWorker(bench) {
  const page = await bench.newPage();
  await page.goto("./");
  const handle = await page.evaluateHandle(async () => {
    const worker = new Worker(document.querySelector("meta[name=tilework-worker]")?.getAttribute("content") ?? "");
    await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
    return worker;
  });
  let batches = 0;
  const asker = await page.evaluateHandle(`(${ask})`);
  /**
   * One job after another from within the page, so that the driver's round trips don't share the
   * processor with them.
   * @type {(name: string, jobs: unknown[], limit?: number) => Promise<Reply[]>}
   */
  const askEach = (name, jobs, limit) =>
    handle.evaluate(
      async (worker, { asker, name, jobs, limit, first }) => {
        const run = /** @type {typeof ask} */ (asker);
        const replies = [];
        for (const [index, job] of jobs.entries())
          replies.push(await run(worker, { name, number: first + index, job, limit }));
        return replies;
      },
      { asker, name, jobs, limit, first: 1000 * ++batches },
    );
  return {
    /**
     * A job's answer or, given a time limit, its last report within that time.
     * @param {string} name
     * @param {unknown} job
     * @param {number} [limit] In seconds.
     * @returns {Promise<Reply>}
     */
    ask: async (name, job, limit) => (await askEach(name, [job], limit))[0],

    askEach,

    /** The most that the worker's wasm has held, since its memory never shrinks. */
    async megabytes() {
      const [worker] = page.workers();
      return Number(await worker.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)")) / 1e6;
    },

    close: () => page.context().close(),
  };
}

/**
 * Runs in the page.
 * @param {Worker} worker
 * @param {{ name: string, number: number, job: unknown, limit?: number }} request
 * @returns {Promise<Reply>}
 */
function ask(worker, { name, number, job, limit = Infinity }) {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    /** @type {Reply | undefined} */
    let latest;
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data }) => {
      const seconds = (performance.now() - start) / 1000;
      const [, word, about, body] = data.match(/^(\w+) (\d+) (.*)$/s);
      if (Number(about) !== number) return;
      if (word === "refused") return reject(new Error(`The worker refused ${name}.`));
      // A first report that comes late is still taken, and its time shows the miss.
      if (seconds <= limit || !latest) latest = { seconds, body: JSON.parse(body) };
      if (word === "progress" && seconds <= limit) return;
      worker.postMessage(`cancel ${number} `);
      resolve(latest);
    };
    worker.postMessage(`${name} ${number} ${JSON.stringify(job)}`);
  });
}
