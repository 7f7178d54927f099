import { backdrop, box, circle, disc, line, oval, place, polar, shape, times } from "../lib/draw.js";
import { leaf, sparkle } from "../lib/motifs.js";

const [GOLD, NIGHT, CREAM] = ["#f0c468", "#14203c", "#fcf0d4"];
const [X, Y] = [400, 590];

/** The fan's feathers run through these from left to right, so that no two are alike. */
const HUES = ["#7c48b0", "#c8449c", "#ec5464", "#f48438", "#f0b830", "#9cc444", "#2cac74", "#18a4b4", "#2c74d0"];
const TINTS = ["#c0a0e4", "#f4a4d0", "#ffb0a8", "#ffc890", "#ffe8a0", "#dcf0a0", "#a0e4bc", "#9ce4e8", "#a4c8f8"];

/** @type {(angle: number, length: number, width: number, colour: string, eye: string) => string} */
function feather(angle, length, width, colour, eye) {
  const centre = length - width;
  const outline = `M0 0L${centre} ${-width}Q${length - width / 5} ${-width} ${length + width / 4} 0Q${length - width / 5} ${width} ${centre} ${width}Z`;
  return place(X, Y, 1, angle, [
    shape(outline, colour),
    line(`${outline}M0 0H${centre}`, GOLD, 4),
    oval(centre, 0, width * 0.72, width * 0.6, eye),
    disc(centre - width / 10, 0, width * 0.38, NIGHT),
    disc(centre - width / 6, 0, width * 0.18, GOLD),
  ]);
}

export default [
  backdrop(NIGHT),
  times(24, (i) => line(`M${X} ${Y}L${polar(X, Y, 900, 183.75 + i * 7.5)}`, "#f0c46850", 2)),
  [150, 112, 74].map((radius, i) => disc(40, 40, radius, [GOLD, "#e8883c", CREAM][i])),
  shape("M725 35a62 62 0 1 0 45 100a56 56 0 0 1-45-100Z", CREAM),
  sparkle(750, 78, 20, GOLD),
  [0, 8, 1, 7, 2, 6, 3, 5, 4].map((i) =>
    feather(178 + i * 23, 400 + 150 * Math.sin((i * Math.PI) / 8) ** 1.5, 88, HUES[i], TINTS[i]),
  ),
  [0, 7, 1, 6, 2, 5, 3, 4].map((i) =>
    feather(189.5 + i * 23, 250 + 90 * Math.sin(((i + 0.5) * Math.PI) / 8), 52, TINTS[i], HUES[i + 1]),
  ),
  disc(400, 325, 98, CREAM),
  line(circle(400, 325, 98), GOLD, 6),
  box(0, 690, 800, 110, "#0c5460"),
  [0, 1, 2].map((i) => [
    box(200 - i * 50, 715 + i * 30, 400 + i * 100, 30, i % 2 ? GOLD : CREAM),
    box(400, 715 + i * 30, 200 + i * 50, 30, i % 2 ? NIGHT : "#e8883c"),
  ]),
  [-170, -10, -135, -45, -90].map((turn) => leaf(95, 785, 115, turn, "#ffb0c0", "#ec5484")),
  [125, 95, 65, 35].map((radius, i) => [
    disc(730, 800, radius, i % 2 ? CREAM : "#18a4b4"),
    line(circle(730, 800, radius), GOLD, 4),
  ]),
  line("M378 670V716H358M422 670V716H442", GOLD, 8),
  shape("M372 345C372 420 305 480 305 580Q310 680 400 690Q490 680 495 580C495 490 420 440 432 345Z", "#1c48b8"),
  shape("M402 345C400 440 400 500 400 690Q490 680 495 580C495 490 420 440 432 345Z", "#142c84"),
  line("M372 345C372 420 305 480 305 580Q310 680 400 690Q490 680 495 580C495 490 420 440 432 345", GOLD, 4),
  times(3, (row) =>
    times(row + 2, (i) => line(`M${368 - row * 16 + i * 32} ${530 + row * 36}a16 18 0 0 0 32 0`, GOLD, 4)),
  ),
  [-115, -90, -65].map((turn) => [
    line(`M402 320L${polar(402, 320, 72, turn)}`, NIGHT, 4),
    disc(...polar(402, 320, 72, turn), 10, "#1c48b8"),
  ]),
  shape("M372 322L325 345L374 352Z", NIGHT),
  disc(400, 335, 35, "#1c48b8"),
  leaf(374, 332, 44, -4, CREAM, CREAM),
  disc(393, 331, 6, NIGHT),
];
