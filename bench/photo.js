// A stand-in for a photo.

/**
 * A JPEG of blotches and grain, which is as hard to decode as a photo.
 * @param {import("@playwright/test").Page} page
 * @param {number} width
 * @param {number} height
 */
export async function drawPhoto(page, width, height) {
  const url = await page.evaluate(
    ([width, height]) => {
      const grain = new OffscreenCanvas(500, 500);
      const noise = new ImageData(500, 500);
      for (let at = 0; at < noise.data.length; at++) noise.data[at] = Math.random() * 256;
      grain.getContext("2d")?.putImageData(noise, 0, 0);
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      pen.drawImage(grain, 0, 0, 24, 18, 0, 0, width, height);
      pen.globalAlpha = 0.15;
      pen.fillStyle = /** @type {CanvasPattern} */ (pen.createPattern(grain, "repeat"));
      pen.fillRect(0, 0, width, height);
      return canvas.toDataURL("image/jpeg", 0.9);
    },
    [width, height],
  );
  return Buffer.from(url.split(",")[1], "base64");
}
