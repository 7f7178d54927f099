import { backdrop, disc, shape, wedge } from "../lib/draw.js";

const [CREAM, INK, RED, ORANGE, YELLOW] = ["#fbf0d8", "#20204a", "#dc3434", "#f47c28", "#f9c630"];
const [GREEN, MINT, BLUE, SKY, PLUM, PINK] = ["#1c8c64", "#94d4b4", "#2050b4", "#68b0e0", "#803c8c", "#f498ac"];

/**
 * Rings from the outside in, each cut into as many equal arcs as it has colours.
 * @type {(x: number, y: number, radius: number, turn: number, rings: string[][]) => import("../lib/draw.js").Drawing}
 */
const target = (x, y, radius, turn, rings) =>
  rings.map((colours, ring) => {
    const [size, arc] = [radius * (1 - ring / rings.length), 360 / colours.length];
    return [
      disc(x, y, size, colours[0]),
      colours.slice(1).map((colour, i) => wedge(x, y, size, turn + arc * (i + 1), turn + arc * (i + 2), colour)),
    ];
  });

export default [
  backdrop(CREAM),
  shape("M0 0H420L0 500Z", SKY),
  shape("M800 800H330L800 300Z", INK),
  shape("M0 420L400 800H0Z", PINK),
  target(730, 90, 290, 20, [
    [GREEN, YELLOW, MINT],
    [CREAM, ORANGE, GREEN],
    [PLUM, RED, INK],
    [PINK, CREAM, YELLOW],
    [BLUE],
  ]),
  target(90, 730, 260, -60, [[PLUM, INK, BLUE], [MINT, CREAM, SKY], [GREEN, BLUE, RED], [YELLOW]]),
  target(375, 385, 300, -25, [
    [RED, BLUE, ORANGE, INK],
    [PINK, SKY, YELLOW, BLUE],
    [CREAM, GREEN, RED, MINT],
    [ORANGE, INK, CREAM, PLUM],
    [BLUE, YELLOW],
    [CREAM, RED],
  ]),
  target(670, 670, 165, 45, [
    [YELLOW, SKY],
    [RED, CREAM],
    [CREAM, GREEN],
    [INK, ORANGE],
  ]),
  target(95, 95, 115, 45, [
    [INK, CREAM],
    [PINK, RED],
    [CREAM, INK],
  ]),
  target(425, 745, 72, 90, [[ORANGE, GREEN], [CREAM]]),
];
