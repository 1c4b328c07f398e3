import { expect, test } from "./site.js";

test.use({ viewport: { width: 375, height: 667 } });
test.beforeEach(async ({ site }) => {
  await site.visit("sudoku", "123456789ABCDEF".padEnd(256, "."));
  await site.press("ArrowDown", "ArrowDown", "ArrowDown");
});

test("Shift with a letter writes a note", async ({ site, page }) => {
  await site.press("Shift+A", "Shift+G");
  await expect(page.getByRole("gridcell", { selected: true })).toHaveAccessibleName(/empty, notes A G/);
});

test("16x16 notes can be read on a phone, clear of the selection's frame", async ({ site, page }) => {
  await site.press("Shift+Digit5", "Shift+Digit6", "Shift+Digit7", "Shift+Digit8");
  const { size, gap, frame } = await page.getByRole("gridcell", { selected: true }).evaluate((cell) => {
    const note = cell.querySelector("i");
    return {
      size: Number.parseFloat(getComputedStyle(note).fontSize),
      gap: note.getBoundingClientRect().left - cell.getBoundingClientRect().left,
      frame: -Number.parseFloat(getComputedStyle(cell).outlineOffset),
    };
  });
  expect(size).toBeGreaterThanOrEqual(9);
  expect(gap).toBeGreaterThanOrEqual(frame);
  await expect(page.locator(".pad [data-noted=true]")).toHaveCount(4);
});
