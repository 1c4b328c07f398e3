import { readFileSync } from "node:fs";
import { generate, gridOf, maskOfShape, parse, planOf, solve, toText } from "@puzzlestack/maze";
import { expect, test } from "./site.js";

const MAZES = {
  hex: generate({ grid: "hex", rows: 6, seed: 2, algorithm: "prim" }),
  triangle: generate({ grid: "triangle", rows: 4, columns: 7, seed: 1 }),
  circle: generate({ grid: "circle", rows: 4, seed: 1, algorithm: "prim" }),
  weave: generate({ grid: "weave", rows: 6, seed: 1 }),
  shaped: generate({ shape: maskOfShape("heart"), rows: 9, seed: 1 }),
};
const pathOf = (maze) => [...solve(maze).path];
const wayTo = (maze, from, { row, column }) =>
  planOf(maze)
    .waysFrom(from)
    .find(({ neighbour }) => neighbour.row === row && neighbour.column === column);
const shown = async (site) => parse(String(await site.download("More", "Save as text")));

/** Where a point of a maze that fits its canvas lies on the page. */
async function pixelOf(page, maze, point) {
  const [box, { width, height }] = [await page.locator("canvas").boundingBox(), gridOf(maze)];
  const scale = Math.min((box.width - 12) / width, (box.height - 12) / height);
  return [
    box.x + box.width / 2 + (point.x - width / 2) * scale,
    box.y + box.height / 2 + (point.y - height / 2) * scale,
  ];
}
const centreOf = (maze, { row, column }) => gridOf(maze).centreOf(row * maze.columns + column);

for (const [name, maze] of Object.entries(MAZES)) {
  const path = pathOf(maze);

  test(`${name} is walked to its finish by the arrows alone, and by taps`, async ({ site, page }) => {
    await site.visit("maze", toText(maze));
    for (const [at, next] of path.slice(1).entries()) {
      const { heading } = wayTo(maze, path[at], next);
      const [across, down] = [Math.cos(heading), Math.sin(heading)];
      const keys = [across > 0 ? "ArrowRight" : "ArrowLeft", down > 0 ? "ArrowDown" : "ArrowUp"];
      if (Math.abs(down) > Math.abs(across)) keys.reverse();
      await site.press(keys[0]);
      if ((await site.message.textContent()).startsWith("Two ways")) await site.press(keys[1]);
    }
    await expect(site.message).toContainText(`in ${path.length - 1} moves`);
    await page.keyboard.press("Control+z");
    await expect(site.message).not.toContainText("moves");
    await page.mouse.click(...(await pixelOf(page, maze, centreOf(maze, path.at(-1)))));
    await expect(site.message).toContainText(`in ${path.length - 1} moves`);
  });

  test(`${name} is edited by a tap on a wall, and kept`, { tag: "@widths" }, async ({ site, page }) => {
    await site.visit("maze", toText(maze));
    await site.click("Edit");
    const [centre, { door }] = [centreOf(maze, path[1]), wayTo(maze, path[1], path[2])];
    const point = { x: 0.2 * centre.x + 0.8 * door.x, y: 0.2 * centre.y + 0.8 * door.y };
    await page.mouse.click(...(await pixelOf(page, maze, point)));
    expect(wayTo(await shown(site), path[1], path[2]).isOpen).toBe(false);
    await page.reload();
    await site.click("Undo");
    expect(await shown(site)).toEqual(maze);
  });
}

test("hexagons take slanting keys, a drag and a swipe, and a second arrow chooses a wall", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  const maze = parse(toText(MAZES.hex));
  const path = pathOf(maze);
  await site.visit("maze", toText(maze));
  await page.mouse.move(...(await pixelOf(page, maze, centreOf(maze, path[0]))));
  await page.mouse.down();
  for (const square of path.slice(1, 4)) await page.mouse.move(...(await pixelOf(page, maze, centreOf(maze, square))));
  await page.mouse.up();
  await expect(site.moves).toHaveText("3 moves");
  const { heading } = wayTo(maze, path[3], path[2]);
  const [across, down] = [0.15 * Math.cos(heading), 0.15 * Math.sin(heading)];
  await site.drag(page.locator("canvas"), [0.75, 0.25], [0.75 + across, 0.25 + down]);
  await expect(site.moves).toHaveText(/^[4-6] moves/);

  await site.click("Edit");
  await site.press("ArrowDown", "ArrowRight", "s", "Shift+ArrowUp");
  await expect(site.message).toHaveText("Two ways lie there. Press left or right to choose.");
  await site.press("ArrowLeft", "Shift+C");
  const edited = await shown(site);
  const statesOf = (some) => planOf(some).waysFrom(edited.start);
  const changed = statesOf(edited).filter(({ isOpen }, at) => isOpen !== statesOf(maze)[at].isOpen);
  expect(changed.map(({ name }) => name)).toEqual(["down and right", "up and left"]);
});

test("a circle has its words, hint, solution, distances and pictures", async ({ site, page }) => {
  await site.visit("maze", toText(MAZES.circle));
  await expect(page.getByRole("application")).toHaveAccessibleName(
    /finish at the centre\. You are at: Ring 4, cell \d+\./,
  );
  const views = new Set();
  for (const [button, words] of [
    ["Hint", "Go "],
    ["Show solution", "The shortest way"],
    ["Show distances", "near the start"],
  ]) {
    await site.click(button);
    await expect(site.message).toContainText(words);
    views.add(await page.locator("canvas").evaluate((canvas) => canvas.toDataURL()));
  }
  expect(views.size).toBeGreaterThan(1);
  const closed = String(await site.download("More", "Save as a picture", "Export SVG"));
  expect(closed).toContain("circular maze");
  await site.flip("Gaps in the border", "Save as a picture");
  expect(String(await site.download("More", "Save as a picture", "Export SVG"))).not.toBe(closed);
  expect(String((await site.download("More", "Save as a picture", "Export PNG")).subarray(1, 4))).toBe("PNG");
});

test("a version 2 save of hexagons opens whole, and has a thumbnail and a link", async ({ site, page }) => {
  const file = readFileSync(new URL("fixtures/maze-v2-hex.json", import.meta.url));
  const { updated, elapsed, preview, ...saved } = JSON.parse(file);
  await site.visit("maze");
  await site.openFile(file);
  await expect(site.notices).toContainText("Imported");
  expect(await site.exported()).toMatchObject({ ...saved, version: 2 });
  const maze = await shown(site);
  await site.click("More", "Share link");
  expect(parse(await site.field("Link").inputValue())).toEqual(maze);
  await site.click("Close");
  await page.goto("#/");
  await page.reload();
  await expect(page.locator(".of-maze .walls")).toHaveAttribute("d", /^M.*L/);
  await page.getByRole("link", { name: "Continue maze" }).click();
  expect(await shown(site)).toEqual(maze);
});

test("a large maze that is edited from afar looks as it does when drawn afresh", { tag: "@widths" }, async ({
  site,
  page,
}) => {
  const inkOf = () =>
    page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, 160, 160);
      return [...data.filter((_, at) => at % 4 === 3)];
    });
  const differences = (a, b) => a.filter((ink, at) => Math.abs(ink - b[at]) > 48).length;
  await site.visit("maze", toText(generate({ grid: "hex", rows: 70, columns: 60, seed: 1 })));
  const before = await inkOf();
  await site.click("Edit", "Block");
  await page.locator("canvas").click({ position: { x: 100, y: 100 } });
  await site.click("Walk");
  const mended = await inkOf();
  await page.reload();
  await expect(site.button("Undo")).toBeEnabled();
  expect(differences(mended, before)).toBeGreaterThan(5);
  expect(differences(mended, await inkOf())).toBe(0);
});
