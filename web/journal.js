// Chromium can take over a minute to write localStorage to the disk, so a killed browser loses what was played since.
// This copies each change to IndexedDB within a second, and at the next start puts back what the disk lacks.

/** The moment of the latest copy. The disk takes changes in order, so it has all that were made before its mark. */
const MARK = "tilework.journal";
const STORE = "changes";
const DELAY_MS = 1000;
/** Far longer than any browser holds a change back. */
const KEPT_MS = 20 * 60_000;
/** The app does not wait longer than this for a database that is busy or stuck. */
const PATIENCE_MS = 2000;

/** @typedef {[key: string, value: string | null][]} Changes */

/** @type {Set<string>} */
const changed = new Set();
/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransactionMode} mode */
const open = async (mode) => {
  if (!connection) {
    const opening = indexedDB.open("tilework-journal", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    connection = answer(opening);
  }
  const database = await connection;
  database.onversionchange = () => database.close();
  return database.transaction(STORE, mode).objectStore(STORE);
};

// The app reports storage that fails. This is only its spare copy, which the next change tries again.
const giveUp = () => {
  connection = undefined;
};

const copy = async () => {
  const keys = [...changed];
  changed.clear();
  if (keys.length === 0) return;
  const changes = keys.map((key) => [key, localStorage.getItem(key)]);
  const mark = Math.max(Date.now(), Number(localStorage.getItem(MARK)) + 1);
  localStorage.setItem(MARK, String(mark));
  const store = await open("readwrite");
  store.delete(IDBKeyRange.upperBound(mark - KEPT_MS));
  await answer(store.put(changes, mark));
};
const copyNow = () => copy().catch(giveUp);

const recover = async () => {
  const mark = localStorage.getItem(MARK);
  // Without a mark, localStorage is new or has been erased.
  if (mark === null)
    return void open("readwrite")
      .then((store) => answer(store.clear()))
      .catch(giveUp);
  const [store, lost] = [await open("readonly"), IDBKeyRange.lowerBound(Number(mark), true)];
  const [copies, marks] = await Promise.all([answer(store.getAll(lost)), answer(store.getAllKeys(lost))]);
  // Another tab is running, or this one has started without waiting.
  if (localStorage.getItem(MARK) !== mark || changed.size > 0) return;
  for (const [key, value] of /** @type {Changes[]} */ (copies).flat()) {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  }
  if (marks.length > 0) localStorage.setItem(MARK, String(marks.pop()));
};

if (document.documentElement.dataset.opensOn !== "embed") {
  addEventListener("tilework:stored", (event) => {
    if (changed.size === 0) setTimeout(copyNow, DELAY_MS);
    changed.add(/** @type {CustomEvent<string>} */ (event).detail);
    // A page that is hidden may never run another timer.
    if (document.hidden) queueMicrotask(copyNow);
  });
  addEventListener("tilework:erased", () => changed.clear());
  document.addEventListener("visibilitychange", copyNow);

  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  globalThis.tileworkRecovery = Promise.race([recover().catch(giveUp), tooLate]);
}
