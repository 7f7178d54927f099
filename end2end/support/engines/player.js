// A player's steps in any `Browser`.

import { expect } from "@playwright/test";

/** @param {Browser} browser */
export function playerOf(browser) {
  /** @type {(selector: string, name?: string) => Promise<void>} Marks the element once it is there and at rest. */
  const aimAt = (selector, name) =>
    expect
      .poll(() => browser.run(markTarget, selector, name ?? null), { message: `${selector} ${name ?? ""}` })
      .toBe(true);

  /** @type {(selector: string, name?: string) => Promise<void>} */
  const click = async (selector, name) => {
    await aimAt(selector, name);
    // A key between two clicks keeps them from being a double tap.
    await browser.keys("Shift");
    await browser.click("[data-aimed]");
  };
  return {
    ...browser,
    click,
    /** @param {string[]} names */
    async press(...names) {
      for (const name of names) await click("button", name);
    },
    /** @type {(label: string, path: string) => Promise<void>} */
    async pick(label, path) {
      await aimAt(".file-button", label);
      await browser.run(() => document.querySelector("[data-aimed] input")?.classList.add("picking"));
      await browser.upload(".picking", path);
    },
    /** @type {(words: string) => Promise<void>} */
    sees: (words) => expect.poll(() => browser.run(() => document.body.textContent)).toContain(words),
    /** @type {(selector: string, colour: string) => Promise<void>} The first pixel of that element's `--picture`. */
    seesPicture: (selector, colour) => expect.poll(() => browser.run(firstPixel, selector)).toBe(colour),
  };
}

/**
 * @param {string} selector
 * @param {string | null} name
 */
function markTarget(selector, name) {
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const isNamed = (/** @type {Element} */ it) =>
    [
      it.getAttribute("aria-label"),
      it.querySelector("span")?.firstChild?.textContent?.trim(),
      it.textContent?.trim(),
    ].includes(name ?? "");
  const target = [...root.querySelectorAll(selector)].find(
    (it) => it.getClientRects().length > 0 && (!name || isNamed(it)),
  );
  const isMoving = document
    .getAnimations()
    .some((it) => it.playState === "running" && it.effect?.getTiming().iterations === 1);
  if (!target || isMoving || target.matches(":disabled")) return false;
  document.querySelector("[data-aimed]")?.removeAttribute("data-aimed");
  target.setAttribute("data-aimed", "");
  target.scrollIntoView({ block: "nearest" });
  return true;
}

/** @param {string} selector */
async function firstPixel(selector) {
  const element = document.querySelector(selector);
  const [, url] =
    (element &&
      getComputedStyle(element)
        .getPropertyValue("--picture")
        .match(/url\("(blob:.*?)"\)/)) ??
    [];
  try {
    // Fetched, since an image that is on screen outlives its bytes.
    const image = await createImageBitmap(await (await fetch(url)).blob());
    const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
    pen.drawImage(image, 0, 0);
    return pen
      .getImageData(2, 2, 1, 1)
      .data.slice(0, 3)
      .map((part) => part >> 7)
      .join("");
  } catch (error) {
    return String(error);
  }
}
