import { SAMPLES } from "@puzzlestack/sudoku";
import { expect, test } from "./site.js";

const givens = (page) => page.getByRole("gridcell", { name: /given/ });

test.beforeEach(async ({ site }) => {
  await site.visit("sudoku", SAMPLES[0]);
  await site.click("Choose a game", "Enter your own");
  await site.press("ArrowDown", "1", "ArrowRight", "2");
});

test("entries and Clear can be undone and redone", { tag: "@widths" }, async ({ site, page }) => {
  const icon = (name) => site.button(name).locator("path").getAttribute("d");
  expect(await icon("Clear")).not.toBe(await icon("Undo"));
  await site.click("Clear");
  await expect(givens(page)).toHaveCount(0);
  await site.click("Undo");
  await expect(givens(page)).toHaveText(["1", "2"]);
  await site.press("Control+z");
  await expect(givens(page)).toHaveText(["1"]);
  await site.click("Redo");
  await expect(givens(page)).toHaveText(["1", "2"]);
});

test("a reload stays in the editor until it is left", async ({ site, page }) => {
  await expect(site.message).toContainText("several solutions");
  await page.reload();
  await expect(givens(page)).toHaveText(["1", "2"]);
  await site.click("Leave");
  await page.reload();
  await expect(site.title).toContainText("Your puzzle");
});

test("the size can be chosen, and the board before comes back even after a reload", async ({ site, page }) => {
  await site.field("Board size").selectOption("6");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await page.reload();
  await expect(site.title).toHaveText("Entering a puzzle");
  await site.click("Undo");
  await expect(givens(page)).toHaveText(["1", "2"]);
});

test("the board outlasts Back from a sheet, a new game and a link", async ({ site, page }) => {
  await page.goto("#/");
  await page.goto("#/sudoku");
  await site.title.click();
  await page.goBack();
  await page.reload();
  await page.goForward();
  await expect(givens(page)).toHaveText(["1", "2"]);
  await page.goto("about:blank");
  await site.visit("sudoku", SAMPLES[1]);
  // The resumed game has the same title, and the link closes any sheet when it opens.
  await expect(site.notices).toContainText("Opened");
  await site.choose({ Size: "4" });
  await site.click("Choose a game", "Enter your own");
  await expect(givens(page)).toHaveText(["1", "2"]);
});
