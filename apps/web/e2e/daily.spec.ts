import { readFileSync } from "node:fs";
import { expect, test } from "./site.js";

// What version 0.1.0 deals. Players compare their dailies, whichever version each has.
const DAILIES = JSON.parse(readFileSync(new URL("fixtures/dailies.json", import.meta.url), "utf8"));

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
