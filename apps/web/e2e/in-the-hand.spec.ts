import { format, generate, SAMPLES, solve } from "@puzzlestack/sudoku";
import { expect, test } from "./site.js";

const cell = (page, index) => page.getByRole("gridcell").nth(index);
const key = (page, digit) => page.getByRole("button", { name: new RegExp(`^${digit}, `) });

test("digit first: a held digit goes into each tapped square", { tag: "@phone" }, async ({ site, page }) => {
  const { solution } = solve(SAMPLES[0]);
  const [first, second] = [...solution].flatMap((digit, index) => (digit === "5" ? index : []));
  const given = solution.indexOf("7");
  const blanks = [first, second, solution.lastIndexOf("1")];
  await site.visit("sudoku", [...solution].map((digit, index) => (blanks.includes(index) ? "." : digit)).join(""));
  await site.flip("Digit first");
  await key(page, 5).tap();
  await expect(key(page, 5)).toHaveAttribute("aria-pressed", "true");
  for (const index of [first, second, first]) await cell(page, index).tap();
  await expect(cell(page, second)).toHaveText("5");
  await expect(cell(page, first)).toHaveText("");
  await cell(page, given).tap();
  await expect(key(page, 7)).toHaveAttribute("aria-pressed", "true");

  await site.click("Pause game");
  await expect(page.getByRole("gridcell")).toHaveCount(0);
  await site.press("Control+z", "h");
  await site.click("Resume");
  await expect(cell(page, first)).toHaveText("");
  await expect(site.message).toHaveText("");
});

test("givens are typed as a line of text", async ({ site, page }) => {
  await site.visit("sudoku", SAMPLES[0]);
  await site.click("Choose a game", "Enter your own");
  await expect(site.title).toHaveText("Entering a puzzle");
  await page.keyboard.type("53.07 ..91");
  await site.press("Backspace", "6");
  await key(page, 2).click();
  await expect(cell(page, 10)).toHaveText("2");
  const texts = await page.getByRole("gridcell").allTextContents();
  expect(
    texts
      .slice(0, 12)
      .map((text) => text || ".")
      .join(""),
  ).toBe("53..7...962.");
});

test("keys, a killer's notes and a hinted expert board are large enough", { tag: "@phone" }, async ({ site, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await site.visit("sudoku", format(generate({ rules: ["killer"], level: "easy", seed: 1 })));
  await site.flip("Fill notes automatically");
  const { width, height } = await key(page, 1).boundingBox();
  expect(Math.min(width, height)).toBeGreaterThan(60);
  await expect(page.locator(".square i").first()).toBeVisible();
  const sizes = await page
    .locator(".square i")
    .evaluateAll((notes) => notes.map((note) => Number.parseFloat(getComputedStyle(note).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThan(9);

  await page.setViewportSize({ width: 320, height: 568 });
  await site.flip("Expert board");
  await site.click("Hint", "Which technique?", "Show the step");
  expect((await page.locator(".sudoku-board").boundingBox()).width).toBeGreaterThan(230);
  await expect(site.button("More")).toBeInViewport({ ratio: 1 });
});
