// Starts the app, and speaks for it when it cannot: a failed load or a panic.

const GAME_PREFIX = "tilework.game.";
const SET_ASIDE_REQUEST = "tilework.set-aside";

/**
 * @param {"unsupported" | "not-loaded" | "panicked"} failure
 * @param {unknown} cause
 */
function report(failure, cause) {
  // A panic is followed by a trap, which says less.
  if (document.querySelector(".boot-failure")) return;
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("boot-failure"));
  removeOutline();
  // Removing the app also closes any modal dialog, which would leave the buttons inert.
  document.getElementById("app")?.replaceWith(template.content.cloneNode(true));

  for (const other of document.querySelectorAll(`[data-failure]:not([data-failure=${failure}])`)) other.remove();
  part(".boot-cause").textContent = String(cause);
  part("[name=reload]").onclick = () => location.reload();
  part("[name=set-aside]").onclick = restartWithoutGame;
  if (failure !== "panicked") part("[name=set-aside]").remove();
  part("h1").focus();
}

function removeOutline() {
  document.getElementById("outline")?.remove();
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
  // Removing first makes room in a full store.
  localStorage.removeItem(key);
  try {
    localStorage.setItem(asideKey, game);
  } catch {
    sessionStorage.setItem(asideKey, game);
  }
}

/** @param {"script" | "wasm"} file */
function address(file) {
  return document.querySelector(`meta[name=tilework-${file}]`)?.getAttribute("content") ?? "";
}

/**
 * Compiles the wasm as it comes, and tells web/first-paint.js that the line is free before the app runs.
 * @param {string} url
 */
async function download(url) {
  const response = await fetch(url);
  // Given the response, wasm-bindgen copes with a wrong media type, or says what else is wrong.
  const wasm = await WebAssembly.compileStreaming(response.clone()).catch(() => response);
  dispatchEvent(new Event("tilework:downloaded"));
  return wasm;
}

async function start() {
  if (typeof WebAssembly !== "object") return report("unsupported", "");
  addEventListener("tilework:ready", removeOutline);
  addEventListener("tilework:panic", (event) => report("panicked", /** @type {CustomEvent} */ (event).detail));
  // Running out of memory or stack traps without a panic.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) report("panicked", error);
  });
  setGameAsideIfAsked();
  try {
    const app = await import(address("script"));
    await app.default({ module_or_path: await download(address("wasm")) });
  } catch (error) {
    report(error instanceof WebAssembly.RuntimeError ? "panicked" : "not-loaded", error);
  }
}

start();
