// Drives the built worker directly, with the messages that the app sends it.

/** @typedef {{ seconds: number, body: any }} Reply */

/**
 * Starts a worker with nothing cached.
 * @param {import("../suite.js").Bench} bench
 */
export async function startWorker(bench) {
  const page = await bench.newPage();
  await page.goto("./manifest.webmanifest");
  const handle = await page.evaluateHandle(async () => {
    const worker = new Worker("./worker_start.js");
    await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
    return worker;
  });
  let number = 0;
  return {
    /**
     * A job's answer or, given a time limit, its last report within that time.
     * @param {string} name
     * @param {unknown} job
     * @param {number} [limit] In seconds.
     * @returns {Promise<Reply>}
     */
    ask: (name, job, limit) => handle.evaluate(ask, { name, number: ++number, job, limit }),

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
