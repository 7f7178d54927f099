// Runs a checkout's `scripts/serve`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort } from "./server.js";

/**
 * Resolves once the first build is being served.
 * @param {string} checkout
 * @param {string[]} options For `trunk serve`.
 */
export async function startDevServer(checkout, ...options) {
  const port = await freePort();
  const server = spawn("scripts/serve", ["--port", String(port), ...options], { cwd: checkout, detached: true });
  const ended = once(server, "exit");
  const stop = async () => {
    if (server.exitCode === null) process.kill(-Number(server.pid));
    await ended;
  };
  let log = "";
  const isServing = await new Promise((resolve) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (text) => {
        log += text;
        if (log.includes("server listening")) resolve(log.includes("success"));
      });
    }
    ended.then(() => resolve(false));
  });
  if (isServing) return { url: `http://127.0.0.1:${port}/`, stop };
  await stop();
  throw new Error(`scripts/serve failed:\n${log}`);
}
