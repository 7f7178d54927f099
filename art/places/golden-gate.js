import { backdrop, box, disc, down, line, place, shape, strew, times, within } from "../lib/draw.js";
import { cloud, flower, glow, gull, pine, ripples, streak, yacht } from "../lib/motifs.js";

const [RED, DARK, INK] = ["#ec4c2c", "#a82c2c", "#1c3050"];

/** @type {(x: number, y: number, scale: number) => string} */
const tower = (x, y, scale) =>
  place(x, y, scale, 0, [
    [18, 110, 205, 305].map((top) => [box(-45, top, 90, 34, RED), box(-45, top + 28, 90, 7, DARK)]),
    line("M-42 470L42 540M42 470L-42 540M-42 545L42 615M42 545L-42 615", DARK, 11),
    [-1, 1].map((side) => [
      shape(`M${side * 34} 0H${side * 58}L${side * 70} 630H${side * 34}Z`, RED),
      box(side * 46 - 12, 0, 8, 630, DARK),
    ]),
    box(-88, 622, 176, 40, "#ecd4b0", 5),
    box(-88, 622, 44, 40, "#b49890", 5),
  ]);

const SPAN = "M310 80Q480 470 705 300";
const APPROACH = "M220 80Q130 330-10 440";

/** @type {(left: number, count: number) => import("../lib/draw.js").Drawing} */
const hangers = (left, count) => times(count, (i) => box(left + i * 26, 0, 3, 560, DARK));

export default [
  backdrop(down("#2c8ca4", "#a4d4c4", "#ffdc98", "#ffb878", "#ffb878")),
  glow(520, 160, 220, "#fff4c0"),
  disc(520, 160, 92, "#fff0b4"),
  cloud(712, 150, 1.15, "#ffb49c", "#f08484"),
  [
    [85, 85, 1.4],
    [140, 150, 0.8],
  ].map(([x, y, scale]) => gull(x, y, scale, "#fffaf0")),
  shape("M0 350Q70 300 150 380Q240 420 300 540H0Z", "#9c7ca8"),
  [
    [392, 70],
    [420, 105],
    [452, 85],
    [520, 120],
    [552, 75],
    [584, 100],
    [612, 60],
  ].map(([x, height], i) => [
    box(x, 560 - height, 30, height, i % 2 ? "#7468a4" : "#9480b4"),
    line(`M${x + 15} ${572 - height}V555`, "#ffe8b0", 5, "1 13"),
  ]),
  shape("M482 560L501 385L520 560Z", "#fff4e0"),
  box(0, 555, 800, 245, down("#58bcbc", "#14608c")),
  ripples(24, [0, 580, 800, 220], "#d0f4e8aa"),
  shape("M610 556Q650 350 730 290Q770 262 800 268V556Z", down("#58947c", "#386c70")),
  shape("M660 575Q720 500 800 470V600Q720 600 660 575Z", "#24584c"),
  within(`${SPAN}V465L310 512Z`, hangers(335, 14)),
  within(`${APPROACH}V550L220 522Z`, hangers(8, 8)),
  line(`${SPAN + APPROACH}M735 300Q765 400 810 440`, RED, 8),
  tower(720, 295, 0.42),
  shape("M0 540L800 452V466L0 580Z", RED),
  shape("M0 568L800 462V468L0 584Z", DARK),
  tower(265, 72, 1),
  line("M200 748h130M225 766h90M240 784h50", "#ec4c2c99", 7),
  yacht(500, 745, 1.1, "#ffc840", INK),
  streak(690, 600, 1.1, "#fff6e8"),
  shape("M590 800Q660 700 800 690V800Z", "#24584c"),
  strew(9, [650, 705, 140, 75], (x, y) => [
    line(`M${x} ${y}q6 40-4 100`, "#6ca860", 3),
    flower(x, y, 19, "#ffa028", "#c84c20"),
  ]),
  shape("M0 680Q110 690 190 800H0Z", INK),
  [
    [40, 740, 1.25],
    [105, 790, 1.2],
  ].map(([x, y, scale]) => pine(x, y, scale, "#34785c", "#18484c")),
];
