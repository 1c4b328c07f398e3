import { readFileSync } from "node:fs";
import { format, generate, parse, solve } from "@puzzlestack/fifteen";
import { expect, test } from "./site.js";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const play = (site, moves) => site.press(...Array.from(moves, (move) => KEYS[move]));
const wayTo = (goal, board) => solve(parse(board), { goal }).solution;
const goalShown = (page) => page.getByRole("img", { name: /^Goal/ });

/** 12 moves from blank-first, and 24 from blank-last. */
const BETWEEN = "1 2 7/3 0 5/6 4 8";

test("par, hints, the win and the review all use the goal that is shown", async ({ site, page }) => {
  await site.visit("fifteen", BETWEEN);
  await expect(goalShown(page)).toHaveAccessibleName(/bottom right/);
  await site.click("Hint");
  await expect(site.message).toContainText("it takes 24 moves");
  await play(site, wayTo("blank-last", BETWEEN));
  await expect(page.getByText("Par 24: you are level")).toBeVisible();
  await site.click("Review");
  await expect(page.getByText("no move was lost")).toBeVisible();
});

test("the other goal wins only once it is chosen, and saves and links keep it", async ({ site, page }) => {
  await site.visit("fifteen", "1 0 2/3 4 5/6 7 8");
  await play(site, "RL");
  await expect(site.moves).toHaveText("2 moves");
  await site.click("More");
  await site.field("Goal").selectOption("blank-first");
  await expect(page.getByText("Par 1", { exact: true })).toBeVisible();
  await page.reload();
  await expect(goalShown(page)).toHaveAccessibleName(/top left/);
  await site.click("More");
  await page.getByRole("button", { name: /^Share/ }).click();
  const link = await site.field("Link").inputValue();
  await site.click("Close", "New game");
  await expect(site.moves).toHaveText("0 moves");
  await page.goto(link);
  await expect(site.title).toContainText("Your");
  await play(site, "R");
  await expect(site.message).toContainText("in 1 move");
});

test("Solve on a typed 5x5 ends at the goal shown, and the review blames none of it", async ({ site, page }) => {
  await site.visit("fifteen", format(generate({ rows: 5, goal: "blank-first", moves: 4, seed: 1 })));
  await site.click("Solve");
  await expect(site.message).toContainText("with help", { timeout: 90_000 });
  await expect(page.getByRole("group", { name: "Board. The blank is at row 5, column 5." })).toBeVisible();
  await expect(goalShown(page)).toHaveAccessibleName(/bottom right/);
  await site.click("Review");
  await expect(page.getByText("never came back")).toBeVisible();
  await expect(site.button("Go back there")).toHaveCount(0);
});

test("par is still found after H twice, and Cancel, while it is sought", async ({ site, page }) => {
  const passCalls = await site.dropCalls("plan");
  await site.visit("fifteen", format(generate({ rows: 5, seed: 1 })));
  await site.press("h", "h");
  await expect(page.getByText("Finding par…")).toBeVisible();
  await passCalls();
  await site.click("Cancel");
  await site.press("h", "h");
  await expect(site.message).toContainText("Slide");
  await expect(page.getByText(/^Par at most \d/)).toBeVisible();
});

test("Go back there stops inside a move of several tiles", async ({ site, page }) => {
  await site.visit("fifteen", "1 2 3 4/5 6 7 8/0 9 11 12/13 10 14 15");
  await site.click("12");
  await play(site, "RRULL");
  await site.click("Review");
  await expect(page.getByText("Move 2 lost 4 moves, by sliding tiles 11 and 12.")).toBeVisible();
  await site.click("Go back there");
  await expect(site.moves).toHaveText("1 move");
  await site.click("Redo");
  await expect(site.moves).toHaveText("3 moves");
});

test("a save that allows either goal and reaches blank-first scores under that goal", async ({ site, page }) => {
  const save = JSON.parse(readFileSync(new URL("fixtures/fifteen-v1.json", import.meta.url), "utf8"));
  const game = { puzzle: "1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15", goal: "either", moves: [], cursor: 0 };
  await site.visit("fifteen");
  await site.openFile(JSON.stringify({ ...save, game }));
  await expect(site.notices).toContainText("Imported");
  await play(site, "R");
  await site.click("More", "Personal bests");
  await expect(page.getByRole("cell", { name: /^4×4/ })).toHaveText(/4×4, blank.first/);
});
