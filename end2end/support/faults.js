// Makes chosen calls to storage fail. Call `injectFaults` before `page.goto`.

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ first: number, last: number, error?: string, only?: string }} Plan `only` is a pattern for the calls' names. */
/** @typedef {{ plan?: Plan, calls: number, failed: string[], connections: IDBDatabase[] }} Faults */

/** @param {Page} page */
export const injectFaults = (page) =>
  page.addInitScript(() => {
    /** @type {Faults} */
    const faults = { calls: 0, failed: [], connections: [] };
    Object.assign(window, { faults });
    // The journal copies on a timer, which would put the count of calls out.
    addEventListener("tilework:stored", (event) => event.stopImmediatePropagation());

    /** @param {string} name */
    const failure = (name) => {
      const { plan } = faults;
      if (!plan || !name.match(plan.only ?? "") || ++faults.calls < plan.first || faults.calls > plan.last) return;
      faults.failed.push(name);
      console.debug("Injected");
      return new DOMException("Injected", plan.error ?? "UnknownError");
    };
    /** @type {[any, string[]][]} */
    const methods = [
      [Storage, ["getItem", "setItem", "removeItem"]],
      [IDBFactory, ["open"]],
      [IDBDatabase, ["transaction"]],
      [IDBObjectStore, ["get", "getAll", "getAllKeys", "count", "put", "delete", "clear"]],
      [Blob, ["arrayBuffer"]],
    ];
    for (const [type, names] of methods) {
      for (const name of names) {
        const real = type.prototype[name];
        type.prototype[name] = function (/** @type {unknown[]} */ ...values) {
          if (name === "transaction" && !faults.connections.includes(this)) faults.connections.push(this);
          const error = failure(`${type.name}.${name}`);
          if (!error) return real.apply(this, values);
          if (name === "arrayBuffer") return Promise.reject(error);
          if (!["put", "delete", "clear"].includes(name)) throw error;
          // A write is accepted, and fails later with its whole transaction.
          const request = real.apply(this, values);
          request.addEventListener("success", () => {
            Object.defineProperty(this.transaction, "error", { value: error, configurable: true });
            this.transaction.abort();
          });
          return request;
        };
      }
    }
  });

/** @type {(page: Page, plan: Plan) => Promise<unknown>} Counts the calls from now on, from 1. */
export const failCalls = (page, plan) =>
  page.evaluate((plan) => Object.assign(Reflect.get(window, "faults"), { plan, calls: 0, failed: [] }), plan);

/** @type {(page: Page, error?: string) => Promise<unknown>} */
export const failDatabase = (page, error) => failCalls(page, { first: 1, last: Infinity, error, only: "^IDB" });

/** @type {(page: Page) => Promise<unknown>} */
export const fillDatabase = (page) =>
  failCalls(page, { first: 1, last: Infinity, error: "QuotaExceededError", only: "put" });

/** @type {(page: Page) => Promise<string[]>} Lets calls succeed again, and names those that failed. */
export const mend = (page) =>
  page.evaluate(() => Object.assign(Reflect.get(window, "faults"), { plan: undefined }).failed);

/** @type {(page: Page) => Promise<void>} As iOS does to a page that was in the background. */
export const closeConnections = (page) =>
  page.evaluate(() => {
    for (const connection of Reflect.get(window, "faults").connections) connection.close();
  });
