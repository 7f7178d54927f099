// The solver's worker when things go wrong: downloads, crashes and storage.

import { expect, test } from "./support/index.js";
import { button, counter, openSlide, pressMoves } from "./support/slide.js";
import { effort, hint, NEEDS_45, NEEDS_80 } from "./support/solver.js";

const NEEDS_31 = "8 6 7/2 5 4/3 0 1";

async function expectHint(page, length) {
  await button(page, "Hint").click();
  await expect(hint(page)).toContainText(`Shortest: ${length} moves.`);
}

/** Runs this in the worker before it starts. */
async function prelude(page, script) {
  await page.route("**/worker_start.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${script};\n${await response.text()}` });
  });
}

/** A digest of the stored 3×3 tables, taken after any damage asked for. */
function storedTables(page, damage) {
  return page.evaluate(async (damage) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === "tilework-solver")) return undefined;
    const database = await result(indexedDB.open("tilework-solver"));
    const store = () => database.transaction("tables", "readwrite").objectStore("tables");
    const stored = await result(store().get("slide/3x3"));
    let bytes = stored instanceof Blob ? new Uint8Array(await stored.arrayBuffer()) : stored;
    if (damage === "flip") bytes[bytes.length >> 1] ^= 1;
    if (damage === "cut") bytes = bytes.slice(0, 1001);
    if (damage === "text") bytes = "not tables";
    if (damage) await result(store().put(bytes.buffer ? new Blob([bytes]) : bytes, "slide/3x3"));
    database.close();
    if (!bytes?.buffer) return bytes;
    return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
  }, damage);
}

for (const file of ["worker_start.js", "worker.js", "worker_bg.wasm"]) {
  test(`without ${file} the game plays on unhelped, and the next hint tries again`, async ({ page, problems }) => {
    problems.allow(/Failed to (load|fetch|execute 'importScripts')/);
    await page.route(`**/${file}`, (route) => route.abort());
    await openSlide(page, NEEDS_31);
    await button(page, "Hint").click();
    await expect(page.getByText("The solver could not be loaded.")).toBeVisible();
    await pressMoves(page, "L");
    await expect(counter(page, "Moves")).toHaveText("1");
    await expect(page.locator(".status")).toHaveText("");
    await page.unrouteAll();
    await expectHint(page, 30);
    await expect(page.getByText("The solver could not be loaded.")).toBeHidden();
  });
}

test("a download of the worker that stalls is begun again", async ({ page }) => {
  await page.clock.install();
  await page.route("**/worker_bg.wasm", () => {}, { times: 1 });
  await openSlide(page, NEEDS_31);
  await Promise.all([page.waitForRequest("**/worker_bg.wasm"), button(page, "Hint").click()]);
  await page.clock.runFor(5000);
  await expect(hint(page)).toContainText("Shortest: 31 moves.");
});

const DEATHS = {
  crashes: (worker) => worker.evaluate(() => void Promise.reject(new Error("Crash"))),
  "goes silent": async (worker, page) => {
    await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(close))]);
    await page.clock.runFor(20_000);
  },
};

for (const [name, kill] of Object.entries(DEATHS)) {
  test(`a worker that ${name} in mid-search is reported and replaced`, async ({ page, problems }) => {
    problems.allow(/Crash/);
    await page.clock.install();
    await openSlide(page, NEEDS_80);
    await button(page, "Hint").click();
    await expect(hint(page)).toContainText("Best found:");
    await kill(page.workers()[0], page);
    await expect(page.getByText("The solver stopped unexpectedly.")).toBeVisible();
    await expect(effort(page)).toHaveCount(0);
    await openSlide(page, NEEDS_45);
    await expectHint(page, 45);
  });
}

test("a worker from another version is not used", async ({ page }) => {
  await page.route("**/worker_start.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: 'postMessage("ready 0 ")' }),
  );
  await openSlide(page, NEEDS_31);
  await button(page, "Hint").click();
  await expect(page.getByText("The solver is from another version")).toBeVisible();
});

test("stored tables are used again, and damaged ones are rebuilt", async ({ page }) => {
  await openSlide(page, NEEDS_31);
  await expectHint(page, 31);
  await expect.poll(() => storedTables(page)).toBeDefined();
  const sound = await storedTables(page);
  for (const damage of ["flip", "cut", "text"]) {
    expect(await storedTables(page, damage)).not.toBe(sound);
    await page.reload();
    await expectHint(page, 31);
    await expect.poll(() => storedTables(page)).toBe(sound);
  }

  // Tables that were built would be written, at the latest when another size takes their place.
  await prelude(page, "self.written = []; IDBObjectStore.prototype.put = (_, key) => written.push(key)");
  await page.reload();
  await expectHint(page, 31);
  await openSlide(page, "1 2/0 3");
  await button(page, "Hint").click();
  await expect.poll(() => page.workers()[0].evaluate(() => self.written)).toEqual(["slide/2x2"]);
});

const STORAGE_FAULTS = {
  blocked: 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }',
  full: 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }',
  silent: "IDBFactory.prototype.open = () => ({})",
};

for (const [name, script] of Object.entries(STORAGE_FAULTS)) {
  test(`hints work when the worker's storage is ${name}`, async ({ page }) => {
    await prelude(page, script);
    await openSlide(page, NEEDS_31);
    await expectHint(page, 31);
    await openSlide(page, "1 2/3 4/0 5");
    await button(page, "Hint").click();
    await expect(hint(page)).toContainText("Slide 5 left. Shortest: 1 move.");
  });
}
