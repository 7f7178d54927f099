import { across, arch, backdrop, box, down, line, oval, place, shape, within } from "../lib/draw.js";
import { figure, shadow, standing } from "../lib/fluent.js";
import { glow, peak, ripples, sparkle, stars, waves } from "../lib/motifs.js";

const IGLOO = "M-105 0a105 105 0 0 1 210 0Z";

export default [
  backdrop(down("#1c1e6e", "#2b62c4", "#8fe0f0", "#8fe0f0")),
  shape("M0 130C120 20 240 120 400 20V-20H0Z", down("#3df0b000", "#3df0b066")),
  shape(
    "M0 110C160 200 240-40 440 20S680 120 800 60V250C660 310 560 170 430 160S180 350 0 270Z",
    across("#35f0a088", "#4ee8e0aa", "#ff6ad5cc"),
  ),
  shape(
    "M0 215C170 295 270 100 432 110S660 255 800 195V250C660 310 560 170 430 160S180 350 0 270Z",
    across("#8dffb4", "#9ffff0", "#ff9be2"),
  ),
  stars(40, [0, 0, 800, 260]),
  glow(100, 95, 130, "#ffe9a0"),
  figure("crescent-moon", 105, 95, 145),
  figure("glowing-star", 305, 75, 100, -12),
  line("M485 78L585 22", "#fffa", 5),
  sparkle(485, 78, 42, "#fff"),
  figure("snowflake", 712, 95, 130, 12),
  peak(110, 270, 1, "#8fa6ee", "#647ad6"),
  peak(250, 330, 0.7, "#a5bcf5", "#7b90e0"),
  box(0, 430, 800, 370, down("#2fb4e6", "#1451b0")),
  figure("spouting-whale", 700, 345, 220),
  waves(425, 50, 10, down("#2fb4e6", "#1451b0")),
  ripples(20, [0, 470, 800, 330], "#fff5"),
  shape("M0 520H420L600 610L615 690L560 765L330 790L200 800H0Z", down("#a6dcf8", "#6ab6ea")),
  shape("M0 480Q200 450 420 520L600 600L612 660L555 730L330 752L190 790H0Z", down("#fff", "#dcefff")),
  shadow(105, 570, 125),
  place(100, 568, 0.95, 0, [
    shape(IGLOO, across("#e4f3ff", "#9cc6f0")),
    within(
      IGLOO,
      line("M-105-35H105M-105-70H105M-60 0V-35M-30-35V-70M-78-35V-70M35-35V-70M0-70V-105M76 0V-35", "#6fa4dc", 3),
    ),
    arch(-14, -66, 76, 68, "#fff"),
    arch(-2, -54, 52, 56, down("#ff9a3c", "#ffe07a")),
  ]),
  shape("M615 570H800V606L650 602Z", "#8fd0f4"),
  shape("M615 570L660 540H800V584L650 586Z", "#fff"),
  standing("seal", 712, 574, 150),
  standing("penguin", 400, 690, 560),
  line("M478 450q36 50 22 120", "#e02c4c", 46),
  line("M485 530l38 0M484 560l36 4", "#ffd84a", 9),
  shape("M252 402Q400 462 548 402L562 444Q400 512 238 444Z", down("#ff5468", "#dc2a4c")),
  line("M296 422l-8 34M362 435l-3 36M438 435l3 36M504 422l8 34", "#ffd84a", 9),
  standing("penguin", 490, 738, 135),
  standing("sled", 110, 770, 165),
  figure("wrapped-gift", 115, 655, 92, -6),
  oval(712, 756, 78, 24, "#8fd0f4"),
  oval(712, 746, 78, 24, "#fff"),
  standing("crab", 712, 756, 125),
];
