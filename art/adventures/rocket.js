import { across, backdrop, circle, disc, down, line, outward, oval, shape, within } from "../lib/draw.js";
import { figure, standing } from "../lib/fluent.js";
import { glow, sparkle, stars } from "../lib/motifs.js";

const MOON = circle(720, 1010, 400);

export default [
  backdrop(down("#1b1668", "#4b239c", "#a8349e")),
  glow(740, 330, 340, "#ff5fb0"),
  glow(60, 330, 300, "#18b8e8"),
  glow(330, 40, 200, "#5a6cff"),
  stars(80, [0, 0, 800, 800]),
  glow(60, 60, 220, "#ffd24a"),
  disc(50, 50, 118, outward("#fffbd0", "#ffe266", "#ffa62e")),
  figure("ringed-planet", 310, 110, 195, 15),
  figure("satellite", 500, 70, 115, 10),
  figure("comet", 722, 85, 150),
  figure("flying-saucer", 105, 305, 185, -14),
  disc(715, 315, 62, down("#8ff0c0", "#12a0a8")),
  within(circle(715, 315, 62), line("M640 300q70 10 150-24M640 342q80 10 150-26", "#0a7c9499", 13)),
  glow(85, 520, 150, "#7fe0ff"),
  figure("globe-showing-americas", 95, 510, 190),
  shape(MOON, down("#f2ecff", "#9488d4", "#9488d4", "#9488d4")),
  within(
    MOON,
    [
      [520, 740, 52],
      [735, 735, 66],
      [625, 672, 26],
      [630, 785, 24],
    ].map(([x, y, r]) => [
      oval(x, y + 4, r + 4, r * 0.45, "#f2ecff"),
      oval(x, y, r, r * 0.42, down("#655aae", "#968ad2")),
    ]),
  ),
  standing("alien-monster", 725, 738, 115),
  line("M680 625V450", "#fff", 7),
  shape("M684 452q26-14 50 0t50 0v70q-26 14-50 0t-50 0Z", "#ffd23e"),
  sparkle(733, 488, 24, "#f0365c"),
  shape("M290 500L350 560Q240 720 90 800H0V740Q130 600 290 500Z", across("#ff5a7a", "#ffb23a")),
  shape("M305 520L330 545Q220 680 50 770Q160 620 305 520Z", "#fff0a0"),
  [
    [10, 730, 52],
    [200, 790, 56],
    [290, 790, 46],
    [355, 815, 44],
    [60, 790, 62],
    [135, 775, 46],
  ].map(([x, y, r]) => disc(x, y, r, down("#fff", "#f0bfe6"))),
  figure("glowing-star", 335, 675, 90, 14),
  figure("crescent-moon", 285, 290, 105, 10),
  figure("rocket", 430, 385, 520),
  figure("cat-face", 503, 312, 74, 20),
];
