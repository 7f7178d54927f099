// Renders the pictures in the sets' folders, and a thumbnail of every WebP picture: node art/render.js [name...]

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { toSvg } from "./lib/draw.js";

const SETS = ["animals", "adventures", "places", "prints"];
const PICTURES = fileURLToPath(new URL("../public/pictures", import.meta.url));
const THUMBNAILS = join(PICTURES, "thumbnails");
const PICTURE = { pixels: 900, aim: 40_000, limit: 60_000 };
const THUMBNAIL = { pixels: 192, aim: 7000, limit: 7000 };
/** Below this, edges blur: a picture passes its aim in bytes first. */
const FAIR_QUALITY = 64;
/** The least mean difference of two tiles, in levels out of 255. The app takes 8 or less for alike. */
const LEAST_DIFFERENCE = 24;
/** As in src/pictures/likeness.rs. */
const PATCHES = 8;

/**
 * The best WebP within a budget.
 * @param {Buffer | string} image
 * @param {{ pixels: number, aim: number, limit: number }} budget
 */
async function encode(image, { pixels, aim, limit }) {
  const { data, info } = await sharp(image)
    .resize(pixels, pixels)
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  for (let quality = 88; quality >= 24; quality -= 4) {
    const webp = await sharp(data, { raw: info }).webp({ quality, effort: 6, smartSubsample: true }).toBuffer();
    if (webp.length <= (quality > FAIR_QUALITY ? aim : limit)) return webp;
  }
  throw new Error(`The picture has too much detail for ${limit} bytes.`);
}

/**
 * The two tiles of a square board that differ least, leaving out the corner that a number covers.
 * @param {Buffer} image
 * @param {number} side
 */
async function closestTiles(image, side) {
  const width = side * PATCHES;
  const pixels = await sharp(image).resize(width, width, { kernel: "linear" }).raw().toBuffer();
  const tiles = Array.from({ length: side * side }, () => /** @type {number[]} */ ([]));
  pixels.forEach((level, index) => {
    const [x, y] = [Math.floor(index / 3) % width, Math.floor(index / 3 / width)];
    if (x % PATCHES < 3 && y % PATCHES < 3) return;
    tiles[Math.floor(y / PATCHES) * side + Math.floor(x / PATCHES)].push(level);
  });
  const pairs = tiles.flatMap((one, a) =>
    tiles.slice(0, a).map((other, b) => ({
      tiles: `${b + 1} and ${a + 1}`,
      difference: one.reduce((sum, level, i) => sum + Math.abs(level - other[i]), 0) / one.length,
    })),
  );
  return pairs.reduce((least, pair) => (pair.difference < least.difference ? pair : least));
}

/** @param {string} name @param {URL} source */
async function render(name, source) {
  const { default: drawing } = await import(source.href);
  // At twice the size, because Fluent's filters leave jagged edges.
  const webp = await encode(Buffer.from(toSvg(drawing, 2 * PICTURE.pixels)), PICTURE);
  writeFileSync(join(PICTURES, `${name}.webp`), webp);
  let report = `${name.padEnd(16)}${webp.length} bytes`;
  for (const side of [3, 4]) {
    const { tiles, difference } = await closestTiles(webp, side);
    report += `; ${side}×${side}: tiles ${tiles} differ by ${difference.toFixed(1)}`;
    if (difference < LEAST_DIFFERENCE) {
      report += " (TOO ALIKE)";
      process.exitCode = 1;
    }
  }
  console.log(report);
}

const sources = new Map(
  SETS.map((set) => new URL(`${set}/`, import.meta.url)).flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => file.endsWith(".js"))
      .map((file) => [basename(file, ".js"), new URL(file, folder)]),
  ),
);
const rendered = readdirSync(PICTURES).filter((file) => file.endsWith(".webp"));
const known = new Set([...sources.keys(), ...rendered.map((file) => basename(file, ".webp"))]);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.has(name));
if (unknown !== undefined) {
  console.error(`'${unknown}' is not a picture. The pictures are: ${[...known].join(", ")}`);
  process.exit(2);
}

mkdirSync(THUMBNAILS, { recursive: true });
for (const name of asked.length ? asked : known) {
  const source = sources.get(name);
  if (source) await render(name, source);
  writeFileSync(join(THUMBNAILS, `${name}.webp`), await encode(join(PICTURES, `${name}.webp`), THUMBNAIL));
}
