// Small things that several pictures share.

import { box, disc, line, outward, oval, place, polar, shape, strew, times, within } from "./draw.js";

/** @typedef {import("./draw.js").Drawing} Drawing */
/** @typedef {(x: number, y: number, scale: number, colour: string) => Drawing} Motif */
/** @typedef {(x: number, y: number, scale: number, colour: string, second: string) => Drawing} TwoTone */
/** @typedef {(x: number, y: number, length: number, turn: number, colour: string, second: string) => Drawing} Growth */

/** The colour must have six digits. @type {Motif} */
export const glow = (x, y, radius, colour) => disc(x, y, radius, outward(`${colour}dd`, `${colour}55`, `${colour}00`));

const CLOUD = "M-75 0a22 22 0 0 1 2-44a30 30 0 0 1 40-20a42 42 0 0 1 78 14a26 26 0 1 1 22 50Z";

/** @type {TwoTone} */
export const cloud = (x, y, scale, colour, shade) =>
  place(
    x,
    y,
    scale,
    0,
    shape(CLOUD, colour),
    within(CLOUD, shape("M-99-20q40 16 70 0q40 18 70-2q30 12 60 0V0H-99Z", shade)),
  );

/** A long, level cloud. @type {Motif} */
export const streak = (x, y, scale, colour) =>
  place(x, y, scale, 0, line("M-90 0H70M-40-17H20M-10 17H110", colour, 19));

/** @type {TwoTone} */
export function pine(x, y, scale, colour, shade) {
  const half = "M0-120L20-84H11L30-48H18L40-10H0Z";
  return place(
    x,
    y,
    scale,
    0,
    box(-4, -12, 8, 14, shade),
    shape(half, shade),
    place(0.3, 0, -1, 0, shape(half, colour)),
  );
}

/** @type {Motif} */
export const tuft = (x, y, scale, colour) =>
  place(x, y, scale, 0, shape("M-10 0Q-12-14-22-24Q-8-20-4-8Q-5-24 1-36Q6-22 5-8Q10-20 22-24Q12-12 11 0Z", colour));

/** @type {TwoTone} */
export const flower = (x, y, radius, petals, heart) => [
  times(5, (i) => disc(...polar(x, y, radius * 0.6, i * 72 + x), radius * 0.45, petals)),
  disc(x, y, radius * 0.3, heart),
];

/** Points east before it is turned. @type {Growth} */
export const leaf = (x, y, length, turn, colour, shade) =>
  place(
    x,
    y,
    length / 100,
    turn,
    shape("M0 0C20-32 68-28 100 0C68 28 20 32 0 0Z", colour),
    shape("M0 0H100C68 28 20 32 0 0Z", shade),
  );

/** A stem with leaves in pairs. @type {Growth} */
export const frond = (x, y, length, turn, colour, shade) =>
  place(x, y, length / 100, turn, [
    line("M0 0H84", shade, 1.6),
    times(7, (i) => [-48, 48].map((side) => leaf(10 + i * 11, 0, 30 - i * 2, side, colour, shade))),
    leaf(82, 0, 20, 0, colour, shade),
  ]);

/** @type {Motif} */
export const sparkle = (x, y, radius, colour) =>
  place(x, y, radius / 10, 0, shape("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", colour));

/** @type {(count: number, area: number[]) => Drawing} */
export const stars = (count, area) =>
  strew(count, area, (x, y, chance) =>
    chance > 0.8 ? sparkle(x, y, 9, "#fff6d8") : disc(x, y, 1.2 + chance * 2, "#fffc"),
  );

/** @type {Motif} */
export const gull = (x, y, scale, colour) =>
  place(x, y, scale, -10, shape("M-40-6Q-16-24 0-3Q16-26 42-10Q16-13 1 8Q-14-11-40-6Z", colour));

/** @type {(count: number, area: number[], colour: string) => Drawing} */
export const ripples = (count, area, colour) =>
  strew(count, area, (x, y, chance) => line(`M${x - 20} ${y}h${18 + chance * 42}`, colour, 4));

/** Water from a row of crests to the foot of the picture. @type {(y: number, width: number, shift: number, fill: string) => Drawing} */
export function waves(y, width, shift, fill) {
  const crests = `q${width / 2} ${width / 3} ${width} 0`.repeat(Math.ceil(800 / width) + 1);
  return [shape(`M${-shift} ${y}${crests}V800H${-shift}Z`, fill), line(`M${-shift} ${y}${crests}`, "#fff9", 5)];
}

/** @type {(x: number, y: number, radius: number, colours: string[]) => Drawing} */
export const rainbow = (x, y, radius, colours) =>
  colours.map((colour, i) => line(`M${x - radius + i * 17} ${y}a1 1 0 0 1 ${2 * (radius - i * 17)} 0`, colour, 18));

export const SPECTRUM = ["#ff5d6c", "#ffa044", "#ffe05a", "#62d67a", "#4aa8f5", "#9672ee"];

/** A mountain with a snow cap, by its summit. @type {TwoTone} */
export const peak = (x, y, scale, colour, shade) =>
  place(x, y, scale, 0, [
    shape("M0 0L190 240H-190Z", colour),
    shape("M0 0L190 240H40L-8 130L14 70Z", shade),
    shape("M0 0L62 78L34 66L18 92L-6 68L-34 90L-38 66L-60 76Z", "#fff"),
    shape("M0 0L62 78L34 66L18 92L14 70Z", "#d5def8"),
  ]);

/** @type {TwoTone} */
export function balloon(x, y, scale, colour, stripe) {
  const skin = "M-13 62C-24 44-50 28-50-4a50 50 0 0 1 100 0C50 28 24 44 13 62Z";
  return place(x, y, scale, 0, [
    line("M-11 62L-7 78M11 62L7 78", "#4a3040", 1.5),
    box(-9, 76, 18, 13, "#7a4632", 3),
    shape(skin, colour),
    within(
      skin,
      oval(0, 4, 33, 59, stripe),
      oval(0, 4, 12, 59, colour),
      shape("M20-60Q62 10 0 66H60V-60Z", "#20104022"),
    ),
  ]);
}

/** By the middle of its water line. @type {TwoTone} */
export const yacht = (x, y, scale, sail, hull) =>
  place(x, y, scale, 0, [
    oval(0, 3, 52, 5, "#10204030"),
    shape("M2-118Q36-70 44-22H2Z", sail),
    shape("M-4-102V-22H-44Z", "#fff8ea"),
    line("M-1-120V-14", hull, 3),
    shape("M-50-16H52L36 2H-36Z", hull),
  ]);
