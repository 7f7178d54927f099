import { backdrop, circle, disc, line, outward, place, polar, shape } from "../lib/draw.js";

const LEAD = "#1a1830";

/** A piece of glass in its lead. @type {(path: string, colour: string) => import("../lib/draw.js").Drawing} */
const pane = (path, colour) => [
  shape(path, colour),
  shape(path, outward("#ffffff48", "#ffffff10", "#00002018")),
  line(path, LEAD, 7),
];

/** @type {(x: number, y: number, length: number, turn: number, colour: string) => string} */
const petal = (x, y, length, turn, colour) =>
  place(
    x,
    y,
    1,
    turn,
    pane(`M0 0Q${length / 2} ${-length / 2.6} ${length} 0Q${length / 2} ${length / 2.6} 0 0Z`, colour),
  );

/** The sky's rays, from the sun outwards. */
const RAYS = [
  ["#ffd84a", "#ffe9a0", "#ffc23a", "#ffe9a0", "#ffd84a", "#fff2c0", "#ffc23a", "#ffe070"],
  ["#ff9a3c", "#ffb868", "#ffd8a0", "#ffe8c0", "#ffd0a0", "#ffb890", "#ff9a6a", "#ffb050"],
  ["#f06a5a", "#ff9a88", "#ffc4b0", "#ffd8d0", "#f8b8d0", "#f090b8", "#e0609c", "#f07a80"],
  ["#c04a90", "#d878b0", "#e8a8d8", "#d8c0f0", "#b090e8", "#8a64d0", "#6a48b8", "#9a4cb0"],
];
const RADII = [95, 230, 390, 560, 900];

/** @type {(band: number, ray: number) => string} */
function skyPane(band, ray) {
  const [inner, outer, from, to] = [RADII[band], RADII[band + 1], 62 + ray * 19, 81 + ray * 19];
  const at = (/** @type {number} */ radius, /** @type {number} */ angle) => polar(690, 110, radius, angle);
  return `M${at(inner, from)}L${at(outer, from)}A${outer} ${outer} 0 0 1 ${at(outer, to)}L${at(inner, to)}A${inner} ${inner} 0 0 0 ${at(inner, from)}Z`;
}

export default [
  backdrop("#ffc23a"),
  RAYS.map((colours, band) => colours.map((colour, ray) => pane(skyPane(band, ray), colour))),
  pane(circle(690, 110, 95), "#f4482c"),
  pane(circle(690, 110, 52), "#ff8a2c"),
  pane("M-9 580Q130 530 270 590T540 580T809 570V809H-9Z", "#8ce0e0"),
  pane("M-9 660Q130 610 290 670T560 660T809 650V809H-9Z", "#34b0d8"),
  pane("M-9 745Q150 695 310 750T580 740T809 735V809H-9Z", "#1c68c4"),
  line("M418 615L440 690M620 548L600 636M470 776L480 809M330 684L300 746", LEAD, 7),
  line("M92 800V215", LEAD, 9),
  pane("M20 809Q10 560 30 400Q75 600 62 809Z", "#2c9c50"),
  pane("M70 809Q80 600 170 440Q130 640 118 809Z", "#84cc44"),
  pane("M68 270a24 24 0 0 1 48 0V380a24 24 0 0 1-48 0Z", "#9c4c28"),
  [petal(-5, 10, 190, 18, "#38b060"), petal(-5, 10, 180, 62, "#9cd850")],
  pane("M150 590Q400 540 809 470V512Q420 585 160 628Z", "#8c5430"),
  pane("M285 520L205 720L262 738L360 560Z", "#1848b0"),
  pane("M330 300Q440 280 505 295Q560 420 470 510Q410 565 310 560Z", "#ff8420"),
  pane("M420 400Q480 420 526 385Q518 465 470 510Q410 565 330 560Z", "#ffb030"),
  line("M410 548L416 580M448 532L456 572", "#d83020", 11),
  pane("M340 270Q230 370 232 600Q400 520 425 390Q425 310 340 270Z", "#1468d8"),
  pane("M250 450Q236 520 232 600Q330 552 380 485Q320 500 318 440Q285 480 250 450Z", "#143c9c"),
  pane("M340 270Q280 325 258 420Q300 425 320 380Q360 420 422 375Q415 305 340 270Z", "#20c0e0"),
  line("M318 440L262 580M320 380L345 320", LEAD, 6),
  pane("M325 285Q300 150 410 130Q495 122 525 205L505 295Q420 340 325 285Z", "#1490dc"),
  pane("M322 215Q335 140 410 130Q480 124 512 182Q410 160 322 215Z", "#28d0d0"),
  pane("M345 240Q420 195 520 208L512 238Q430 240 385 272Z", "#ff8420"),
  pane("M345 240L385 272L362 303L325 285Z", "#fff"),
  pane("M440 282Q470 250 516 248L505 295Q475 312 440 315Z", "#fff8e8"),
  pane("M518 200Q610 228 700 290Q600 268 510 252Z", "#3c3c64"),
  disc(462, 212, 19, LEAD),
  disc(468, 206, 6, "#fff"),
  pane("M570 750Q590 700 690 705Q800 705 795 752Q740 800 640 785L680 750Z", "#40b050"),
  [-172, -8, -138, -42, -108, -72].map((turn, i) =>
    petal(690, 735, 105 + i * 4, turn, ["#f0589c", "#ff98c0", "#ffe0ec"][i >> 1]),
  ),
  pane("M660 735a30 30 0 0 1 60 0Z", "#ffd84a"),
  pane("M440 715L405 680V752Z", "#ffd84a"),
  pane("M435 716Q500 655 560 705Q510 765 435 716Z", "#ff6a30"),
  disc(535, 704, 6, LEAD),
  line("M0 0H800V800H0Z", LEAD, 12),
];
