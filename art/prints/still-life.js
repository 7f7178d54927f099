import { arch, backdrop, box, disc, down, line, place, polar, shape, times, wedge, within } from "../lib/draw.js";
import { flower, frond, leaf } from "../lib/motifs.js";

const [PAPER, INK, RUST, MUSTARD, TEAL, OLIVE, PINK] = [
  "#f8eed8",
  "#22303c",
  "#d8542c",
  "#eeb030",
  "#1a7c80",
  "#7c9440",
  "#f0ac98",
];
const VASE = "M345 320H455Q430 385 480 430Q570 520 470 690H330Q230 520 320 430Q370 385 345 320Z";
const BOTTLE = "M88 330H124V430Q180 470 176 560L164 680H48L36 560Q32 470 88 430Z";

export default [
  backdrop(PAPER),
  shape("M0 0H250L215 470H0Z", PINK),
  shape("M540 0H800V620H584Z", TEAL),
  arch(14, 212, 186, 258, "#a8ccc0"),
  shape("M0 470H300V640H0Z", MUSTARD),
  disc(480, 205, 165, MUSTARD),
  box(0, 620, 800, 180, "#7c3c2c"),
  shape("M230 620H560L610 800H180Z", "#a8ccc0"),
  within(
    "M400 620H560L610 800H400Z",
    times(5, (i) => box(380, 640 + i * 34, 240, 15, PAPER)),
  ),
  times(16, (i) => [
    line(`M100 110L${polar(100, 110, i % 2 ? 58 : 80, i * 22.5)}`, INK, 3),
    disc(...polar(100, 110, i % 2 ? 58 : 80, i * 22.5), 8, i % 2 ? PAPER : RUST),
  ]),
  disc(100, 110, 27, INK),
  line("M100 110V92M100 110L114 118", PAPER, 4),
  line("M700 0V90", PAPER, 4),
  shape("M700 130L615 360H790Z", down("#ffe890", "#ffe89020")),
  disc(700, 160, 24, "#fff"),
  shape("M625 160Q635 105 685 95V75H715V95Q765 105 775 160Z", RUST),
  frond(390, 340, 300, -118, OLIVE, "#4c6c38"),
  line("M400 330Q400 200 480 110M410 330Q450 280 545 275", INK, 5),
  place(
    480,
    110,
    1,
    35,
    wedge(0, -35, 62, 0, 180, RUST),
    [-36, 0, 36].map((x) => [line(`M${x / 2} -35L${x} -62`, INK, 3), disc(x, -64, 7, INK)]),
  ),
  flower(545, 275, 52, PAPER, INK),
  shape(VASE, INK),
  within(VASE, [
    shape("M400 300H600V700H400Z", RUST),
    disc(400, 535, 80, PAPER),
    wedge(400, 535, 80, 90, 270, MUSTARD),
    disc(400, 535, 32, TEAL),
    line("M300 400H500M300 420H500M300 650H500", PAPER, 6),
  ]),
  line("M106 335Q100 290 62 272M106 335Q120 290 152 276", INK, 4),
  [
    [62, 272],
    [152, 276],
    [106, 256],
  ].map(([x, y]) => disc(x, y, 17, RUST)),
  line("M106 335V272", INK, 4),
  shape(BOTTLE, TEAL),
  within(
    BOTTLE,
    times(3, (i) => place(62 + i * 44, 545, 1, 0, shape("M0-55L17 0L0 55L-17 0Z", PAPER))),
  ),
  line("M745 430Q810 470 748 560", PAPER, 15),
  shape("M625 385H745Q725 450 755 520Q770 600 735 655H645Q605 590 630 510Q660 440 625 385Z", PAPER),
  times(3, (row) => times(3, (column) => disc(658 + column * 34, 510 + row * 42, 10, row % 2 ? RUST : INK))),
  line("M655 420H728", MUSTARD, 14),
  [disc(655, 700, 36, RUST), disc(745, 700, 34, OLIVE), disc(700, 682, 36, MUSTARD)],
  shape("M605 705H795Q780 780 700 780Q620 780 605 705Z", PINK),
  place(
    290,
    745,
    1,
    -14,
    shape("M-62 0Q-40-38 0-38Q40-38 62 0Q40 38 0 38Q-40 38-62 0Z", "#f8cc38"),
    leaf(55, -6, 56, -40, OLIVE, "#4c6c38"),
  ),
  line("M130 722q38 0 4 36", PAPER, 8),
  shape("M45 708H137Q137 772 91 772Q45 772 45 708Z", PAPER),
  line("M35 778H147M56 726H126", RUST, 8),
];
