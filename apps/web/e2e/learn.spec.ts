import { expect, test } from "./site.js";

test("a lesson keeps its exercise, judges keys and taps, and stays done", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  await page.goto("#/learn");
  await page.getByText("Medium puzzles").click();
  await page.getByRole("link", { name: "Naked single" }).click();
  const words = page.getByRole("status");
  await expect(words).toContainText("one candidate left");
  await site.click("Try one");
  await expect(words).toContainText("Find the naked single");
  const single = page.getByRole("gridcell", { name: /candidates \d$/ }).first();
  await site.click("Remove");
  await single.click();
  await site.click((await single.innerText()).trim(), "Check");
  await expect(words).toContainText(/Not quite.*Wrong:.*Missed:/);

  await site.click("Another");
  await expect(words).toContainText("Find the naked single");
  await single.click();
  await site.press((await single.innerText()).trim());
  await site.click("Lesson", "Back to exercise");
  await page.getByRole("gridcell", { name: /\(place\)/ }).click();
  await site.press("Enter");
  await expect(words).toContainText("Right!");
  await page.reload();
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByRole("link", { name: "done Naked single" })).toBeFocused();

  await page.goto("#/learn?lesson=juggling");
  await expect(site.notices).toContainText('no lesson called "juggling"');
});

test("a win tells of a hint from before a reload, and its lesson leaves the game alone", async ({ site, page }) => {
  await site.visit("sudoku", "24.3\n3142\n1324\n4231");
  await site.click("Hint");
  await expect(site.message).toContainText("Look at");
  await page.reload();
  const square = page.getByRole("gridcell").nth(2);
  await square.click();
  await site.press("1");
  await expect(page.getByText("It needed last square. Help: 1 hint on last square.")).toBeVisible();
  await site.click("Practise");
  await expect(page.getByRole("dialog")).toContainText("1 hint, at row 1, column 3");
  await site.click("Practise last square", "Try one");
  await site.press("ArrowRight", "2", "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(square).toHaveText("1");
});
