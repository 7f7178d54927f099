import { arch, backdrop, box, disc, down, line, place, shape, strew, times, wedge } from "../lib/draw.js";
import { cloud, flower, glow, leaf, ripples, yacht } from "../lib/motifs.js";

const [WHITE, SHADE, BLUE, DEEP] = ["#fffaf0", "#c4d0ec", "#1c62d0", "#123c94"];

/** @type {(x: number, y: number, width: number, height: number, wall: string) => import("../lib/draw.js").Drawing} */
const house = (x, y, width, height, wall) => [
  box(x, y, width, height, wall, 5),
  box(x, y, width * 0.24, height, "#4058b040", 5),
  box(x - 4, y - 4, width + 8, 10, WHITE, 5),
];

/** @type {(x: number, y: number, scale: number, colour: string) => string} */
const dome = (x, y, scale, colour) =>
  place(x, y, scale, 0, [
    line("M0-98V-142M-13-128H13", WHITE, 7),
    wedge(0, 0, 100, 180, 360, colour),
    shape("M-100 0A100 100 0 0 1 0-100Q-58-70-56 0Z", "#10145048"),
    line("M32-78Q62-62 74-30", "#fff6", 7),
    box(-104, 0, 208, 90, WHITE),
    box(-104, 0, 48, 90, SHADE),
    box(-112, -4, 224, 13, WHITE, 6),
    [-92, -32, 16, 64].map((left) => arch(left, 26, 22, 46, DEEP)),
  ]);

export default [
  backdrop(down("#3aa4dc", "#b4e0e8", "#ffd8a0", "#ffd8a0", "#ffd8a0")),
  glow(700, 120, 190, "#fff0b8"),
  disc(700, 120, 68, "#ffd25a"),
  cloud(500, 135, 0.95, WHITE, "#dceaf4"),
  shape("M560 345L640 290L690 305L745 262L800 290V345Z", "#b4789c"),
  box(0, 340, 800, 460, down("#30b4cc", "#1464b0", "#103c88")),
  ripples(22, [500, 360, 300, 400], "#a8ecf088"),
  yacht(715, 545, 1, "#f05a40", WHITE),
  shape("M0 250Q200 260 400 480Q600 560 690 800H0Z", "#b8684c"),
  place(100, 125, 1, 0, [
    shape("M-46 150L-40 0H40L46 150Z", WHITE),
    shape("M-46 150L-40 0H-14V150Z", SHADE),
    shape("M-48 2L0-48L48 2Z", "#b8784c"),
    times(8, (i) => place(8, -8, 1, i * 45 + 12, line("M0 0H88", "#6c4030", 3), shape("M36 0H88L76 26Z", "#ffe8bc"))),
    disc(8, -8, 7, "#6c4030"),
  ]),
  house(-10, 275, 125, 160, "#f6b454"),
  [arch(45, 310, 36, 62, "#a83c30")],
  house(110, 320, 110, 140, WHITE),
  box(155, 345, 30, 36, "#28a0a0"),
  house(195, 365, 290, 260, WHITE),
  dome(340, 275, 1.22, BLUE),
  arch(305, 450, 76, 140, DEEP),
  arch(313, 458, 60, 132, BLUE),
  line("M343 462V590", DEEP, 3),
  shape("M440 610V400H465V365a45 45 0 0 1 90 0V400H580V610Z", "#ffe6c0"),
  shape("M440 610V400H456V610Z", "#e4b494"),
  line("M510 322V288M499 300H521", WHITE, 6),
  [
    [489, 350],
    [466, 440],
    [522, 440],
  ].map(([x, y]) => [
    arch(x, y, 42, 68, "#1c84b8"),
    arch(x + 10, y + 22, 22, 26, "#e89c28"),
    box(x + 6, y + 44, 30, 6, "#e89c28", 3),
  ]),
  house(-10, 445, 190, 200, "#f49888"),
  [
    arch(55, 480, 40, 66, WHITE),
    arch(61, 486, 28, 54, DEEP),
    arch(118, 480, 40, 66, WHITE),
    arch(124, 486, 28, 54, DEEP),
  ],
  box(0, 590, 600, 210, down("#dce2f4", "#b4c4e8")),
  box(0, 588, 606, 16, WHITE, 6),
  times(7, (i) => [
    box(285 - i * 14, 604 + i * 28, 110 + i * 6, 28, "#f4dcb4"),
    box(285 - i * 14, 622 + i * 28, 110 + i * 6, 10, "#c89c88"),
  ]),
  house(420, 735, 230, 80, WHITE),
  dome(530, 690, 0.92, "#ec7040"),
  strew(40, [0, 615, 175, 185], (x, y, chance) => leaf(x, y, 46, chance * 360, "#3c9060", "#206c54")),
  strew(60, [-10, 605, 180, 195], (x, y, chance) =>
    flower(x, y, 13 + chance * 8, chance > 0.5 ? "#f45c9c" : "#d42878", "#ffd8e4"),
  ),
  shape("M650 800V750H800V800Z", "#f6b454"),
  [-150, -120, -90, -60, -30].map((turn) => leaf(725, 700, 85, turn, "#7cc878", "#389460")),
  shape("M688 695H762L750 756H700Z", "#d85c38"),
];
