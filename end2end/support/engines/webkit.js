// WebKitGTK, over plain WebDriver, on a display of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { freePort } from "../server.js";

const WINDOW = fileURLToPath(new URL("webkit-window.js", import.meta.url));
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "\uE012", Enter: "\uE006", Escape: "\uE00C", Shift: "\uE008" };

/** @type {Launch} */
export async function launchWebKit({ profile = "-", downloads }) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, NO_AT_BRIDGE: "1", no_proxy: "127.0.0.1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, detached: true, stdio: "ignore" });
  let address = `http://127.0.0.1:${port}`;

  /** @type {(method: string, path: string, body?: unknown) => Promise<any>} */
  const send = async (method, path, body) => {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  /** @type {(value: string) => Promise<string>} */
  const find = async (value) => (await send("POST", "/element", { using: "css selector", value }))[ELEMENT];
  /** Ends the driver's whole group, which has the window and its helpers in it. */
  const stop = async () => {
    process.kill(-Number(driver.pid));
    await once(driver, "exit");
    screen.kill();
    await once(screen, "exit");
  };

  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
    const options = { binary: "/usr/bin/gjs", args: ["-m", WINDOW, profile, downloads] };
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
    address += `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    goto: (url) => send("POST", "/url", { url }),
    reload: () => send("POST", "/refresh", {}),
    run: (work, ...args) => send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args }),
    click: async (selector) => send("POST", `/element/${await find(selector)}/click`, {}),
    upload: async (selector, text) => send("POST", `/element/${await find(selector)}/value`, { text }),
    keys(...keys) {
      const strokes = keys.flatMap((key) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })));
      return send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions: strokes }] });
    },
    close: () => send("DELETE", "").finally(stop),
  };
}
