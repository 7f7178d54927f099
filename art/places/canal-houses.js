import {
  arch,
  backdrop,
  box,
  circle,
  disc,
  down,
  faint,
  line,
  oval,
  place,
  reflected,
  shape,
  times,
  within,
} from "../lib/draw.js";
import { balloon, cloud, leaf, ripples, streak } from "../lib/motifs.js";

const [CREAM, INK, LIT] = ["#fff2d8", "#22284c", "#ffd060"];
const QUAY = 560;

/** Each rises from eaves 140 wide. */
const GABLES = {
  step: "M0 0V-24H18V-48H36V-72H54V-98H86V-72H104V-48H122V-24H140V0",
  bell: "M0 0Q36-10 36-58a34 38 0 0 1 68 0Q104-10 140 0",
  neck: "M0 0Q4-34 38-36V-86L70-110L102-86V-36Q136-34 140 0",
  point: "M0 0L58-92V-108H82V-92L140 0",
};

/** @type {(x: number, eaves: number, gable: keyof typeof GABLES, wall: string, trim: string, columns: number) => string} */
function house(x, eaves, gable, wall, trim, columns) {
  const height = (QUAY - eaves) / 1.14;
  const pitch = 124 / columns;
  const pane = (/** @type {number} */ row, /** @type {number} */ column) => {
    const [left, top, width] = [15 + column * pitch, 14 + row * 66, pitch - 14];
    return [
      box(left, top, width, 48, trim, 2),
      box(left + 4, top + 4, width - 8, 40, (row * 2 + column + x) % 3 < 1 ? LIT : INK),
      box(left, top + 20, width, 3, trim),
    ];
  };
  return place(x, eaves, 1.14, 0, [
    shape(`${GABLES[gable]}V${height}H0Z`, wall),
    line(GABLES[gable], CREAM, 6),
    disc(70, -40, 16, trim),
    disc(70, -40, 11, INK),
    times(Math.floor((height - 72) / 66), (row) => times(columns, (column) => pane(row, column))),
    [arch(16, height - 62, 36, 62, trim), arch(20, height - 58, 28, 58, INK)],
    [box(66, height - 56, 60, 40, trim), box(70, height - 52, 52, 32, LIT)],
  ]);
}

const street = [
  house(0, 300, "bell", "#1c8c8c", CREAM, 2),
  house(160, 200, "step", "#d44434", CREAM, 3),
  house(320, 275, "neck", "#f4b038", CREAM, 2),
  house(480, 185, "bell", "#2c4488", CREAM, 3),
  house(640, 320, "point", "#f09498", "#fff", 2),
];

export default [
  backdrop(down("#6cb8d4", "#fce4bc", "#fcc898")),
  disc(95, 105, 66, "#fff2c0"),
  streak(85, 145, 0.7, "#f8a890"),
  cloud(400, 105, 0.8, "#fff", "#e4eef4"),
  balloon(718, 80, 1.05, "#d44434", CREAM),
  street,
  box(0, QUAY, 800, 240, down("#58b8d0", "#1c74a8")),
  within("M0 590H800V800H0Z", faint(0.5, reflected(QUAY + 10, street))),
  ripples(26, [0, 620, 800, 180], "#c8f0ec88"),
  box(0, QUAY, 800, 36, "#6c4048"),
  box(0, QUAY, 800, 9, "#e4ccb0"),
  place(300, 745, 1, 0, [
    oval(20, 26, 175, 10, "#10204050"),
    box(-85, -72, 170, 58, CREAM, 6),
    box(-95, -82, 190, 14, "#d44434", 6),
    times(4, (i) => disc(-57 + i * 38, -44, 12, "#2c6c98")),
    box(40, -108, 14, 28, INK),
    shape("M-115-20H120L185-36Q175 24 120 26H-90Q-115 10-115-20Z", INK),
    line("M-110-10H122L178-24", "#f4b038", 6),
  ]),
  shape("M560 800Q620 640 800 615V800Z", "#b85840"),
  shape("M670 800Q700 720 800 705V800Z", "#143458"),
  line("M670 800Q700 720 800 705M560 800Q620 640 800 615", CREAM, 11),
  place(722, 606, 1, -19, [
    line(circle(-42, 0, 28) + circle(42, 0, 28), INK, 6),
    line("M-42 0L-16-44H28L0 0ZM0 0L-20-56M-30-56H-10M42 0L24-62H10", "#d82c3c", 7),
  ]),
  times(7, (i) => {
    const [x, y] = [18 + i * 26, 665 + ((i * 47) % 80)];
    return [
      line(`M${x} ${y}V800`, "#4ca860", 5),
      leaf(x, 815, 80, -110 + (i % 2) * 40, "#6cc070", "#348c58"),
      place(
        x,
        y,
        1.25,
        i * 5 - 14,
        shape("M-15-26L-7-16L0-29L7-16L15-26Q20 6 0 6Q-20 6-15-26Z", ["#f04c48", LIT, "#ffa8c0"][i % 3]),
      ),
    ];
  }),
];
