import { across, backdrop, box, disc, down, line, oval, shape, strew, within } from "../lib/draw.js";
import { figure, shadow, standing } from "../lib/fluent.js";
import { cloud, flower, glow, leaf, tuft } from "../lib/motifs.js";

const TAIL = "M470 712C640 740 742 620 690 420C660 470 580 470 560 550C548 600 520 610 470 610Z";

export default [
  backdrop(down("#4db8f7", "#e2f7ff", "#fff")),
  glow(700, 95, 230, "#fff3a8"),
  figure("sun", 700, 95, 170),
  cloud(335, 130, 1.05, "#fff", "#dff0ff"),
  line("M395 150q50 30 80-20", "#fff", 4, "1 11"),
  figure("butterfly", 510, 92, 135, 22),
  shape("M0 330Q150 250 330 330T800 270V800H0Z", "#8ed3c2"),
  shape("M0 420Q250 340 450 390Q640 320 800 350V800H0Z", down("#bfe86a", "#63bf4e")),
  shape("M696 368Q700 420 800 446V410Q730 396 722 368Z", "#f8e2a6"),
  standing("house-with-garden", 705, 372, 150),
  standing("evergreen-tree", 605, 370, 90),
  shape("M0 530Q200 470 420 540T800 560V800H0Z", down("#7fd254", "#2f9e4c")),
  shadow(55, 508, 100),
  shape(
    "M8 510Q36 460 26 130H84Q78 250 84 330Q140 336 205 305L210 322Q150 366 84 372Q84 470 108 510Z",
    across("#6b3f2c", "#a66a42", "#8a5434"),
  ),
  [
    [20, 150, 76],
    [130, 120, 76],
    [190, 30, 62],
  ].map(([x, y, r]) => disc(x, y, r, down("#3fae4f", "#1f7f46"))),
  [
    [40, 40, 90],
    [125, 45, 62],
  ].map(([x, y, r]) => disc(x, y, r, down("#76d155", "#36a14c"))),
  [
    [62, 140],
    [150, 135],
    [130, 52],
  ].map(([x, y]) => figure("red-apple", x, y, 58)),
  leaf(200, 314, 44, -55, "#58c24e", "#36a14c"),
  figure("chipmunk", 140, 287, -118),
  strew(18, [0, 560, 800, 240], (x, y) => tuft(x, y, 0.8, "#2f9a48")),
  standing("rabbit", 140, 596, -150),
  shadow(440, 722, 260),
  shape(TAIL, across("#e2572e", "#ff9630")),
  within(TAIL, shape("M560 500L610 548L622 516L655 570L672 530L730 575V400H560Z", down("#fffaf0", "#ffdfb0"))),
  [305, 475].map((x) => [
    oval(x, 650, 62, 70, down("#fa8530", "#d9502f")),
    oval(x + (x - 390) / 4, 712, 42, 17, "#40303c"),
  ]),
  shape("M310 430C280 520 280 620 310 715H470C500 620 500 520 470 430Z", across("#ef6a35", "#ff9a2e", "#fb8a30")),
  shape(
    "M318 450Q314 530 345 570L352 552Q366 606 390 630Q414 606 428 552L435 570Q466 530 462 450Z",
    down("#eebba0", "#fff3d8", "#fff3d8"),
  ),
  shape("M378 715L390 640L402 715Z", "#c4452b"),
  [350, 430].map((x) => box(x - 27, 625, 54, 108, down("#fb8a3000", "#5a3a3c", "#3a2c38"), 25)),
  figure("fox", 390, 330, 370, -5),
  shape("M0 750Q200 725 400 772T800 745V800H0Z", "#23884a"),
  standing("hedgehog", 105, 775, -175),
  standing("mushroom", 245, 790, 115),
  standing("tulip", 560, 800, 125),
  standing("sunflower", 715, 800, 200),
  figure("honeybee", 752, 500, 80, 12),
  [
    [350, 775],
    [455, 768],
    [630, 775],
    [40, 560],
  ].map(([x, y]) => flower(x, y, 16, "#fff", "#ffc62e")),
];
