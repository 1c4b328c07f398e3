import { readFileSync } from "node:fs";
import { explain, generate, parse, SAMPLES, solve } from "@puzzlestack/sudoku";
import { expect, test } from "./site.js";

const PUZZLE = SAMPLES[0];
const SOLUTION = solve(PUZZLE).solution;
const SPARSE = "12345678".padEnd(81, ".");
const cell = (page, index) => page.getByRole("gridcell").nth(index);

async function write(site, index, key) {
  await cell(site.page, index).click();
  await site.press(key);
}

test("keys and the pad complete it", { tag: "@widths" }, async ({ site, page }) => {
  await site.visit("sudoku", `..${SOLUTION.slice(2, 80)}.`);
  await site.press("ArrowDown", SOLUTION[0], "ArrowRight", SOLUTION[1]);
  await cell(page, 80).click();
  await site.click(`${SOLUTION[80]}, 1 left`);
  await expect(site.message).toContainText(/Solved in \d+:\d\d/);
});

test("clashes, dead squares, peers and equal digits are marked", async ({ site, page }) => {
  await site.visit("sudoku", SPARSE);
  await write(site, 44, "9");
  await expect(cell(page, 8)).toHaveAccessibleName(/no legal move/);
  await write(site, 36, "1");
  await expect(page.getByRole("gridcell", { name: /clashes/ })).toHaveCount(2);
  await expect(page.locator(".square.peer")).toHaveCount(20);
  await expect(page.locator(".square.same")).toHaveCount(2);
});

test("legal moves, constrained squares and smart reasoning", async ({ site, page }) => {
  await site.visit("sudoku", readFileSync(new URL("../../../examples/sudoku/smart.txt", import.meta.url), "utf8"));
  await site.flip("Show legal moves");
  await expect(page.getByRole("gridcell", { name: /legal moves \d/ }).first()).toBeVisible();
  await site.flip("Show constrained squares");
  await expect(page.getByRole("gridcell", { name: /constrained/ })).toHaveCount(0);
  await site.flip("Smart legal moves");
  await expect(page.getByRole("gridcell", { name: /constrained/ }).first()).toBeVisible();
});

test("Strict refuses an illegal move and a change", async ({ site }) => {
  await site.visit("sudoku", SPARSE);
  await site.flip("Strict");
  await write(site, 36, "1");
  await expect(site.message).toContainText("not a legal move");
  await site.press("2", "3");
  await expect(site.message).toContainText("cannot change");
  await write(site, 44, "9");
  await site.click("Hint", "Show me", "Undo to there");
  expect((await site.exported()).game.cursor).toBe(1);
});

test("a copy is independent, and survives a reload", async ({ site, page }) => {
  await site.visit("sudoku", SPARSE);
  await site.click("More", "Copy board");
  await write(site, 40, "1");
  await page.reload();
  await site.click("Board 1");
  await expect(cell(page, 40)).toHaveAccessibleName(/empty/);
  await site.click("Board 2");
  await expect(cell(page, 40)).toHaveText("1");
});

test("notes are written, filled in and cleared", async ({ site, page }) => {
  await site.visit("sudoku", SPARSE);
  await write(site, 40, "Shift+Digit2");
  await site.click("Notes", "9, 9 left", "Notes");
  await expect(cell(page, 40)).toHaveAccessibleName(/notes 2 9$/);
  await site.flip("Fill notes automatically");
  await write(site, 9, "9");
  await expect(cell(page, 10)).toHaveAccessibleName(/notes 4 5 6 7 8$/);
});

test("Check and the hint find a legal but wrong entry", async ({ site, page }) => {
  const moves = (index) => parse(PUZZLE).legalMoves({ row: Math.floor(index / 9), column: index % 9 });
  const index = [...PUZZLE].findIndex((_, at) => moves(at).length > 1);
  await site.visit("sudoku", PUZZLE);
  await write(site, index, String(moves(index).find((digit) => `${digit}` !== SOLUTION[index])));
  await site.click("Check");
  await expect(cell(page, index)).toHaveAccessibleName(/wrong/);
  await site.click("Hint", "Show me", "Erase it");
  await expect(cell(page, index)).toHaveAccessibleName(/empty/);
});

test("a hint comes in three stages, and can be taken", { tag: "@widths" }, async ({ site }) => {
  const [{ where, technique, text }] = explain(PUZZLE).steps;
  await site.visit("sudoku", PUZZLE);
  await site.click("Hint");
  await expect(site.message).toHaveText(where);
  await site.click("Which technique?");
  await expect(site.message).toContainText(technique);
  await site.click("Show the step");
  await expect(site.message).toContainText(text);
  await site.click("Take the step");
  expect((await site.exported()).game.cursor).toBe(1);
  await site.press("h");
  await site.button("Which technique?").waitFor();
  await site.press("h", "h", "h");
  expect((await site.exported()).game.cursor).toBe(2);
});

test("the walk-through draws a chain, and leaves the game alone", async ({ site, page }) => {
  const puzzle = generate({ technique: "skyscraper", seed: 1 });
  const before = explain(puzzle).steps.findIndex(({ links }) => links.length > 0);
  await site.visit("sudoku", String(puzzle));
  await site.click("More", "Study", "Walk through");
  await site.button("Step forward").focus();
  await site.press(...Array(before).fill("Enter"));
  await expect(page.locator(".links path")).toHaveCount(3);
  await site.click("Done");
  await expect(page.getByRole("gridcell", { name: /empty/ })).toHaveCount(
    puzzle.values.filter((digit) => !digit).length,
  );
});

test("an own puzzle is judged as it is entered", async ({ site, page }) => {
  await site.visit("sudoku");
  await site.choose({ Size: "4" });
  await site.click("Choose a game", "Enter your own");
  for (const [index, digit] of generate({ size: 4, seed: 1 }).values.entries())
    if (digit) await write(site, index, String(digit));
  await page.reload();
  await expect(site.message).toContainText("One solution. Rated");
  await site.click("Play it");
  await expect(site.title).toContainText("Your puzzle");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
});

test("a 16x16 takes letters", async ({ site, page }) => {
  await site.visit("sudoku");
  await site.choose({ Size: "16", Level: "medium" });
  await page.getByRole("gridcell", { name: /empty/ }).first().click();
  await site.press("g");
  await expect(page.getByRole("gridcell", { selected: true })).toHaveText("G");
});

test("automatic notes outlast a first move that is a hint, and help on a copy counts for all", async ({
  site,
  page,
}) => {
  await site.visit("sudoku");
  await site.flip("Fill notes automatically");
  await site.visit("sudoku", PUZZLE);
  await site.click("More", "Copy board", "Hint", "Which technique?", "Show the step", "Take the step");
  await expect(page.getByRole("gridcell", { name: /empty$/ })).toHaveCount(0);
  await site.click("Board 1");
  expect((await site.exported()).assisted).toBe(true);
});
