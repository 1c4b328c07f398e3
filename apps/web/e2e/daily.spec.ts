import { readFileSync } from "node:fs";
import { solve } from "@puzzlestack/fifteen";
import { expect, test } from "./site.js";

// What version 0.1.0 deals. Players compare their dailies, whichever version each has.
const DAILIES = JSON.parse(readFileSync(new URL("fixtures/dailies.json", import.meta.url), "utf8"));
const LEVELS = JSON.parse(readFileSync(new URL("fixtures/daily-levels.json", import.meta.url), "utf8"));

for (const [kind, puzzles] of Object.entries(DAILIES)) {
  test(`the daily ${kind} of a date never changes`, async ({ site, page }) => {
    for (const [date, puzzle] of Object.entries(puzzles)) {
      await page.clock.setFixedTime(`${date}T12:00`);
      await page.goto(`#/${kind}?daily`);
      await expect(site.title).toContainText(`Daily ${date}`);
      expect((await site.exported()).game.puzzle).toBe(puzzle);
    }
  });
}

test("an address names the daily's date, and says what it does not understand", async ({ site, page }) => {
  const [date, puzzle] = Object.entries(DAILIES.fifteen)[0];
  await page.clock.setFixedTime("2031-05-05T12:00");
  await page.goto(`#/fifteen?daily=${date}`);
  await expect(site.title).toContainText(`Daily ${date}`);
  expect((await site.exported()).game.puzzle).toBe(puzzle);
  await page.goto("#/fifteen?daily=2026-02-30");
  await expect(site.notices).toContainText('"2026-02-30", which is no date');
  await page.goto("#/fifteen?dialy");
  await expect(site.notices).toContainText('"dialy", which is not understood');
  await expect(site.title).toContainText(`Daily ${date}`);
  await page.goto("#/fifteen?new");
  await expect(site.notices).toContainText("New game");
  await expect(site.notices).not.toContainText("dialy");
});

test("yesterday's daily is reached by keyboard after midnight, and its win is marked, counted and shared", async ({
  site,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime("2026-12-31T23:59");
  await page.goto("#/daily");
  await site.click("Easy");
  const day = (name) => page.getByRole("grid", { name: "Fifteen, easy" }).getByRole("link", { name });
  await page.clock.setFixedTime("2027-01-01T00:01");
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await day(/^Today, .*1 January 2027: not played/).focus();
  await site.press("PageUp");
  await expect(day(/ 4 December/)).toBeFocused();
  await site.press("PageDown", "ArrowRight", "ArrowLeft");
  await expect(day(/^Yesterday/)).toBeFocused();
  await site.press("Enter");
  await expect(site.title).toHaveText("Daily 2026-12-31 · Easy");
  const { puzzle } = (await site.exported()).game;
  expect(puzzle).toBe(LEVELS.easy.fifteen["2026-12-31"]);
  const keys = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
  await site.press(...Array.from(solve(puzzle, { goal: "blank-last" }).solution, (move) => keys[move]));
  await site.click("Share result");
  await expect(site.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /, without help\nhttp.*#\/fifteen\?daily=2026-12-31&level=easy$/,
  );
  await page.getByRole("link", { name: "Calendar" }).click();
  await expect(day(/^Yesterday.*: won$/)).toBeVisible();
  await expect(page.getByText("1-day streak.")).toBeVisible();
});
