// Drawing picture files, handing them to the page, and reading the colours that it shows.

import { expect } from "@playwright/test";
import { button, select } from "./slide.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ name: string, mimeType: string, buffer: Buffer }} TestFile */

/** The quarters of a test picture in reading order. */
export const UPRIGHT = "red lime blue yellow";

/** @type {(name: string, content: Buffer | string) => TestFile} */
export const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/**
 * A square of four colours in the middle of a black picture, in the format that the name ends in.
 * @param {Page} page
 * @param {string} name
 * @param {{ width?: number, height?: number, colours?: string }} [options]
 */
export async function quarters(page, name, { width = 600, height = 600, colours = UPRIGHT } = {}) {
  const type = `image/${name.split(".").pop()}`;
  const url = await page.evaluate(
    ({ width, height, colours, type }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      const half = Math.min(width, height) / 2;
      if (width !== height) pen.fillRect(0, 0, width, height);
      for (const [index, colour] of colours.split(" ").entries()) {
        pen.fillStyle = colour;
        pen.fillRect(width / 2 + ((index % 2) - 1) * half, height / 2 + ((index >> 1) - 1) * half, half, half);
      }
      return canvas.toDataURL(type);
    },
    { width, height, colours, type },
  );
  return file(name, Buffer.from(url.split(",")[1], "base64"));
}

/**
 * The same JPEG with an EXIF orientation.
 * @param {TestFile} jpeg
 * @param {number} orientation
 */
export function oriented({ name, buffer }, orientation) {
  const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001 000${orientation}0000 00000000`;
  const segment = Buffer.from(exif.replaceAll(" ", ""), "hex");
  return file(name, Buffer.concat([buffer.subarray(0, 2), segment, buffer.subarray(2)]));
}

/**
 * Sends the page the event that a drag, a drop or a paste of these files would.
 * @param {Page} page
 * @param {"dragover" | "drop" | "paste"} type
 * @param {TestFile[]} files
 */
export function transfer(page, type, files) {
  const encoded = files.map(({ name, buffer }) => ({ name, bytes: buffer.toString("base64") }));
  return page.evaluate(
    ({ type, encoded }) => {
      const data = new DataTransfer();
      for (const { name, bytes } of encoded) {
        data.items.add(new File([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))], name));
      }
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.activeElement?.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, init));
    },
    { type, encoded },
  );
}

/** @param {Page} page */
export async function openGallery(page) {
  await button(page, "More").click();
  await button(page, "Pictures").click();
  const gallery = page.getByRole("dialog", { name: "Pictures" });
  await gallery.getByRole("radio").first().waitFor({ state: "attached" });
  return gallery;
}

/** @type {(page: Page, name: string) => Promise<void>} */
export const expectChosen = (page, name) =>
  expect(select(page, "Background").locator("option:checked")).toHaveText(name);

/**
 * Expects the board to be painted in these four colours, from near each corner to near its middle.
 * @param {Page} page
 * @param {string | RegExp} colours
 */
export async function expectQuarters(page, colours) {
  const read = async () => {
    const shot = await page.locator(".board").screenshot();
    return page.evaluate(nameQuarters, shot.toString("base64"));
  };
  // The badges of the numbers lie over the points that are read.
  const style = await page.evaluateHandle(() => {
    const style = new CSSStyleSheet();
    style.replaceSync(".puzzlepiece span { visibility: hidden }");
    document.adoptedStyleSheets.push(style);
    return style;
  });
  await expect.poll(read).toEqual(typeof colours === "string" ? colours : expect.stringMatching(colours));
  await style.evaluate((style) => style.replaceSync(""));
}

/** @param {string} png */
async function nameQuarters(png) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const canvas = new OffscreenCanvas(image.width, image.height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.drawImage(image, 0, 0);
  const names = ["black", "red", "lime", "yellow", "blue", "magenta", "cyan", "white"];
  /** @type {(across: number, down: number) => string} */
  const colourAt = (across, down) => {
    const [red, green, blue] = pen.getImageData(across * image.width, down * image.height, 1, 1).data;
    return names[(red >> 7) + 2 * (green >> 7) + 4 * (blue >> 7)];
  };
  // The points keep clear of the seams and the gap.
  const quarter = (/** @type {number} */ index) => {
    const [across, down] = [index % 2, index >> 1];
    /** @type {(side: number, inset: number) => number} */
    const from = (side, inset) => (side ? 1 - inset : inset);
    const seen = [colourAt(from(across, 0.03), from(down, 0.3)), colourAt(from(across, 0.3), from(down, 0.03))];
    return [...new Set([...seen, colourAt(from(across, 0.45), from(down, 0.45))])].join("+");
  };
  return [0, 1, 2, 3].map(quarter).join(" ");
}
