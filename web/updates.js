// Installs the service worker once the app is playable, and offers each new deployment as an update.

const SCRIPT = "service-worker.js";
const SCOPE = new URL("./", location.href).href;
const BUILD_ID = document.querySelector("meta[name=tilework-build]")?.getAttribute("content");

const playable = new Promise((resolve) => addEventListener("tilework:ready", resolve));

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

  // The service worker answers if it holds another build, as when a second tab took the update.
  const introduce = () => {
    const { controller } = navigator.serviceWorker;
    if (controller?.scriptURL === SCOPE + SCRIPT) controller.postMessage({ type: "running", build: BUILD_ID });
  };
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data.type === "outdated") offerUpdate(registration);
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

async function start() {
  const existing = await navigator.serviceWorker.getRegistration();
  if (existing?.scope === SCOPE) {
    // Without waiting for the app, so that a build which cannot start can still be replaced.
    watch(existing);
    if (await underTrunkServe()) await uninstall(existing);
    return;
  }
  await playable;
  if (!(await underTrunkServe())) watch(await navigator.serviceWorker.register(SCRIPT, { updateViaCache: "none" }));
}

// Plain HTTP and blocked storage both rule out a service worker. The app then works online only.
start().catch(() => {});
