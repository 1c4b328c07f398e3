import { expect, test } from "./site.js";

const WIKIPEDIA = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const CAGED = "................; cage 7: r1c1 r1c2; thermo: r2c1 r3c1 r4c1";

const stack = (page) => page.getByLabel("The stack, latest guess first").getByRole("listitem");
const bits = (page) => page.getByRole("table", { name: "Candidate bits" }).getByRole("row");
const commentary = (page) => page.locator(".commentary");
const lane = (page) => page.getByRole("region", { name: "Backtracking" });

test("backtracking steps both ways, with its stack and its bits", { tag: "@widths" }, async ({ site, page }) => {
  await site.visit("sudoku", WIKIPEDIA);
  await site.click("More", "Settings", "Watch backtracking");
  await expect(site.button("Play")).toBeFocused();
  await expect(bits(page)).toHaveText([
    "r1c3987654321",
    "In its row001010100",
    "In its column010000000",
    "In its box110110100",
    "Left free000001011",
  ]);
  await site.click("Step forward", "Step forward");
  await expect(stack(page)).toHaveText(["r1c4=2 then 6", "r1c3=1 then 2 4"]);
  await site.press(...Array(3).fill("ArrowRight"));
  await expect(commentary(page)).toHaveText("Guesses 9 in r1c8. Next is r1c9, which has no candidate.");
  await site.press("ArrowRight");
  await expect(commentary(page)).toContainText("Backs up, and takes 9 out of r1c8, which has tried all");
  await expect(lane(page)).toContainText("Guesses 5 · Back-ups 1");
  await site.press("ArrowLeft");
  await expect(lane(page)).toContainText("Guesses 5 · Back-ups 0");
  await site.click("Rewind");
  await expect(stack(page)).toHaveCount(0);
});

test("watching to the end counts as help, and leaves the game as it was", async ({ site, page }) => {
  await site.visit("sudoku", WIKIPEDIA);
  await page.getByRole("gridcell").nth(2).click();
  await site.press("2");
  const before = await site.exported();
  await site.click("More", "Settings", "Watch backtracking");
  await expect(lane(page)).toBeVisible();
  await site.press("4", "Control+z");
  await site.field("Speed").selectOption("30000");
  await site.click("Play");
  await expect(lane(page)).toContainText("Guesses 4,208 · Back-ups 4,157");
  await site.field("Next square").selectOption("fewest");
  await site.click("Play");
  await expect(lane(page)).toContainText("Guesses 51 · Back-ups 0");
  await expect(commentary(page)).toContainText("this is a solution");
  await site.click("Done");
  expect(before.assisted).toBe(false);
  expect(await site.exported()).toMatchObject({ assisted: true, game: before.game });
});

test("a puzzle's rules have a mask of their own, and another puzzle ends the watching", async ({ site, page }) => {
  await site.visit("sudoku", CAGED);
  await site.click("More", "Settings", "Watch backtracking");
  await expect(bits(page).filter({ hasText: /Ruled|Left/ })).toHaveText(["Ruled out0011", "Left free1100"]);
  await site.visit("sudoku", WIKIPEDIA);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});
