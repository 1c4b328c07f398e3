import { readFileSync } from "node:fs";
import { Game, solve } from "@puzzlestack/fifteen";
import { expect, test } from "./site.js";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const play = (site, moves) => site.press(...Array.from(moves, (move) => KEYS[move]));
const goalShown = (page) => page.getByRole("img", { name: /^Goal/ });
const SPIRAL = "Goal: row by row, 1 2 3; 8 blank 4; 7 6 5";

async function win(site) {
  const { puzzle, targets } = Game.fromJSON((await site.exported()).game);
  await play(site, solve(puzzle, { goal: targets[0] }).solution);
  await expect(site.message).toContainText("Well done");
}

test("the textbook board opens with its goal, which par, the review and the link all use", async ({ site, page }) => {
  await site.visit("fifteen", "2 8 3\n1 6 4\n7 0 5\nGoal:\n1 2 3\n8 0 4\n7 6 5");
  await expect(goalShown(page)).toHaveAccessibleName(SPIRAL);
  await expect(goalShown(page)).toBeInViewport({ ratio: 1 });
  await play(site, "DDRUL");
  await expect(page.getByText("Par 5: you are level")).toBeVisible();
  await site.click("Review");
  await expect(page.getByText("no move was lost")).toBeVisible();
  await site.click("Close", "More", "Share link");
  const link = await site.field("Link").inputValue();
  await site.click("Close", "New game");
  await expect(goalShown(page)).toHaveAccessibleName(/bottom right/);
  await page.goto(link);
  await expect(goalShown(page)).toHaveAccessibleName(SPIRAL);
});

test("an own goal is typed or arranged, and kept", async ({ site, page }) => {
  await site.visit("fifteen");
  await site.title.click();
  await site.field("Goal").selectOption("own");
  const typed = page.getByLabel(/^Or type it/);
  await typed.fill("1 2 3/8 0 4/7 6 6");
  await expect(page.getByText("Tile 6 is repeated")).toBeVisible();
  await typed.fill("8 7 6\n5 4 3\n2 1 0");
  await expect(site.field("Rows")).toHaveValue("3");
  await site.click("Spiral");
  for (const name of ["1", "Blank"]) await site.field("Your goal").getByRole("button", { name }).click();
  await expect(typed).toHaveValue("0 2 3/8 1 4/7 6 5");
  await site.click("Start");
  await expect(site.title).toHaveText("3×3, own goal");
  await page.reload();
  await site.click("New game");
  await expect(site.notices).toContainText("New game");
  await site.click("Enlarge the goal");
  await expect(goalShown(page.getByRole("dialog"))).toHaveAccessibleName(/blank 2 3; 8 1 4; 7 6 5/);
});

test("each goal has its own bests", async ({ site, page }) => {
  await site.visit("fifteen");
  for (const [Goal, title] of [
    ["own", /8 blank 4/],
    ["blank-first", /top left/],
  ]) {
    await site.choose({ Rows: "3", Columns: "3", Goal });
    await expect(goalShown(page)).toHaveAccessibleName(title);
    await win(site);
  }
  await site.click("More", "Personal bests");
  for (const name of ["3×3, spiral", "3×3, blank first"]) await expect(page.getByRole("dialog")).toContainText(name);
});

test("a version 2 save with a goal opens whole", async ({ site, page }) => {
  const file = readFileSync(new URL("fixtures/fifteen-v2-goal.json", import.meta.url));
  const { updated, elapsed, ...saved } = JSON.parse(file);
  await site.visit("fifteen");
  expect(await site.exported()).toMatchObject({ game: { goal: "blank-last" } });
  await site.openFile(file);
  await expect(goalShown(page)).toHaveAccessibleName(SPIRAL);
  await page.reload();
  expect(await site.exported()).toMatchObject(saved);
});
