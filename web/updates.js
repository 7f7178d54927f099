// Installs the service worker once the app is playable, and offers each new deployment as an update.

const SCRIPT = "service-worker.js";
const SCOPE = new URL("./", location.href).href;
const BUILD_ID = document.querySelector("meta[name=tilework-build]")?.getAttribute("content");

/** How long to wait before a failed download of the offline copy is tried again. It doubles each time. */
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 300_000;

const playable = new Promise((resolve) => addEventListener("tilework:ready", resolve));

/** @param {"ready" | "storing" | "failed" | "unavailable"} state Of the offline copy, for the app to show. */
function report(state) {
  document.documentElement.dataset.offline = state;
  dispatchEvent(new Event("tilework:offline"));
}

// The pictures that the site's owner has listed.
addEventListener("tilework:keep", async (event) => {
  const addresses = /** @type {CustomEvent<string[]>} */ (event).detail;
  (await navigator.serviceWorker?.ready)?.active?.postMessage({ type: "keep", addresses });
});

/** @param {number} failures Waits that much longer, or until the network or the player returns. */
function nextChance(failures) {
  return new Promise((resolve) => {
    setTimeout(resolve, Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS));
    addEventListener("online", resolve, { once: true });
    document.addEventListener("visibilitychange", resolve, { once: true });
  });
}

/** Trunk.toml has `trunk serve` send this header. */
async function underTrunkServe() {
  if (!navigator.onLine) return false;
  const response = await fetch(SCRIPT, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
  return response?.headers.has("Tilework-Development");
}

/** @param {ServiceWorkerRegistration} registration */
async function uninstall(registration) {
  const ours = (await caches.keys()).filter((name) => name.startsWith(`tilework ${SCOPE} `));
  await Promise.all(ours.map((name) => caches.delete(name)));
  await registration.unregister();
  location.reload();
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  if (document.querySelector(".boot-update")) return;
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("boot-update"));
  const bar = /** @type {HTMLElement} */ (template.content.firstElementChild?.cloneNode(true));
  bar.querySelector("[name=update]")?.addEventListener("click", () => update(registration));
  bar.querySelector("[name=later]")?.addEventListener("click", () => bar.remove());
  document.body.prepend(bar);
}

/**
 * Only this tab reloads; the app saves its game as the page closes.
 * @param {ServiceWorkerRegistration} registration
 */
function update({ waiting }) {
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage({ type: "activate" });
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  const offerIfWaiting = () => {
    if (registration.waiting && registration.active) offerUpdate(registration);
  };
  const follow = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", follow);
  follow();
  offerIfWaiting();

  // The service worker answers whether it holds this build, or another, as when a second tab took the update.
  const introduce = () => {
    registration.active?.postMessage({ type: "running", build: BUILD_ID });
  };
  let failures = 0;
  navigator.serviceWorker.onmessage = ({ data }) => {
    // A page that was loaded past the service worker may be the newer of the two.
    if (data.type === "outdated" && navigator.serviceWorker.controller) offerUpdate(registration);
    report(data.type === "not-stored" ? "failed" : "ready");
    if (data.type === "not-stored") nextChance(failures++).then(introduce);
  };
  navigator.serviceWorker.addEventListener("controllerchange", introduce);
  introduce();

  // An installed app may stay open for weeks. A check that fails is simply made again later.
  const check = () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  check();
}

/** The registration, once its first worker has stored the build. One that fails to is thrown away. */
async function install() {
  const registration = await navigator.serviceWorker.register(SCRIPT, { updateViaCache: "none" });
  if (!registration) throw new Error("Service workers are turned off.");
  const { installing } = registration;
  await new Promise((resolve) => (installing ? installing.addEventListener("statechange", resolve) : resolve(null)));
  if (installing?.state === "redundant") throw new TypeError("A file could not be stored.");
  return registration;
}

async function start() {
  report("storing");
  const existing = await navigator.serviceWorker.getRegistration();
  if (existing?.scope === SCOPE && existing.active) {
    // Without waiting for the app, so that a build which cannot start can still be replaced.
    watch(existing);
    if (await underTrunkServe()) await uninstall(existing);
    return;
  }
  await playable;
  if (await underTrunkServe()) return report("unavailable");
  for (let failures = 0; ; failures++) {
    try {
      return watch(await install());
    } catch (error) {
      // Any other error is the browser's refusal.
      if (!(error instanceof TypeError)) throw error;
      report("failed");
      await nextChance(failures);
    }
  }
}

// Plain HTTP and blocked storage both rule out a service worker. The app then works online only.
if (document.documentElement.dataset.opensOn !== "embed") start().catch(() => report("unavailable"));
