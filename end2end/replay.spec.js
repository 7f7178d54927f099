import { expect, expectAccessible, test } from "./support/index.js";
import { button, counter, expectBoard, openSlide, pressMoves, result, SOLVED_3X3, select } from "./support/slide.js";

const RELAY = "./#/stats/replay?log=0R.2000D.9000L2.500U.1000U.4000L&p=4+1+2/5+0+3/7+8+6&mode=relay&then=1+2/0+3";

const card = (page, name) => page.getByRole("region", { name, exact: true });
const scrubber = (page) => page.getByRole("slider", { name: "Place in the game" });

test("a win is replayed, judged and shared with another browser", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openSlide(page, "1 2 3/4 5 6/7 0 8");
  await pressMoves(page, "RDULL");
  await result(page).getByRole("link", { name: "Replay" }).click();
  await expect(page.getByRole("heading", { name: "Replay: 3×3, Given position" })).toBeVisible();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");

  await button(page, "Judge every move").click();
  const better = card(page, "Better moves");
  await expect(better).toContainText("The shortest solution is 1 move. 2 of 5 moves led away from the goal.");
  await expect(better.getByRole("cell")).toHaveText(["7 right", "8 left"]);
  await expectAccessible(page);
  await button(page, "Play").click();
  await expectBoard(page, SOLVED_3X3);
  await button(page, "Moves 1–2").click();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await scrubber(page).press("End");
  await expect(counter(page, "Moves")).toHaveText("5");
  const time = await counter(page, "Time").textContent();

  await button(page, "Share replay").click();
  await expect(page.getByText("Replay copied.")).toBeVisible();
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByText(`Solved in ${time} with 5 moves (4 slides).`)).toBeVisible();
  await friend.getByRole("link", { name: "Stats" }).click();
  await expect(friend.getByText("No results yet.")).toBeVisible();
  await friend.close();
});

test("a relay plays in real time, at any speed, and is reviewed row by row", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.goto(RELAY);
  await expect(card(page, "Row by row").locator("tbody tr")).toHaveText([
    "Board 1, row 10:11.5005",
    "Board 1, rows 2–30:01.0001",
    "Board 2, rows 1–20:04.0001",
  ]);
  await button(page, "Judge every move").click();
  await expect(card(page, "Better moves")).toContainText("Board 2: The shortest solution is 1 move.");
  await expect(card(page, "Better moves")).toContainText("Board 1: The shortest solution is 6 moves.");
  await page.clock.pauseAt(3_600_000);

  await button(page, "Play").click();
  await page.clock.runFor(1900);
  await expect(counter(page, "Moves")).toHaveText("1");
  await page.clock.runFor(200);
  await expect(counter(page, "Moves")).toHaveText("2");
  await select(page, "Speed").selectOption("4×");
  await page.clock.runFor(3000);
  await expect(counter(page, "Board")).toHaveText("2 of 2");
  await expectBoard(page, "1 2/0 3");
  await page.clock.runFor(1000);
  await expect(counter(page, "Time")).toHaveText("0:16.500");
  await expect(button(page, "Play")).toBeVisible();

  await card(page, "Longest pauses").getByRole("button").first().click();
  await expectBoard(page, "0 1 2/4 5 3/7 8 6");
  await scrubber(page).press("ArrowRight");
  await expect(scrubber(page)).toHaveAttribute("aria-valuetext", "Move 4, 0:11.000");

  // Leaving in mid-play must stop the clock.
  await button(page, "Play").click();
  await page.getByRole("link", { name: "Try it yourself" }).click();
  await page.clock.runFor(1000);
  await expectBoard(page, "4 1 2/5 0 3/7 8 6");
});

test("a link that can't have been played is refused with its cause", async ({ page }) => {
  for (const [route, cause] of [
    [RELAY.replace("2000D", "2000R"), "Entry 2 of the moves is not possible"],
    [RELAY.slice(0, 50), "cut short"],
    [RELAY.replace("log=", `log=${"0R.0L.".repeat(20_000)}`), "limit of 100,000 characters"],
    [RELAY.replace("relay", "sprint"), "“mode” part"],
    [RELAY.replace(/log=[^&]*/, "log="), "no moves"],
    ["./#/stats/replay?id=000000000001", "no such result"],
  ]) {
    await page.goto(route);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});
