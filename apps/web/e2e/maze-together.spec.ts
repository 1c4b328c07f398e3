import { difficulty, generate, solve, squaresOf, toText } from "@puzzlestack/maze";
import { expect, pagesOf, SNAKE, test } from "./site.js";

/** Its finish is one step down, and would be far off if the header gave columns first. */
const OWN = "3 3\n0 0\n1 0\n7_7\n|||\n**|";

test("a drag along a woven maze's way counts the way's moves", async ({ site, page }) => {
  const maze = generate({ grid: "weave", rows: 10, seed: 6 });
  await site.visit("maze", toText(maze));
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const scale = (Math.min(width, height) - 12) / 10;
  const [first, ...rest] = squaresOf(solve(maze).path).map(({ row, column }) => [
    x + width / 2 + (column - 4.5) * scale,
    y + height / 2 + (row - 4.5) * scale,
  ]);
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point, { steps: 2 });
  await page.mouse.up();
  await expect(site.message).toContainText("Solved");
  await expect(site.moves).toHaveText(`${difficulty(maze).moves} moves`);
});

test("Open's options end with their sheet, and never touch a link", async ({ site, page }) => {
  const columnsFirst = page.getByRole("switch", { name: "columns before rows" });
  const finishAt = (place) =>
    expect(page.getByRole("application")).toHaveAccessibleName(new RegExp(`finish at ${place}`));
  await site.visit("maze", SNAKE);
  await site.click("More", "Saved games", "Open or import");
  await columnsFirst.click();
  await site.field("Wall characters").fill("@");
  await page.getByLabel("Or its text").fill(OWN);
  await site.click("Open");
  await finishAt("row 1, column 2");
  await site.click("More", "Saved games", "Open or import");
  await expect(columnsFirst).not.toBeChecked();
  await expect(site.field("Wall characters")).toHaveValue("");
  await columnsFirst.click();
  await site.visit("maze", OWN);
  await finishAt("row 2, column 1");
});

test("a word offers the levels that it can have, and one that fails leaves New game working", async ({ site }) => {
  await site.visit("maze");
  await site.title.click();
  await site.field("Level").selectOption("easy");
  await site.field("Shape").selectOption("word");
  await expect(site.field("Level").locator("option")).toHaveText(["Custom", "Hard", "Expert", "Diabolical"]);
  await site.click("Start");
  await expect(site.title).toHaveText("“Maze” · Hard");
  await site.title.click();
  await site.field("Word").fill("Zoë");
  await site.click("Start");
  await expect(site.message).toContainText('"Ë"');
  await site.click("New game");
  await expect(site.title).toHaveText("Easy");
});

test("sheets offer what the paper holds, and put fewer on a page if they must", async ({ site }) => {
  await site.visit("maze");
  await site.click("More", "Print sheets", "Woven");
  await site.field("Columns").selectOption("100");
  await site.field("Paper").selectOption("a5");
  await expect(site.field("Columns")).toHaveValue("50");
  await site.field("On each page").selectOption("6");
  expect(pagesOf(await site.download("Download PDF")).length).toBeGreaterThan(1);
  await expect(site.message).toContainText("to a page so that they can be read");
});

test("a shape on the circle's grid is printed", async ({ site }) => {
  await site.visit("maze");
  await site.click("More", "Print sheets", "Round");
  await site.field("Shape").selectOption("heart");
  await site.field("How many").selectOption("1");
  await site.click("Download PDF");
  await expect(site.message).toContainText("Saved");
});

test("the clock waits for the first step, and stands while editing", async ({ site, page }) => {
  await page.clock.install();
  await site.visit("maze", SNAKE);
  const afterAMinute = async (time) => {
    await page.clock.fastForward(60_000);
    await page.clock.runFor(400);
    await expect(page.getByRole("timer")).toHaveText(time);
  };
  await site.click("Edit");
  await site.press("Shift+ArrowDown");
  await afterAMinute("0:00");
  await site.click("Walk");
  await afterAMinute("0:00");
  await site.press("ArrowRight");
  await afterAMinute(/^1:/);
  await site.click("Edit");
  await afterAMinute(/^1:/);
  await site.click("Walk");
  await afterAMinute(/^2:/);
});

test("Undo, Redo and Start over keep the dot in view", async ({ site, page }) => {
  await site.visit("maze", ["2 300", "0 0", "1 299", `${"_".repeat(299)}7`, `${"_".repeat(299)}7`].join("\n"));
  const view = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await site.press("ArrowRight");
  await site.click("Undo");
  const atStart = await view();
  await site.press("Shift+ArrowRight");
  await expect(site.moves).toHaveText("299 moves");
  const atEnd = await view();
  for (const [buttons, expected] of [
    [["Undo"], atStart],
    [["Redo"], atEnd],
    [["More", "Start over"], atStart],
  ]) {
    await site.click(...buttons);
    await expect.poll(async () => (await view()) === expected, buttons.join()).toBe(true);
  }
});
