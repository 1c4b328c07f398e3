import { createRandom } from "@puzzlestack/stack/puzzle";
import { oppositeCorners } from "../model/corners.js";
import { MazeError } from "../model/error.js";
import { farthest } from "../model/flood.js";
import { indexOf, type Layout, type Maze, SOLID, type Square, squareAt, WAYS, walledLayout } from "../model/maze.js";
import type { GeneratorName } from "../model/names.js";
import { createReport } from "../model/progress.js";
import { braid } from "./braid.js";
import { binaryTree, eller, sidewinder } from "./by-rows.js";
import type { Carver } from "./carver.js";
import { division } from "./division.js";
import { backtracker, growingTree, huntAndKill, prim } from "./growing.js";
import { kruskal } from "./kruskal.js";
import type { GenerateOptions } from "./plan.js";
import { aldousBroder, wilson } from "./uniform.js";

export const SQUARE_CARVERS: Readonly<Record<GeneratorName, Carver>> = {
  backtracker,
  "hunt-and-kill": huntAndKill,
  division,
  "binary-tree": binaryTree,
  sidewinder,
  eller,
  wilson,
  "aldous-broder": aldousBroder,
  kruskal,
  prim,
  "growing-tree": growingTree,
};

/** In a tree, the square farthest from any other ends a longest path. With loops, this finds a long one. */
function longestPathEnds(layout: Layout): [Square, Square] {
  const scratch = new Uint8Array(layout.cells.length);
  const first = farthest(layout, indexOf(layout, oppositeCorners(layout)[1]), scratch).index;
  return [squareAt(layout, first), squareAt(layout, farthest(layout, first, scratch).index)];
}

/** Keeps only the passages that lie within the shape, which may leave the maze in pieces. */
function cutToShape({ cells }: Layout, shape: Layout): void {
  shape.cells.forEach((ways, index) => {
    cells[index] = ways & SOLID || cells[index] & ways;
  });
}

/** The options are checked, and `shape` is the mask, read already. */
export function generateSquares(options: GenerateOptions, shape: Layout | undefined): Maze {
  const { algorithm = "backtracker", braid: share = 0, ends = "corners" } = options;
  const random = createRandom(options.seed, MazeError);
  const { rows = options.columns ?? 10, columns = rows } = shape ?? options;
  const layout = walledLayout(rows, columns);
  const { cells } = layout;
  const report = createReport(options, cells.length);

  SQUARE_CARVERS[algorithm](layout, random, report);
  for (let index = 0; index < cells.length; index++) cells[index] &= WAYS;
  if (shape) {
    cutToShape(layout, shape);
    kruskal(layout, random, report);
  }
  if (share > 0) braid(layout, share, random);
  const [start, finish] = ends === "longest" ? longestPathEnds(layout) : oppositeCorners(layout);
  return { ...layout, start, finishes: [finish] };
}
