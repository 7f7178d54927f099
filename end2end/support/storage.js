// Makes storage fail the way browsers do. Call these before `page.goto`.

/** @typedef {import("@playwright/test").Page | import("@playwright/test").BrowserContext} Target */
/** @typedef {{ localStorage?: boolean, indexedDB?: boolean }} Stores Both are affected unless one is set to false. */

/**
 * As when the player has blocked site data.
 * @param {Target} target
 * @param {Stores} stores
 */
export async function blockStorage(target, stores = {}) {
  await target.addInitScript((stores) => {
    const refuse = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    if (stores.localStorage !== false) {
      Object.defineProperty(window, "localStorage", { get: refuse });
      Object.defineProperty(window, "sessionStorage", { get: refuse });
    }
    if (stores.indexedDB !== false) IDBFactory.prototype.open = refuse;
  }, stores);
}

/**
 * As when the quota is used up: reading and deleting still work.
 * @param {Target} target
 * @param {Stores} stores
 */
export async function fillStorage(target, stores = {}) {
  await target.addInitScript((stores) => {
    const full = () => new DOMException("The quota has been exceeded.", "QuotaExceededError");
    if (stores.localStorage !== false) {
      Storage.prototype.setItem = () => {
        throw full();
      };
    }
    if (stores.indexedDB === false) return;
    // A full database accepts the request, and then aborts its transaction.
    for (const method of /** @type {const} */ (["add", "put"])) {
      const write = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (/** @type {unknown} */ value, /** @type {IDBValidKey=} */ key) {
        const request = write.call(this, value, key);
        request.addEventListener("success", () => {
          if (this.transaction.error) return;
          Object.defineProperty(this.transaction, "error", { value: full() });
          this.transaction.abort();
        });
        return request;
      };
    }
  }, stores);
}

/**
 * Goes to a page of the app's origin, where storage can be reached while the app is not running.
 * @param {import("@playwright/test").Page} page
 */
export async function openBlank(page) {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("./blank");
}
