// Starts the solver's worker. Trunk's loader drops the promise of its wasm, and the page hears only
// of thrown errors, so a failed download or a panic would otherwise look like a long silence.

self.addEventListener("unhandledrejection", (event) => reportError(event.reason));
// An embedded puzzle stores nothing, not even the solver's tables.
if (location.search === "?embedded") Object.defineProperty(self, "indexedDB", { value: null });
importScripts("./worker_loader.js");
