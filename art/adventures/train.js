import { backdrop, box, disc, down, line, shape, strew } from "../lib/draw.js";
import { figure, standing } from "../lib/fluent.js";
import { glow, peak, pine, rainbow, ripples, SPECTRUM } from "../lib/motifs.js";

export default [
  backdrop(down("#3fb0f5", "#d8f4ff", "#fff")),
  glow(90, 95, 190, "#fff3a8"),
  figure("sun-with-face", 95, 98, 165),
  rainbow(850, 440, 390, SPECTRUM),
  peak(90, 245, 1.1, "#9b9ce6", "#7776cc"),
  peak(700, 290, 0.8, "#8ea6e6", "#6e84cc"),
  shape("M0 430Q160 380 360 450T800 410V800H0Z", down("#b2e468", "#3aa852")),
  [
    [30, 500, 0.9],
    [85, 520, 1.15],
    [140, 490, 0.7],
  ].map(([x, y, scale]) => pine(x, y, scale, "#2fa862", "#187a52")),
  shape("M330 610H440Q460 700 620 800H200Q340 700 330 610Z", down("#7fe0f8", "#1f95e0")),
  ripples(7, [330, 720, 190, 80], "#fffa"),
  shape(
    "M0 596H800V740H745V720a75 75 0 0 0-150 0V740H530V730a130 92 0 0 0-260 0V740H205V720a75 75 0 0 0-150 0V740H0Z",
    down("#ee9a66", "#c96648"),
  ),
  strew(16, [0, 618, 800, 10], (x, y) => box(x, y, 26, 9, "#ffc89a88", 3)),
  line("M270 730a130 92 0 0 1 260 0M55 720a75 75 0 0 1 150 0M595 720a75 75 0 0 1 150 0", "#ffe2bc", 12),
  line("M0 596H800", "#6d4030", 14, "14 26"),
  box(0, 580, 800, 10, "#585478"),
  shape("M0 735Q170 700 290 745L240 800H0ZM800 730Q640 700 520 742L590 800H800Z", down("#6ccb52", "#2c964a")),
  [
    [280, 190, 32],
    [305, 128, 42],
    [365, 92, 52],
    [440, 78, 50],
    [500, 66, 36],
  ].map(([x, y, r]) => disc(x, y, r, down("#fff", "#fff", "#d5e2f8"))),
  figure("balloon", 545, 105, 130, 14),
  line("M560 520H640", "#40344e", 14),
  figure("giraffe", 725, 375, 290),
  box(612, 440, 220, 102, down("#ffd23e", "#f59e24"), 14),
  line("M660 456v70M710 456v70M760 456v70", "#dd8418", 6),
  [665, 765].map((x) => [disc(x, 548, 33, "#43305e"), disc(x, 548, 20, down("#f0e6f0", "#b8a6c0"))]),
  figure("locomotive", 372, 392, 480),
  figure("panda", 500, 322, 84),
  standing("ewe", 110, 785, -150),
  figure("duck", 345, 740, -100),
  figure("swan", 475, 725, 125),
  standing("cow", 700, 790, 165),
];
