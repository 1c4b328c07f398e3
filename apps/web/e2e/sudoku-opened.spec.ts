// Puzzles and games that a player brings.
import { expect, test } from "./site.js";

const EASTER_MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
/** A HoDoKu line, in which a plus marks an entry. The 4 in r1c3 is right, and the 1 in r1c4 is wrong. */
const IN_PROGRESS = ":0000:x:53+4+17....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:::";

/** Makes the workers' clocks race, so that no machine rates a puzzle in the time that opening allows. */
async function hurryWorkers(context) {
  await context.route("**/sudoku-worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `{let time=0;performance.now=()=>time+=10000}${await response.text()}` });
  });
}

test("a very hard puzzle gets its verdict and level during play, and keeps the level", async ({
  site,
  page,
  context,
}) => {
  await hurryWorkers(context);
  await site.visit("sudoku", EASTER_MONSTER);
  await expect(site.title).toHaveText("Your puzzle · Diabolical");
  await expect(site.message).toContainText("One solution. Rated 11.6, diabolical");
  expect((await site.exported()).title).toBe("Your puzzle · Diabolical");
  await site.visit("sudoku", EASTER_MONSTER.replace("1", "."));
  await expect(page.getByLabel("Messages")).toContainText("This puzzle has several solutions.");
});

test("a rating that a reload cuts short is taken up again, and leaves a hint standing", async ({
  site,
  page,
  context,
}) => {
  await hurryWorkers(context);
  // The first worker is the one that opens the puzzle and gives hints. The second rates it.
  let [workers, isHeld, release] = [0, true];
  await context.route("**/sudoku-worker.js", async (route) => {
    if (isHeld && ++workers > 1) return;
    if (!isHeld && !release) await new Promise((resolve) => (release = resolve));
    await route.fallback();
  });
  await site.visit("sudoku", IN_PROGRESS);
  await expect.poll(() => workers).toBe(2);
  isHeld = false;
  await page.reload();
  await expect.poll(() => release).toBeDefined();
  await site.click("Hint");
  await expect(site.message).toHaveText("A digit in row 1 is wrong.");
  release();
  await expect(site.title).toHaveText("Your puzzle · Easy");
  await expect(site.message).toHaveText("A digit in row 1 is wrong.");
  await site.press("Escape");
  await expect(site.message).toContainText("One solution.");
});

test("under Strict, a hint erases a wrong digit that the game was opened with", async ({ site, page }) => {
  await site.visit("sudoku", IN_PROGRESS);
  await site.flip("Strict");
  await site.click("Hint", "Show me");
  await page.locator(".tools .primary").click();
  await expect(page.getByRole("gridcell").nth(3)).toHaveAccessibleName(/empty/);
  expect((await site.exported()).game.strict).toBe(true);
});
