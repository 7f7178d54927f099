import {
  backdrop,
  box,
  circle,
  disc,
  down,
  faint,
  line,
  outward,
  oval,
  place,
  polar,
  shape,
  strew,
  times,
  within,
} from "../lib/draw.js";
import { figure, shadow, standing } from "../lib/fluent.js";
import { leaf } from "../lib/motifs.js";

/**
 * An arm that curls more tightly towards its tip, with suckers on the outside of the curl.
 * @type {(x: number, y: number, heading: number, length: number, curl: number, colour: string) => import("../lib/draw.js").Drawing}
 */
function arm(x, y, heading, length, curl, colour) {
  const [flesh, suckers] = [[""], [""]];
  for (let step = 0; step < 120; step++) {
    const along = step / 120;
    const [radius, angle] = [39 - 31 * along, heading + curl * along ** 2.3];
    [x, y] = polar(x, y, length / 120, angle);
    flesh.push(disc(x, y, radius, colour));
    if (step > 20 && step % 9 === 0)
      suckers.push(disc(...polar(x, y, radius / 2, angle - Math.sign(curl) * 90), radius / 3, "#ffe0c4"));
  }
  return [flesh, suckers];
}

/** @type {(x: number, y: number, height: number, colour: string) => import("../lib/draw.js").Drawing} */
const weed = (x, y, height, colour) =>
  place(
    x,
    y,
    height / 200,
    0,
    shape("M-8 0C-34-50 10-70-12-120Q-24-160 8-200C-2-160 30-140 16-100C0-60 26-40 10 0Z", colour),
  );

export default [
  backdrop(down("#62e2ee", "#1a9fdc", "#1457b8", "#123f9c")),
  faint(0.16, shape("M180 0H290L140 680H-40ZM360 0H430L470 680H300ZM510 0H600L860 680H660Z", down("#fff", "#fff0"))),
  shape("M0 0H800V26q-50 34-100 4t-100 0t-100 0t-100 0t-100 0t-100 0t-100 0t-100 0Z", "#d2fbff"),
  shape("M0 470Q70 440 110 540Q220 530 260 640H540Q600 520 690 520Q720 400 800 410V800H0Z", "#2148a4"),
  [weed(30, 700, 330, "#1fb98a"), weed(72, 700, 230, "#69d86e"), weed(775, 700, 300, "#8f6be8")],
  shape("M0 660Q180 610 400 670T800 640V800H0Z", down("#f3cf86", "#e2a95e")),
  shape("M0 745Q240 690 460 750T800 730V800H0Z", "#ffe6a8"),
  strew(22, [0, 690, 800, 110], (x, y, chance) => oval(x, y, 3 + chance * 4, 3, "#d79f58")),
  shape("M800 0H690Q600 10 625 70Q690 60 720 130Q780 150 760 230Q790 260 800 330Z", down("#7a5ad8", "#4a44b4")),
  figure("turtle", 110, 85, -200, -12),
  place(
    735,
    70,
    1,
    0,
    times(5, (i) => leaf(0, 0, 52, i * 72 - 10, "#ffa044", "#ff7a3c")),
  ),
  figure("tropical-fish", 660, 145, 115, 8),
  figure("blowfish", 92, 272, -135),
  figure("jellyfish", 715, 285, 135, 12),
  [
    [270, 110, 34],
    [325, 66, 20],
    [236, 172, 14],
    [590, 250, 12],
    [610, 205, 8],
  ].map(([x, y, r]) => [disc(x, y, r, outward("#fff1", "#fff3", "#fffd")), disc(x - r / 3, y - r / 3, r / 5, "#fff")]),
  [
    [460, 70],
    [552, 88],
    [490, 128],
  ].map(([x, y]) =>
    place(x, y, 1.55, 0, shape("M-26 0Q-4-24 18-3L30-13V13L18 3Q-4 24-26 0Z", "#ffd83a"), disc(-14, -2, 2.6, "#333")),
  ),
  shadow(400, 705, 230),
  [arm(330, 420, 155, 370, 300, "#e8438a"), arm(470, 420, 30, 400, -330, "#e8438a")],
  [arm(350, 430, 118, 430, 290, "#f7508c"), arm(450, 430, 55, 350, 300, "#f7508c")],
  [arm(375, 440, 108, 340, -300, "#ff648a"), arm(430, 440, 62, 430, -280, "#ff648a")],
  // Only the head, since the figure's own arms are stubs.
  within(circle(400, 315, 133) + circle(270, 321, 25) + circle(531, 321, 25), figure("octopus", 400, 355, 440)),
  line("M366 372q34 34 68 0", "#5a2a4e", 9),
  [276, 537].map((x) => disc(x, 314, 7, "#fff")),
  figure("gem-stone", 290, 540, 115, -12),
  figure("key", 515, 535, 135, 10),
  standing("coral", 100, 785, 205),
  standing("spiral-shell", 290, 788, 100),
  standing("crab", 505, 792, 140),
  shadow(700, 775, 110),
  place(700, 772, 1, 4, [
    box(-72, -140, 144, 80, "#6b3428", 26),
    line("M-50-134V-80M50-134V-80", "#e8a92c", 11),
    strew(26, [-56, -92, 112, 22], (x, y, chance) => disc(x, y, 12, chance > 0.5 ? "#ffd83a" : "#fff08a")),
    box(-76, -72, 152, 72, down("#b0613a", "#80402c"), 8),
    line("M-72-68H72M-50-66V-6M50-66V-6", "#ffc63a", 11),
    box(-13, -68, 26, 34, "#ffd83a", 6),
    disc(0, -50, 5, "#5a2a20"),
  ]),
];
