import { across, arch, backdrop, box, disc, down, line, place, shape, strew, times, within } from "../lib/draw.js";
import { cloud, flower, glow, gull, pine, ripples, stars, yacht } from "../lib/motifs.js";

const TOWER = "M252 560L284 215H366L398 560Z";
const INK = "#1b2a4e";

export default [
  backdrop("#24407c"),
  ["#24407c", "#3d5c9c", "#8a76ac", "#e48c94", "#f9ac7c", "#ffd48c"].map((colour, i) =>
    shape(`M0 ${i * 88 - 20}Q220 ${i * 88 - 60} 430 ${i * 88 - 15}T800 ${i * 88 - 30}V800H0Z`, colour),
  ),
  stars(14, [0, 0, 420, 110]),
  shape("M118 40a50 50 0 1 0 34 82a46 46 0 0 1-34-82Z", "#fff3d0"),
  shape("M325 165L800 10V225Z", across("#fff6c8", "#ffd884", "#f9bc7c")),
  glow(660, 470, 230, "#fff0b0"),
  disc(660, 468, 92, "#fff4cc"),
  cloud(715, 350, 1.2, "#7c5494", "#b85c84"),
  [
    [700, 115, 1.3],
    [755, 70, 0.7],
  ].map(([x, y, scale]) => gull(x, y, scale, INK)),
  [
    [490, 290, 1.1],
    [545, 335, 0.7],
  ].map(([x, y, scale]) => gull(x, y, scale, "#fff8ea")),
  box(0, 490, 800, 310, down("#3a9cb0", "#14507c")),
  times(7, (i) => line(`M${590 + i * 6 + (i % 2) * 22} ${500 + i * 16}h${125 - i * 14}`, "#ffe2a0", 7)),
  ripples(16, [420, 560, 380, 240], "#8fd8d8"),
  place(505, 512, 1, 0, [
    box(-6, -62, 16, 30, "#e8483c"),
    box(-34, -38, 62, 22, "#fff8ea", 3),
    line("M-23-27H20", INK, 5, "0 13"),
    shape("M-56-18H60L46 6H-48Z", INK),
  ]),
  yacht(705, 750, 1.15, "#e8483c", INK),
  shape("M0 540H440L490 590L480 640L545 720L560 800H0Z", "#b85c48"),
  shape("M440 545L490 590L480 640L545 720L560 800H440L455 700L410 640Z", "#f09660"),
  shape("M0 560H330L350 650L310 700L340 800H0Z", "#6a3c54"),
  shape("M200 580L250 660L225 730L260 800H0V580Z", "#3c3054"),
  shape("M0 500Q200 490 330 515Q420 520 462 566Q330 600 210 585Q100 620 0 600Z", "#5c9c5c"),
  shape(TOWER, "#fff8ea"),
  within(TOWER, [
    shape("M240 300L410 262V322L240 360ZM240 430L410 392V452L240 490Z", "#e8483c"),
    shape("M240 560V215H308L296 560Z", "#2a286038"),
  ]),
  [arch(322, 232, 16, 30, INK), arch(322, 362, 18, 32, INK), arch(314, 502, 34, 58, INK)],
  glow(325, 165, 120, "#fff3b0"),
  box(292, 132, 66, 70, "#ffe278"),
  disc(325, 165, 17, "#fff"),
  line("M292 134V200M358 134V200M268 182H382M268 182V206M382 182V206M312 184V204M338 184V204M325 92V68", INK, 5),
  shape("M262 202H388L368 224H282Z", INK),
  shape("M278 136Q290 96 325 88Q360 96 372 136Z", "#e8483c"),
  [
    [52, 520, 2.5],
    [135, 500, 1.7],
  ].map(([x, y, scale]) => pine(x, y, scale, "#1c4c54", "#2c7464")),
  box(55, 478, 150, 76, "#fff0dc"),
  box(55, 478, 46, 76, "#c8b8c8"),
  box(160, 410, 18, 40, INK),
  shape("M44 482L78 428H186L216 482Z", "#c83838"),
  [box(118, 498, 24, 28, "#f9b03c"), box(162, 498, 24, 28, "#f9b03c")],
  shape("M370 800Q470 790 490 720Q510 665 565 680Q600 695 588 725Q560 705 548 735Q545 790 660 800Z", "#effaf4"),
  shape("M420 800Q495 785 510 730Q522 695 555 700Q525 720 530 755Q540 792 590 800Z", "#58bcc0"),
  shape("M0 690Q120 680 230 800H0Z", "#1f6058"),
  [
    [285, 660, 1],
    [335, 720, 0.7],
  ].map(([x, y, scale]) => gull(x, y, scale, "#fff8ea")),
  strew(11, [15, 665, 150, 105], (x, y, chance) => [
    line(`M${x} ${y}q6 40-4 140`, "#5c9c5c", 3),
    flower(x, y, 15, chance > 0.4 ? "#ff9cb4" : "#fff8ea", "#f9b03c"),
  ]),
];
