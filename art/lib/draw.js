// Shapes as SVG text. A picture is 800 units square, so a tile of a 4×4 is 200. Angles are degrees, clockwise from east.

/** @typedef {string | unknown[]} Drawing SVG text, or lists of it to any depth, from back to front. */

export const SIDE = 800;

/** Gradients and clips, each with its id. @type {Map<string, string>} */
const ids = new Map();

/** @param {Drawing} drawing @returns {string} */
const text = (drawing) => [drawing].flat(Infinity).join("");

/** @param {string} tag @param {string} attributes @param {string} content */
function define(tag, attributes, content) {
  const element = `<${tag} ${attributes}>${content}</${tag}>`;
  if (!ids.has(element)) ids.set(element, `d${ids.size}`);
  return `url(#${ids.get(element)})`;
}

/** @param {Drawing} drawing @param {number} pixels */
export function toSvg(drawing, pixels) {
  const definitions = [...ids].map(([element, id]) => element.replace(" ", ` id="${id}" `)).join("");
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="0 0 ${SIDE} ${SIDE}">
    <defs>${definitions}</defs>${text(drawing)}</svg>`;
}

/** @param {string[]} colours */
const stops = (colours) =>
  colours.map((colour, i) => `<stop offset="${i / (colours.length - 1)}" stop-color="${colour}"/>`).join("");

/** A gradient from a shape's top to its bottom. @param {string[]} colours */
export const down = (...colours) => define("linearGradient", 'x2="0" y2="1"', stops(colours));

/** A gradient from a shape's left to its right. @param {string[]} colours */
export const across = (...colours) => define("linearGradient", 'x2="1" y2="0"', stops(colours));

/** A gradient from a shape's middle to its edge. @param {string[]} colours */
export const outward = (...colours) => define("radialGradient", "", stops(colours));

/** @type {(path: string, fill: string) => string} */
export const shape = (path, fill) => `<path d="${path}" fill="${fill}"/>`;

/** @type {(path: string, colour: string, width: number, dashes?: string) => string} */
export const line = (path, colour, width, dashes = "none") =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"
    stroke-linecap="round" stroke-linejoin="round"/>`;

/** @type {(x: number, y: number, width: number, height: number, fill: string, radius?: number) => string} */
export const box = (x, y, width, height, fill, radius = 0) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;

/** @param {string} fill */
export const backdrop = (fill) => box(0, 0, SIDE, SIDE, fill);

/** @type {(x: number, y: number, rx: number, ry: number, fill: string) => string} */
export const oval = (x, y, rx, ry, fill) => `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

/** @type {(x: number, y: number, radius: number, fill: string) => string} */
export const disc = (x, y, radius, fill) => oval(x, y, radius, radius, fill);

/** A path, for an outline or a clip. @type {(x: number, y: number, r: number) => string} */
export const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/** @type {(x: number, y: number, radius: number, angle: number) => [number, number]} */
export const polar = (x, y, radius, angle) => [
  x + radius * Math.cos((angle * Math.PI) / 180),
  y + radius * Math.sin((angle * Math.PI) / 180),
];

/** @type {(x: number, y: number, r: number, from: number, to: number, fill: string) => string} */
export const wedge = (x, y, r, from, to, fill) =>
  shape(`M${x} ${y}L${polar(x, y, r, from)}A${r} ${r} 0 ${to - from > 180 ? 1 : 0} 1 ${polar(x, y, r, to)}Z`, fill);

/** A shape with a flat foot and a round head. @type {(x: number, y: number, w: number, h: number, fill: string) => string} */
export const arch = (x, y, w, h, fill) => shape(`M${x} ${y + h}V${y + w / 2}a1 1 0 0 1 ${w} 0V${y + h}Z`, fill);

/**
 * Moves a drawing's origin to a point. A negative scale mirrors it left to right.
 * @type {(x: number, y: number, scale: number, turn: number, ...parts: Drawing[]) => string}
 */
export const place = (x, y, scale, turn, ...parts) =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale} ${Math.abs(scale)})">${text(parts)}</g>`;

/** @type {(path: string, ...parts: Drawing[]) => string} */
export const within = (path, ...parts) =>
  `<g clip-path="${define("clipPath", "", `<path d="${path}"/>`)}">${text(parts)}</g>`;

/** @type {(opacity: number, ...parts: Drawing[]) => string} */
export const faint = (opacity, ...parts) => `<g opacity="${opacity}">${text(parts)}</g>`;

/** A drawing upside down about a water line. @type {(y: number, ...parts: Drawing[]) => string} */
export const reflected = (y, ...parts) => `<g transform="matrix(1 0 0 -1 0 ${2 * y})">${text(parts)}</g>`;

/** @type {(count: number, draw: (index: number) => Drawing) => Drawing} */
export const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));

/**
 * Draws at points strewn evenly over an area, the same at every run. `chance` is from 0 to 1.
 * @type {(count: number, area: number[], draw: (x: number, y: number, chance: number) => Drawing) => Drawing}
 */
export const strew = (count, [left, top, width, height], draw) =>
  times(count, (i) => {
    const chance = Math.abs(Math.sin(i * 12.9898 + left + top) * 43758.5453) % 1;
    const [u, v] = [(0.3 + i * 0.754878 + chance * 0.07) % 1, (0.6 + i * 0.56984) % 1];
    return draw(left + u * width, top + v * height, chance);
  });
