import { backdrop, box, disc, down, line, oval, place, shape, strew, times, within } from "../lib/draw.js";
import { flower, gull, pine, ripples, streak } from "../lib/motifs.js";

const MOUNTAIN = "M-60 560Q190 430 290 205L318 212L345 202L385 208Q490 430 760 560Z";
const INK = "#26244c";

/** @type {(y: number, half: number) => import("../lib/draw.js").Drawing} */
const storey = (y, half) => [
  box(680 - half * 0.58, y, half * 1.16, 76, "#e03c30"),
  box(680, y, half * 0.58, 76, "#b02830"),
  [-0.42, -0.1, 0.22].map((at) => box(680 + half * at, y + 22, half * 0.2, 26, "#ffe6b8")),
  place(680, y, half / 100, 0, shape("M-112-12Q-60-8-34-34H34Q60-8 112-12Q100 10 70 10H-70Q-100 10-112-12Z", INK)),
];

export default [
  backdrop(down("#f6b4a0", "#ffeccc", "#ffeccc")),
  shape(
    "M800 0H520a22 22 0 0 0 0 44H620a20 20 0 0 1 0 40H615a24 24 0 0 0 0 48H690a18 18 0 0 1 0 36H670a16 16 0 0 0 0 32H800Z",
    "#34509c",
  ),
  disc(470, 175, 112, "#ea4a38"),
  streak(525, 240, 0.9, "#fff8ec"),
  streak(70, 330, 1.1, "#f4a484"),
  [
    [700, 62, 1.2],
    [748, 125, 0.85],
  ].map(([x, y, scale]) => gull(x, y, scale, "#fff8ec")),
  shape(MOUNTAIN, down("#34509c", "#4a78b8", "#a8c8dc")),
  within(MOUNTAIN, [
    shape(
      "M150 200H520V350L455 345L462 392L412 340L398 400L358 335L330 405L305 338L262 392L266 335L190 368Z",
      "#fffaf2",
    ),
    shape("M318 212L300 290L318 360L262 470L270 560H-60V200Z", "#30308030"),
  ]),
  streak(480, 470, 1, "#fff8ec"),
  shape("M0 520Q70 470 170 525Q280 510 380 550Q520 500 800 520V600H0Z", "#2c7c7c"),
  [
    [35, 520, 46],
    [150, 535, 38],
    [92, 505, 52],
  ].map(([x, y, r]) => disc(x, y, r, down("#f8b040", "#e0582c"))),
  [
    [245, 572, 0.8],
    [335, 572, 0.7],
    [290, 572, 1.05],
  ].map(([x, y, scale]) => pine(x, y, scale, "#1c5458", "#143c48")),
  box(0, 565, 800, 235, down("#9cdcd4", "#2c80a8")),
  shape("M170 572H520Q420 640 385 740H290Q250 640 170 572Z", "#fff4"),
  ripples(14, [0, 590, 540, 200], "#fffa"),
  place(305, 720, 1, 0, [
    oval(0, 12, 85, 6, "#26244c30"),
    shape("M-85-16Q0 4 85-22L62 10H-62Z", INK),
    shape("M-14-6L-8-48H12L20-6Z", "#e8a030"),
    shape("M-26-46L2-68L30-46Z", "#fff0c8"),
    line("M20-62L62 34", INK, 4),
  ]),
  place(105, 735, 1, 0, [
    line("M-42 0L-36-112M42 0L36-112M-58-84H58M0-84V-112", "#e03c30", 14),
    shape("M-80-134Q0-118 80-134L72-112Q0-102-72-112Z", INK),
    line("M-42 16v8M42 16v8M-43 40v3M43 40v3", "#e03c3070", 14),
  ]),
  shape("M400 800Q440 690 560 670Q680 620 800 640V800Z", "#1c5458"),
  line("M680 330V225", "#d89c30", 7),
  times(4, (i) => line(`M${672 - i * 2} ${250 + i * 14}h${16 + i * 4}`, "#d89c30", 5)),
  [3, 2, 1, 0].map((i) => storey(350 + i * 84, 82 + i * 11)),
  box(590, 676, 180, 20, "#d8c8b0"),
  [
    [470, 770, 55],
    [535, 745, 58],
    [590, 795, 50],
  ].map(([x, y, r]) => disc(x, y, r, down("#ffd0d8", "#ec7c9c"))),
  strew(12, [440, 720, 170, 75], (x, y) => flower(x, y, 11, "#fffaf6", "#e8487c")),
  [
    [700, 790, 62],
    [780, 765, 66],
  ].map(([x, y, r]) => disc(x, y, r, down("#4c9c70", "#246860"))),
  line("M-10 150Q80 130 130 80T330 45M90 115Q150 150 200 140M20 145Q50 200 110 235M130 80L120 20", "#4c2c3c", 10),
  [
    [35, 110],
    [75, 160],
    [125, 78],
    [110, 20],
    [165, 140],
    [205, 128],
    [205, 55],
    [270, 32],
    [325, 55],
    [280, 85],
    [108, 235],
    [50, 205],
    [45, 45],
  ].map(([x, y], i) => flower(x, y, 23 + (i % 3) * 3, i % 2 ? "#fffaf6" : "#f06c94", i % 2 ? "#e8487c" : "#ffe6b8")),
];
