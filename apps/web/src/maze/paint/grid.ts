// The floor and walls of a maze on any grid. Its lines are those of the package's drawing.
import type { Maze } from "@puzzlestack/maze";
import { planFor } from "../board/geometry.js";
import { coloursOf, fillCells } from "./floor.js";
import { Overview } from "./overview.js";
import { type View, wallPixels } from "./view.js";

const outlines = new WeakMap<readonly number[], { floor: Path2D; walls: Path2D }>();
/** With more in view, the floor's faint colour and the walls' round ends cost more than they show. */
const MOST_FINE_PATCHES = 25;

let overview: Overview | undefined;

export function paintGrid(view: View, maze: Maze, floor: CanvasImageSource | undefined): void {
  const { context, palette, pixels } = view;
  const plan = planFor(maze);
  if (!view.isNear) {
    if (!overview?.suits(maze, palette)) overview = new Overview(maze, palette);
    overview.paint(view, maze, floor);
    return;
  }
  const patches = plan.patchesIn(view.from, view.to);
  const shown = patches.map((cells) => {
    const paths = outlines.get(cells) ?? { floor: new Path2D(plan.floor(cells)), walls: new Path2D(plan.walls(cells)) };
    outlines.set(cells, paths);
    return paths;
  });
  context.fillStyle = palette.surface;
  const isFine = patches.length <= MOST_FINE_PATCHES;
  if (isFine) for (const paths of shown) context.fill(paths.floor);
  if (floor) {
    const { colours, plain } = coloursOf(floor, maze, palette);
    const coloured = patches.flat().filter((cell) => colours[cell] !== plain);
    fillCells(context, plan, coloured, colours);
  }
  const lineWidth = wallPixels(maze.grid === "weave" ? 0.75 * pixels : pixels) / pixels;
  Object.assign(context, {
    strokeStyle: palette.ink,
    lineWidth,
    lineCap: isFine ? "round" : "square",
    lineJoin: isFine ? "round" : "bevel",
  });
  for (const paths of shown) context.stroke(paths.walls);
}
