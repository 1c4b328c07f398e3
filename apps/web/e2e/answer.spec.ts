import { expect, expectNoViolation, test } from "./site.js";

async function check(site, answer) {
  await site.field("The answer").fill(answer);
  await site.click("Check");
}

test("an answer is drawn up to its fault, and the game goes on as it was, with help", async ({ site, page }) => {
  await site.visit("fifteen", "1 2 3/4 5 6/0 7 8");
  await site.press("ArrowLeft");
  await site.click("More", "Check an answer");
  await check(site, "D R");
  await expect(site.message).toContainText("Wrong. Move 2");
  await expect(page.getByRole("img", { name: /^Board/ })).toHaveAccessibleName("Board: 1 2 3/0 5 6/4 7 8");
  await expectNoViolation(page);
  await site.click("Done");
  await expect(site.button("More")).toBeFocused();
  await expect(site.moves).toHaveText("1 move");
  await site.press("ArrowLeft");
  await expect(site.message).toContainText("with help");
});

test("a board that cannot be solved has its answers marked, apart from the game", async ({ site, page }) => {
  await site.visit("fifteen", "1 2 3/4 5 6/7 0 8");
  await page.goto(`#/fifteen?puzzle=${encodeURIComponent("1 2 3/4 5 6/8 7 0")}`);
  await site.click("Check an answer");
  await check(site, "unsolvable");
  await expect(site.message).toContainText("Right. The board cannot be solved.");
  await site.click("Done");
  await site.press("ArrowLeft");
  await expect(site.message).toContainText("1 move");
  await expect(site.message).not.toContainText("with help");
});

test("a link opens a sudoku or a maze for checking", async ({ site, page }) => {
  await page.goto("#/sudoku?puzzle=1......2..3.4...&edit=answer");
  await check(site, "1243 3412 2134 4322");
  await expect(site.message).toContainText("Wrong.");
  await expect(page.locator(".square.clash")).toHaveText(["2", "2"]);
  await page.goto(`#/maze?edit=answer&puzzle=${encodeURIComponent("#####\n#S.F#\n#####")}`);
  await expect(page.getByRole("application")).toBeVisible();
  await check(site, "RR");
  await expect(site.message).toContainText("Right. The finish is reached in 2 moves");
});
