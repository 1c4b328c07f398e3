import { generate, solve, toText } from "@puzzlestack/maze";
import { expect, test } from "./site.js";
import { leaveFromRelease } from "./stored.js";

const ROOM = "#######\n#S....#\n#.....#\n#.....#\n#.....#\n#....F#\n#######";

async function watch(site, puzzle, solver) {
  await site.visit("maze", puzzle);
  await site.click("Watch");
  await site.field("Solver").selectOption(solver);
  await site.field("Speed").selectOption("2000");
}

async function expectEnd(site, text) {
  await site.click("Play");
  await expect(site.message).toContainText(text);
}

test("A* shows g, h and f, and diagonals shorten the way", { tag: "@widths" }, async ({ site, page }) => {
  await watch(site, ROOM, "astar");
  await site.click("Step forward");
  await expect(page.getByRole("list", { name: /open list/ }).getByRole("listitem")).toHaveText(["1,1 f 8 g 0 h 8"]);
  await page.getByRole("switch", { name: "Diagonals" }).check();
  await expectEnd(site, "4 moves, costing 5.66");
  await site.field("Solver").selectOption("jps");
  await expectEnd(site, "Jump point visited 2 squares");
});

test("costs are painted by a drag and by keys, and outlive a reload", { tag: "@widths" }, async ({ site, page }) => {
  await watch(site, ROOM, "dijkstra");
  await site.field("Paint").selectOption("5");
  await page.getByRole("application").focus();
  await site.press(...Array(4).fill("ArrowDown"), ...Array(4).fill("ArrowRight"), "3");
  await expectEnd(site, "8 moves, costing 10");
  await site.drag(page.locator("canvas"), [0.1, 0.5], [0.9, 0.5]);
  await expectEnd(site, "8 moves, costing 14");
  await page.reload();
  await site.click("Watch");
  await site.field("Speed").selectOption("2000");
  await expectEnd(site, "8 moves, costing 14");
  await site.click("Undo");
  await expectEnd(site, "8 moves, costing 10");
  await site.click("Redo", "Clear costs");
  await expectEnd(site, /8 moves\.$/);
  await site.click("Undo");
  await expectEnd(site, "8 moves, costing 14");
});

test("costs from the editor go with a link, the text and the PNG, and an SVG of them is refused", async ({
  site,
  page,
}) => {
  const expectWay = async () => {
    await site.click("Show solution");
    await expect(site.message).toHaveText("The cheapest way takes 8 moves, and costs 12.");
  };
  await site.visit("maze", ROOM);
  await site.click("Edit", "Cost");
  await site.drag(page.locator("canvas"), [0.1, 0.5], [0.9, 0.5]);
  await site.click("Walk");
  await expectWay();
  const files = [];
  for (const names of [["Save as text"], ["Save as a picture", "Export PNG"], ["Save as a picture", "Export SVG"]])
    files.push(await site.download("More", ...names));
  await site.click("More", "Share link");
  const link = await site.field("Link").inputValue();
  await site.click("Close");
  for (const open of [() => page.goto(link), () => site.openFile(files[0]), () => site.openFile(files[1])]) {
    await site.click("New game");
    await expect(site.notices).toContainText("New game");
    await open();
    await expect(site.title).toContainText("Your 7×7");
    await expectWay();
  }
  await site.openFile(files[2]);
  await expect(page.getByRole("dialog")).toContainText("maze with costs");
});

test("a win says what its way costs", async ({ site }) => {
  await site.visit("maze", "3 4\n1 0\n1 3\n___7\n***|\n***|\ncosts:\n1111\n1991\n2221");
  await site.press("ArrowRight", "ArrowRight", "ArrowRight");
  await expect(site.message).toContainText("Your way costs 19.");
});

test("costs that the release stored join their maze when it is opened", async ({ site, page }) => {
  await leaveFromRelease(page, { "setting.maze.costs.4x4.2166521032": '{"15":9}' });
  const maze = generate({ rows: 4, seed: 1 });
  await site.visit("maze", toText(maze));
  await expect(site.notices).toContainText("now a part of it");
  await site.click("Show solution");
  await expect(site.message).toContainText(`costs ${solve(maze).moves + 8}.`);
});

test("a hexagonal maze is watched, without diagonals or jumps", async ({ site, page }) => {
  await watch(site, toText(generate({ grid: "hex", rows: 6, seed: 1 })), "bidirectional");
  await expect(page.getByRole("switch", { name: "Diagonals" })).toHaveCount(0);
  await expect(page.getByRole("option", { name: "Jump point" })).toHaveCount(0);
  await expectEnd(site, "Bidirectional visited");
});
