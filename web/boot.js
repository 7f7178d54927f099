// Starts the app, and speaks for it when it cannot: a failed load or a panic.
// It has no syntax from after 2018, such as `?.`, so that a browser which is too old can be told so.

const IS_EMBEDDED = document.documentElement.dataset.opensOn === "embed";
const GAME_PREFIX = "tilework.game.";
const SET_ASIDE_REQUEST = "tilework.set-aside";
/** A download that brings nothing for this long is given up, so that it can be reported and tried again. */
const STALL_MS = 15_000;
/** Without this wait, the typeface would lose the race with a cached app on some visits and not on others. */
const TYPEFACE_MS = 200;
/** Nested styles and `:has()` are the newest things that Tilework can't do without. */
const NEEDED_CSS = ["selector(&)", "selector(:has(a))"];

/**
 * @param {"unsupported" | "too-old" | "from-file" | "sandboxed" | "not-loaded" | "panicked"} failure
 * @param {unknown} cause
 */
function report(failure, cause) {
  // A panic is followed by a trap, which says less.
  if (document.querySelector(".boot-failure")) return;
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("boot-failure"));
  removeOutline();
  // Removing the app also closes any modal dialog, which would leave the buttons inert.
  for (const app of document.querySelectorAll("#app")) app.replaceWith(template.content.cloneNode(true));

  for (const other of document.querySelectorAll(`[data-failure]:not([data-failure=${failure}])`)) other.remove();
  part(".boot-cause").textContent = String(cause);
  part("[name=reload]").onclick = () => location.reload();
  part("[name=set-aside]").onclick = restartWithoutGame;
  if (failure !== "panicked" || IS_EMBEDDED) part("[name=set-aside]").remove();
  part("h1").focus();
}

function removeOutline() {
  for (const outline of document.querySelectorAll("#outline")) outline.remove();
}

/** @param {string} selector */
function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(`.boot-failure ${selector}`));
}

// The game is moved at the next start, because the app may save it once more as this page closes.
function restartWithoutGame() {
  try {
    sessionStorage.setItem(SET_ASIDE_REQUEST, "1");
  } catch {
    // Storage is blocked, so there is no saved game.
  }
  // A link's position would start the same game again.
  history.replaceState(null, "", location.href.replace(/(#[^?]*)\?.*/, "$1"));
  location.reload();
}

function setGameAsideIfAsked() {
  try {
    if (!sessionStorage.getItem(SET_ASIDE_REQUEST)) return;
    sessionStorage.removeItem(SET_ASIDE_REQUEST);
    for (const [key, game] of Object.entries(localStorage)) {
      if (key.startsWith(GAME_PREFIX)) setAside(key, game);
    }
  } catch {
    // Storage is blocked, which the app reports itself.
  }
}

/**
 * @param {string} key
 * @param {string} game
 */
function setAside(key, game) {
  const asideKey = key.replace("tilework.", "tilework.aside.");
  try {
    localStorage.setItem(asideKey, game);
  } catch {
    sessionStorage.setItem(asideKey, game);
  }
  localStorage.removeItem(key);
  dispatchEvent(new CustomEvent("tilework:stored", { detail: key }));
}

/** @param {"script" | "wasm"} file */
function address(file) {
  return /** @type {HTMLMetaElement} */ (document.querySelector(`meta[name=tilework-${file}]`)).content;
}

/**
 * As `fetch`, but it fails if the download stalls, and mends the media type that some hosts get wrong.
 * @param {string | URL} url
 */
async function fetchWasm(url) {
  const download = new AbortController();
  const watch = () => setTimeout(() => download.abort(new Error(`${url} has stalled`)), STALL_MS);
  let watchdog = watch();
  const response = await fetch(url, { signal: download.signal });
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  const reader = /** @type {ReadableStream} */ (response.clone().body).getReader();
  const follow = async () => {
    while (!(await reader.read()).done) {
      clearTimeout(watchdog);
      watchdog = watch();
    }
    clearTimeout(watchdog);
  };
  // Whoever reads the response meets the same failure.
  follow().catch(() => {});
  // The browser keeps its compiled code only for a response that is left as it came.
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return isTyped ? response : new Response(response.body, { headers });
}

/**
 * Compiles the wasm as it comes, and tells web/first-paint.js that the line is free before the app runs.
 * @param {string} url
 */
async function download(url) {
  const wasm = await WebAssembly.compileStreaming(fetchWasm(url));
  dispatchEvent(new Event("tilework:downloaded"));
  return wasm;
}

/** @param {string} url */
function importScript(url) {
  const stalled = new Promise((_, fail) => setTimeout(fail, 4 * STALL_MS, new Error(`${url} has stalled`)));
  return Promise.race([import(url), stalled]);
}

/** Why the app can't run here at all. */
function obstacle() {
  if (!NEEDED_CSS.every((feature) => CSS.supports(feature))) return "too-old";
  if (location.protocol === "file:") return "from-file";
  if (origin === "null") return "sandboxed";
  return typeof WebAssembly === "object" ? undefined : "unsupported";
}

async function start() {
  const failure = obstacle();
  if (failure) return globalThis.tileworkLanguage.then(() => report(failure, ""));
  addEventListener("tilework:ready", removeOutline);
  addEventListener("tilework:panic", (event) => report("panicked", /** @type {CustomEvent} */ (event).detail));
  // Running out of memory or stack traps without a panic.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) report("panicked", error);
  });
  globalThis.tileworkFetchWasm = fetchWasm;
  try {
    const [app, wasm] = await Promise.all([importScript(address("script")), download(address("wasm"))]);
    await Promise.all([globalThis.tileworkRecovery, globalThis.tileworkLanguage]);
    await Promise.race([globalThis.tileworkTypeface, new Promise((resolve) => setTimeout(resolve, TYPEFACE_MS))]);
    if (!IS_EMBEDDED) setGameAsideIfAsked();
    await app.default({ module_or_path: wasm });
  } catch (error) {
    await globalThis.tileworkLanguage;
    report(error instanceof WebAssembly.RuntimeError ? "panicked" : "not-loaded", error);
  }
}

start();
