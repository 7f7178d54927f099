import { backdrop, disc, down, line, oval, shape, strew, times } from "../lib/draw.js";
import { figure, standing } from "../lib/fluent.js";
import { balloon, glow, gull, peak, ripples, sparkle, tuft } from "../lib/motifs.js";

export default [
  backdrop(down("#6f62d8", "#ff9aa0", "#ffe49a", "#ffdf8a", "#ffdf8a")),
  glow(490, 170, 270, "#fff2a0"),
  disc(490, 170, 105, down("#fffbd8", "#ffd94e")),
  [
    [275, 75, 1.1],
    [335, 135, 0.8],
  ].map(([x, y, scale]) => gull(x, y, scale, "#3f2c70")),
  balloon(705, 85, 1.25, "#ff4f64", "#fff3d6"),
  peak(715, 245, 1.05, "#a878cc", "#8660b8"),
  shape("M0 440Q200 390 420 440T800 440V800H0Z", down("#c4cc4e", "#f2b04a", "#e08a3c")),
  shape("M0 640Q250 580 480 640T800 620V800H0Z", down("#f7c860", "#e8923e")),
  shape("M18 470Q40 330 0 150H24L50 260L110 140H132L62 320Q52 410 62 470Z", "#6d3c34"),
  [
    [50, 135, 130, 38],
    [130, 100, 85, 32],
    [40, 68, 110, 38],
  ].map(([x, y, rx, ry]) => oval(x, y, rx, ry, down("#7fcc4c", "#23844e"))),
  strew(24, [0, 480, 800, 320], (x, y) => tuft(x, y, 0.75, "#b8862e")),
  standing("giraffe", 85, 560, -270),
  standing("zebra", 722, 590, 160),
  oval(620, 775, 255, 92, "#c47a3c"),
  oval(625, 778, 238, 78, down("#66dcee", "#258fd8")),
  ripples(7, [440, 740, 340, 60], "#fff9"),
  standing("elephant", 410, 675, 510),
  shape("M458 276H545Q570 278 574 300V452H458Z", down("#f0385c", "#c82460")),
  line("M476 282V434H556V286", "#ffd23e", 7),
  sparkle(516, 365, 32, "#ffd23e"),
  times(5, (i) => disc(464 + i * 26, 460, 10, i % 2 ? "#22b8c8" : "#ffd23e")),
  figure("bird", 512, 235, 96),
  figure("flamingo", 715, 700, 190),
  figure("duck", 505, 742, -105),
  standing("turtle", 285, 790, 145),
  oval(80, 790, 130, 50, down("#a58aa0", "#6f5a80")),
  standing("leopard", 100, 765, -185),
];
