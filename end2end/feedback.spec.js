import { expectMoves, goTo, openShipped, winFirstLevel } from "./support/games.js";
import { expect, test } from "./support/index.js";
import { drawn, expectInSight, presetSettings } from "./support/look.js";
import { cell, clickCells, openLevel, press } from "./support/paint.js";
import {
  button,
  cellPoint,
  cellsToPress,
  openSheet,
  openSlide,
  pressMoves,
  readBoard,
  result,
  tile,
  winBoard,
} from "./support/slide.js";

/** Up finishes the first row, and up again wins. */
const TWO_TO_GO = "1 2 0/4 5 3/7 8 6";

/** Returns a function that tells which tones were started, and which vibrations asked for, since its last call. */
async function listen(page) {
  await page.addInitScript(() => {
    window.felt = { tones: [], vibrations: [] };
    const steps = new WeakMap();
    for (const name of ["setValueAtTime", "exponentialRampToValueAtTime"]) {
      const schedule = AudioParam.prototype[name];
      AudioParam.prototype[name] = function (value, time) {
        steps.set(this, [...(steps.get(this) ?? []), value]);
        return schedule.call(this, value, time);
      };
    }
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.felt.tones.push(steps.get(this.frequency).join(" to "));
      start.call(this, time);
    };
    Navigator.prototype.vibrate = (length) => window.felt.vibrations.push(length) > 0;
  });
  return async () => {
    await drawn(page);
    return page.evaluate(() => ({ tones: window.felt.tones.splice(0), vibrations: window.felt.vibrations.splice(0) }));
  };
}

test("a slide, a blocked move, a flood, a peel, ice and a win each sound different, and vibrate", async ({ page }) => {
  const felt = await listen(page);
  const sounds = {};
  const note = async (name) => {
    const { tones, vibrations } = await felt();
    expect(tones.length, `tones of ${name}`).toBeGreaterThan(0);
    expect(Math.max(...vibrations), `vibration of ${name}`).toBeGreaterThan(0);
    expect(Object.values(sounds), `sound of ${name}`).not.toContain(tones.join());
    sounds[name] = tones.join();
  };
  await openSlide(page, "1 2 3/4 5 6/0 7 8");
  expect(await felt()).toEqual({ tones: [], vibrations: [] });
  await tile(page, 7).click();
  await note("a slide");
  await tile(page, 1).click();
  await note("a blocked move");
  await tile(page, 8).click();
  await note("a win");

  for (const [name, pieces] of Object.entries({
    "a flood": "0 1 I G  0 2 I G",
    "a peel": "0 1 I GB",
    ice: "0 1 ICE  0 2 ICE",
  })) {
    await openLevel(page, `2 4 B name "${name}"  0 0 M B 3  1 3 I R  ${pieces}`);
    await expect(page.getByRole("heading", { name })).toBeVisible();
    await cell(page, 0, 0).click();
    await press(page, "ArrowUp");
    expect((await felt()).tones.join()).toBe(sounds["a blocked move"]);
    await press(page, "ArrowRight");
    await expectMoves(page, 1);
    await note(name);
  }
});

test("Mute silences both games and is remembered, and vibration has a switch of its own", async ({ page }) => {
  const felt = await listen(page);
  await openSlide(page, TWO_TO_GO);
  await expectInSight(button(page, "Mute"));
  await button(page, "Mute").click();
  await tile(page, 2).click();
  expect(await felt()).toEqual({ tones: [], vibrations: [expect.any(Number)] });

  await page.reload();
  await goTo(page, "Paint");
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await clickCells(page, [0, 0], [0, 1]);
  expect(await felt()).toEqual({ tones: [], vibrations: [expect.any(Number)] });

  await button(page, "Mute").click();
  await (await openSheet(page, "Settings")).getByLabel("Vibration").uncheck();
  await press(page, "Escape");
  await button(page, "Undo").click();
  expect(await felt()).toEqual({ tones: [expect.any(String)], vibrations: [] });
});

/** Stops every animation at its start, so that whatever waited for one would wait for ever. */
async function freezeAnimations(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.enable");
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

async function isAnimated(page, selector) {
  await drawn(page);
  return page.locator(selector).evaluateAll((nodes) => {
    const motions = nodes.flatMap((node) => node.getAnimations());
    return motions.some((motion) => motion instanceof CSSAnimation && motion.effect.getComputedTiming().duration > 1);
  });
}

for (const [title, moves, reducedMotion, speed] of [
  ["are seen, and delay no move", true, "no-preference", "fast"],
  ["are absent with reduced motion", false, "reduce", "fast"],
  ["are absent with the speed Off", false, "no-preference", "off"],
]) {
  test(`the shuffle, a finished row's shine and the confetti ${title}`, async ({ page }) => {
    const pressCell = async ({ row, col }) => {
      const { x, y } = await cellPoint(page, row, col);
      await page.mouse.click(x, y);
    };
    await page.emulateMedia({ reducedMotion });
    await presetSettings(page, { speed });
    await openSlide(page, TWO_TO_GO);
    await freezeAnimations(page);
    expect(await isAnimated(page, ".puzzlepiece")).toBe(false);
    await pressMoves(page, "U");
    for (const number of [1, 2, 3, 4]) {
      expect(await isAnimated(page, `.puzzlepiece[value="${number}"]`), `tile ${number}`).toBe(moves && number <= 3);
    }
    await pressCell({ row: 2, col: 2 });
    await expect(result(page)).toBeAttached();
    expect(await isAnimated(page, ".confetti i"), "confetti").toBe(moves);
    const isSeen = (pieces) => pieces.some((piece) => piece.checkVisibility({ opacityProperty: true }));
    expect(await page.locator(".confetti i").evaluateAll(isSeen)).toBe(moves);

    // The second shows that it starts anew.
    for (const round of [1, 2]) {
      await button(page, "Shuffle").click();
      await expectMoves(page, 0);
      expect(await isAnimated(page, '.puzzlepiece[value="8"]'), `shuffle ${round}`).toBe(moves);
    }
    await expect(page.locator(".confetti")).toHaveCount(0);
    const position = await readBoard(page);
    await pressCell(cellsToPress(position, position.split("/")[0].includes("0") ? "U" : "D")[0]);
    await expectMoves(page, 1);

    await openShipped(page, 1);
    await winFirstLevel(page);
    await expect(result(page)).toBeAttached();
    expect(await isAnimated(page, ".confetti i"), "Paint's confetti").toBe(moves);
    await button(page, "Next level").click();
    await expectMoves(page, 0);
  });
}

test("a win has one headline, which is larger for a record", async ({ page }) => {
  const headlineSize = async (text) => {
    const headline = result(page).getByRole("heading");
    await expect(headline).toHaveText([text]);
    return headline.evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize));
  };
  await openSlide(page);
  await button(page, "Try an easy 3×3").click();
  await winBoard(page);
  const record = [await headlineSize("New best!")];
  await page.setViewportSize({ width: 320, height: 568 });
  record.push(await headlineSize("New best!"));

  await openSlide(page, TWO_TO_GO);
  await winBoard(page);
  expect(await headlineSize("You won!")).toBeLessThan(record[1]);
  await page.setViewportSize({ width: 1280, height: 800 });
  expect(await headlineSize("You won!")).toBeLessThan(record[0]);
});
