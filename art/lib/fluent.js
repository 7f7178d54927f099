// Figures from Microsoft's Fluent Emoji, by their Iconify names. A negative size mirrors a figure.

import { createRequire } from "node:module";
import { outward, oval, place } from "./draw.js";

/** @type {Record<string, { body: string } | undefined>} */
const icons = createRequire(import.meta.url)("@iconify-json/fluent-emoji/icons.json").icons;

/** A figure centred on a point. @type {(name: string, x: number, y: number, size: number, turn?: number) => string} */
export function figure(name, x, y, size, turn = 0) {
  const icon = icons[name];
  if (!icon) throw new Error(`Fluent Emoji has no figure named "${name}".`);
  return place(x, y, size / 32, turn, place(-16, -16, 1, 0, icon.body));
}

/** @type {(x: number, y: number, radius: number) => string} */
export const shadow = (x, y, radius) => oval(x, y, radius, radius / 5, outward("#1a204060", "#1a204040", "#1a204000"));

/** A figure with its feet and its shadow at a point. @type {(name: string, x: number, y: number, size: number) => string} */
export function standing(name, x, y, size) {
  const height = Math.abs(size);
  return shadow(x, y - height / 60, height / 2) + figure(name, x, y - (height * 14) / 32, size);
}
