// In every language, all text fits the narrowest phone.

import { CATALOGUES } from "./support/catalogues.js";
import { textFaults } from "./support/fit.js";
import { expect, test } from "./support/index.js";
import { PHONE } from "./support/look.js";
import { tour } from "./support/tour.js";

test.use({ ...PHONE, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

for (const code of Object.keys(CATALOGUES)) {
  test(`no text in ${code} is clipped or overlaps, on any page or sheet`, async ({ page }) => {
    test.slow();
    const faults = [];
    await tour(page, code, async (stop) => {
      faults.push(...(await textFaults(page)).map((fault) => `${stop}: ${fault}`));
    });
    expect(faults).toEqual([]);
  });
}

test("each kind of fault is found", async ({ page }) => {
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <button style="width: 30px">Protruding</button>
    <p style="width: 30px; overflow: hidden">Hidden</p>
    <p style="width: 30px; overflow-wrap: anywhere">Broken</p>
    <p style="height: 0; margin: 0">Under</p><p style="margin: 0">Over</p>
    <select style="width: 30px"><option>Chosen</option></select>`);
  expect(await textFaults(page)).toEqual([
    "“Protruding” leaves its control",
    "“Hidden” is clipped",
    "“Broken” is broken across lines",
    "“Under” lies over “Over”",
    "“Chosen” is clipped in its list",
  ]);
});
