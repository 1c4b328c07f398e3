// Every grid of the package leaves its walls on the canvas, in each mode and theme.
import { draw, GRID_NAMES, generate, gridOf, toText } from "@puzzlestack/maze";
import { distance, inkOf, photograph, setTheme, THEMES } from "./pixels.js";
import { expect, test } from "./site.js";

/** The least difference of colour between ink and what lies beside it. */
const INK = 60;
/** The pixels that the canvas leaves free round a maze. */
const MARGIN = 6;
/** What Watch adds to that, above and to the left, for the coordinates. A circle has them in its cells. */
const INDENT = 12;

/** The buttons that lead to each mode from the one before. */
const MODES = { walk: [], distances: ["Show distances"], watch: ["Hide distances", "Watch"], edit: ["Edit"] };

const spreadOf = (colours) => Math.max(...colours.map((colour) => distance(colour, colours[0])));

function centresOf(grid) {
  const rows = Array.from({ length: grid.rows }, (_, row) => row);
  return rows.flatMap((row) =>
    Array.from({ length: grid.lengthOf(row) }, (_, column) => grid.centreOf(row * grid.columns + column)),
  );
}

async function photographMaze(page, { width, height }, indent) {
  // A canvas whose box has changed is painted in the next frame.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const whole = await page.locator(".stage canvas").boundingBox();
  const box = { x: whole.x + indent, y: whole.y + indent, width: whole.width - indent, height: whole.height - indent };
  const scale = Math.min((box.width - 2 * MARGIN) / width, (box.height - 2 * MARGIN) / height);
  const [x, y] = [box.x + (box.width - width * scale) / 2, box.y + (box.height - height * scale) / 2];
  return photograph(page, { x, y, scale });
}

test.use({ viewport: { width: 560, height: 800 } });

for (const name of GRID_NAMES) {
  test(`a ${name} maze is drawn in every mode`, async ({ site, page }) => {
    const maze = generate({ grid: name, rows: 5, seed: 1 });
    const grid = gridOf(maze);
    const shapes = draw(maze).shapes.filter(({ role }) => role.endsWith("wall"));
    const walls = (await Promise.all(shapes.map((shape) => inkOf(page, shape)))).flatMap(({ points }) => points);
    expect(walls.length).toBeGreaterThan(40);
    const ends = [maze.start, ...maze.finishes].map(({ row, column }) => grid.centreOf(row * grid.columns + column));
    const floors = centresOf(grid).filter(({ x, y }) => !ends.some((end) => end.x === x && end.y === y));
    await site.visit("maze", toText(maze));
    const lost = [];
    for (const [mode, buttons] of Object.entries(MODES)) {
      await site.click(...buttons);
      if (mode === "distances") await site.button("Hide distances").waitFor();
      if (mode === "watch") await page.locator(".lane canvas").waitFor();
      const hasCellNumbers = mode === "watch" && name === "circle";
      for (const theme of THEMES) {
        await setTheme(page, theme);
        const picture = await photographMaze(page, grid, mode === "watch" && !hasCellNumbers ? INDENT : 0);
        const floor = picture.at(floors[0]);
        const isInked = (point) => spreadOf(picture.near(point, 0, 5)) >= INK;
        const isMarked = (point) => picture.near(point, 0.22).some((colour) => distance(colour, floor) >= INK);
        const faults = {
          "walls are missing": !walls.every(isInked),
          "the floor has ink": floors.some(isInked) !== hasCellNumbers,
          "an end is missing": !ends.every(isMarked),
          "the floor is of the other theme": mode !== "distances" && floor[1] > 128 !== (theme === "light"),
        };
        for (const [fault, isFound] of Object.entries(faults)) if (isFound) lost.push(`${mode}, ${theme}: ${fault}`);
      }
    }
    expect(lost).toEqual([]);
  });
}
