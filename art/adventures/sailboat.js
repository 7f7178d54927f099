import { backdrop, box, circle, down, line, oval, place, shape, within } from "../lib/draw.js";
import { figure, standing } from "../lib/fluent.js";
import { cloud, glow, gull, ripples, waves } from "../lib/motifs.js";

export default [
  backdrop(down("#45b4f8", "#d8f6ff", "#fff4c8", "#fff4c8")),
  glow(705, 95, 200, "#fff3a8"),
  figure("sun", 705, 95, 165),
  figure("helicopter", 105, 100, -165, 6),
  cloud(280, 120, 0.8, "#fff", "#dcefff"),
  [
    [530, 70, 1.2],
    [545, 150, 0.9],
  ].map(([x, y, scale]) => gull(x, y, scale, "#2c4a8c")),
  box(0, 410, 800, 390, down("#4fe0e0", "#1f9ae0", "#1560c0")),
  shape("M0 440V380Q90 350 150 395Q190 405 205 440Z", down("#9a8ab8", "#5f5488")),
  place(95, 385, 1, 0, [
    shape("M-32 0L-20-125H20L32 0Z", "#fff"),
    shape("M-29-28L-26-58H26L29-28ZM-23-88L-20-118H20L23-88ZM-24-150L0-174L24-150Z", "#f0384a"),
    box(-16, -150, 32, 26, "#ffd83a"),
    line("M-26-122H26", "#40344e", 6),
  ]),
  oval(735, 440, 150, 42, down("#ffeaa8", "#f2c470")),
  standing("palm-tree", 720, 432, 235),
  ripples(16, [0, 460, 800, 120], "#fff8"),
  oval(75, 560, 95, 34, down("#9a8ab8", "#5f5488")),
  standing("seal", 85, 548, -140),
  shape("M345 165Q190 290 178 478L250 440Q270 300 345 165Z", "#f0384a"),
  shape("M355 130L455 112L420 92L452 62L355 72Z", "#f0384a"),
  line("M352 66V140", "#f4e6ee", 9),
  figure("sailboat", 400, 400, 620),
  within("M362 158L514 437H362Z", line("M350 300H520M350 385H520", "#f0384a", 36)),
  figure("ring-buoy", 480, 530, 100),
  figure("parrot", 570, 440, -125),
  waves(575, 100, 20, down("#25aee8", "#1560c0")),
  figure("duck", 715, 545, 135),
  waves(625, 115, 70, down("#1c8cdc", "#123f9c")),
  shape("M0 740Q160 720 300 770T800 790V800H0Z", "#f3cf86"),
  standing("coral", 95, 790, 175),
  line("M255 560Q250 620 296 672", "#ffe2a6", 6),
  figure("anchor", 305, 725, 130, -16),
  figure("turtle", 505, 690, 160, 8),
  figure("crab", 705, 730, 135, -8),
  [
    [180, 690, 9],
    [192, 668, 6],
    [412, 712, 7],
  ].map(([x, y, r]) => line(circle(x, y, r), "#fffa", 3)),
];
