// Every kind of picture file comes out upright and unstretched, or gets a message.

import { readFileSync } from "node:fs";
import { expect, test } from "./support/index.js";
import {
  expectChosen,
  expectQuarters,
  file,
  openGallery,
  oriented,
  quarters,
  transfer,
  UPRIGHT,
} from "./support/pictures.js";
import { openSlide, select } from "./support/slide.js";

/** The four quarters, written by ImageMagick in the formats that a canvas can't write. */
const fixture = (format) =>
  file(`${format}.${format}`, readFileSync(new URL(`fixtures/pictures/quarters.${format}`, import.meta.url)));

const svg = (attributes, extra = "") =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><path d="M0 0h60v20H0z"/>${UPRIGHT.split(" ")
    .map((fill, index) => `<path fill="${fill}" d="M${20 + (index % 2) * 10} ${(index >> 1) * 10}h10v10h-10z"/>`)
    .join("")}${extra}</svg>`;

/** Two pixels by two, the bottom row first. */
const BMP = Buffer.from(
  `424d460000000000000036000000280000000200000002000000010018${"00".repeat(25)}ff000000ffff00000000ff00ff000000`,
  "hex",
);

async function expectShown(page, picture, colours = UPRIGHT) {
  await transfer(page, "drop", [picture]);
  await expectChosen(page, picture.name.split(".")[0]);
  await expectQuarters(page, colours);
}

test("every format and shape is shown as it was drawn", async ({ page }) => {
  await openSlide(page);
  const intruders = `<script>document.title = "run"</script><image href="missing.png"/><foreignObject/>`;
  const pictures = [
    await quarters(page, "panorama.jpeg", { width: 12_000, height: 600 }),
    await quarters(page, "tall.png", { width: 1600, height: 3400 }),
    { ...(await quarters(page, "webp.webp")), name: "misnamed.gif" },
    fixture("gif"),
    fixture("avif"),
    file("tiny.bmp", BMP),
    file("bare.svg", svg("").replaceAll("<path", '<path transform="scale(20)"')),
    file("sized.svg", svg('width="60" height="20"')),
    file("sizeless.svg", `\ufeff<?xml version="1.0"?>\r\n${svg('viewBox="0 0 60 20"', intruders)}`),
  ];
  for (const picture of pictures) await expectShown(page, picture);
  await expect(page).not.toHaveTitle("run");

  const clear = await quarters(page, "clear.png", { colours: "red transparent blue yellow" });
  await expectShown(page, clear, "red white blue yellow");
});

test("all eight EXIF orientations come out upright", async ({ page }) => {
  await openSlide(page);
  // Which upright quarter a camera stores in each place, for orientations 1 to 8.
  const layouts = ["0123", "1032", "3210", "2301", "0213", "1302", "3120", "2031"];
  for (const [index, layout] of layouts.entries()) {
    const colours = [...layout].map((quarter) => UPRIGHT.split(" ")[quarter]).join(" ");
    const stored = await quarters(page, `turn ${index + 1}.jpeg`, { width: 900, height: 500, colours });
    await expectShown(page, oriented(stored, index + 1));
  }
  await expect(await openGallery(page)).toContainText("500 × 900 pixels");
});

test("each unreadable file gets its cause, and the rest of the drop loads", async ({ page }) => {
  await openSlide(page);
  const builtIn = await select(page, "Background").locator("option").count();
  const drawn = await Promise.all(["jpeg", "png", "webp"].map((format) => quarters(page, `${format}.${format}`)));
  const whole = [...drawn, fixture("gif"), fixture("avif"), file("bmp.bmp", BMP), file("svg.svg", svg(""))];
  const cut = whole.map(({ name, buffer }) => file(name, buffer.subarray(0, buffer.length * 0.9)));
  const vast = Buffer.from(drawn[1].buffer);
  vast.writeUInt32BE(200_001, 16);
  const spoiled = Buffer.from(drawn[1].buffer).fill(7, 60, 200);

  await transfer(page, "drop", [
    ...cut,
    file("empty.png", ""),
    await quarters(page, "good.png"),
    file("<b>notes.jpg", "Not a picture at all"),
    file("vast.png", vast),
    file("spoiled.png", spoiled),
    fixture("heic"),
    await quarters(page, "also good.jpeg"),
  ]);
  await expect(page.getByRole("alert")).toContainText([
    `${cut.map(({ name }) => name).join(", ")}: The file is truncated`,
    "empty.png: The file is empty.",
    "<b>notes.jpg: It is not an image",
    "vast.png: The picture is 200001 × 600 pixels, over the limit of 120 megapixels.",
    "spoiled.png: The file is damaged",
    "heic.heic: This browser can't read this HEIC picture.",
  ]);
  await expectChosen(page, "good");
  await expect(select(page, "Background").locator("option")).toHaveCount(builtIn + 2);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(50 * 2 ** 20 + 1)], "heavy.png"));
    document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
  });
  await expect(page.getByRole("alert").last()).toContainText("heavy.png: The file is larger than the limit of 50 MB.");
});

test("a JPEG or PNG that lacks only its closing mark is taken", async ({ page }) => {
  await openSlide(page);
  for (const [name, missing] of Object.entries({ "a.jpeg": 2, "b.jpeg": 1, "c.png": 12, "d.png": 7 })) {
    const { buffer } = await quarters(page, name);
    await expectShown(page, file(name, buffer.subarray(0, -missing)));
  }
  // Whole chunks, but not all of them.
  const { buffer } = await quarters(page, "e.png", { width: 1500, height: 1500 });
  expect(buffer.indexOf("IDAT")).toBeLessThan(buffer.lastIndexOf("IDAT"));
  await transfer(page, "drop", [file("e.png", buffer.subarray(0, buffer.lastIndexOf("IDAT") - 4))]);
  await expect(page.getByRole("alert")).toContainText("e.png: The file is truncated");
});
