import { format, generate, parse, parseBinary } from "@puzzlestack/maze";
import { expect, SNAKE, test } from "./site.js";

const pixelsOf = (page) =>
  page
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

test("keys walk it, and a wall is refused", async ({ site }) => {
  await site.visit("maze", SNAKE);
  await site.press("ArrowDown");
  await expect(site.message).toHaveText("A wall is in the way.");
  await site.press("ArrowRight");
  await expect(site.page.getByText("Row 1, column 2. Open: right, left.")).toBeAttached();
  await site.press("Shift+ArrowRight");
  await expect(site.message).toContainText("in 8 moves");
});

test("a drag leads the walker, and a swipe runs", { tag: "@widths" }, async ({ site, page }) => {
  await site.visit("maze", SNAKE);
  await site.drag(page.locator("canvas"), [0.17, 0.17], [0.83, 0.17]);
  await expect(site.moves).toHaveText("2 moves");
  await site.drag(page.locator("canvas"), [0.2, 0.5], [0.2, 0.9]);
  await expect(site.message).toContainText("in 8 moves");
});

test("a hint and the solution are drawn", async ({ site, page }) => {
  await site.visit("maze", SNAKE);
  const plain = await pixelsOf(page);
  await site.click("Show solution");
  await expect(site.message).toHaveText("The shortest way takes 8 moves.");
  expect(await pixelsOf(page)).not.toBe(plain);
  await site.click("Hide solution", "Hint");
  await expect(site.message).toContainText("Go right.");
});

test("editing by keys and taps changes the saved file", { tag: "@widths" }, async ({ site, page }) => {
  await site.visit("maze", SNAKE);
  await site.click("Edit");
  await site.press("Shift+ArrowDown", "ArrowDown", "ArrowDown", "f");
  await site.click("Start");
  await site.drag(page.locator("canvas"), [0.5, 0.17], [0.5, 0.17]);
  const maze = parse(String(await site.download("Save maze file")));
  expect([maze.start, maze.finishes]).toEqual([{ row: 0, column: 1 }, [{ row: 2, column: 0 }]]);
  await site.click("Walk", "Show solution");
  await expect(site.message).toContainText("3 moves");
});

test("a solver is stepped, with its stack, and raced", { tag: "@widths" }, async ({ site, page }) => {
  await site.visit("maze", format(generate({ rows: 8, braid: 1, seed: 1 })));
  await site.click("Watch", "Step forward", "Step forward", "Step forward");
  const stack = page.getByRole("list", { name: /stack/ }).getByRole("listitem");
  await expect(stack).toHaveCount(2);
  await site.click("Step back");
  await expect(stack).toHaveText(["0,0"]);
  await site.field("Solver").selectOption("race");
  await site.field("Speed").selectOption("2");
  await site.click("Play", "Pause");
  await site.field("Speed").selectOption("2000");
  await site.click("Play");
  await expect(site.message).toHaveText(/Depth-first visited \d+ .* Breadth-first visited \d+/);
  await expect(page.getByText(/Visited \d+ · Path \d+/)).toHaveCount(2);
});

test("a 500x500 is generated, zoomed and panned", { tag: "@widths" }, async ({ site, page }) => {
  await site.visit("maze");
  await site.choose({ Rows: "500", Columns: "500", Algorithm: "eller", Braid: "0.5" });
  await expect(site.title).toHaveText("500×500");
  const views = [await pixelsOf(page)];
  await site.press(..."++++++");
  views.push(await pixelsOf(page));
  await site.drag(page.locator("canvas"), [0.7, 0.7], [0.3, 0.3]);
  views.push(await pixelsOf(page));
  expect(new Set(views).size).toBe(3);
  await expect(site.moves).toHaveText("0 moves");
});

test("pictures are exported with and without the solution, and a PNG opens", async ({ site }) => {
  await site.visit("maze", SNAKE);
  const plain = String(await site.download("More", "Save as a picture", "Export SVG"));
  const png = await site.download("More", "Save as a picture", "Export PNG");
  await site.flip("Solution", "Save as a picture");
  expect(String(await site.download("More", "Save as a picture", "Export SVG")).length).toBeGreaterThan(plain.length);
  expect(format(parseBinary(png))).toBe(format(parse(SNAKE)));
  await site.openFile(png);
  await expect(site.notices).toContainText("Opened");
});

test("an edited daily maze is no longer the daily one", async ({ site, page }) => {
  await page.goto("#/maze?daily");
  await site.click("Edit");
  await site.press("ArrowRight", "f");
  await expect(site.title).toHaveText("Your 20×20");
});

test("an edit that puts the finish on the start sets no best", async ({ site, page }) => {
  await site.visit("maze");
  await site.click("Edit");
  await site.press("f");
  await site.click("More", "Personal bests");
  await expect(page.getByText(/^Win a new or a daily game/)).toBeVisible();
});
