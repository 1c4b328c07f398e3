import { createRandom, type ProgressOptions, type Seeded } from "@puzzlestack/stack/puzzle";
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
import { aldousBroder, wilson } from "./uniform.js";

/** Choices for making a maze. */
export interface GenerateOptions extends ProgressOptions {
  /** 10 unless given. */
  readonly rows?: number;
  /** The same as `rows` unless given. */
  readonly columns?: number;
  /** "backtracker" unless given. */
  readonly algorithm?: GeneratorName;
  /** The share of dead ends to remove, from 0 to 1. Each one removed makes a loop. */
  readonly braid?: number;
  /** A shape, which also sets the size: a line a row, a dot for each square, and X, # or a space for the rest. */
  readonly mask?: string;
  /** Start and finish in opposite "corners", the default, or at the ends of the "longest" path. */
  readonly ends?: "corners" | "longest";
  /** A number or any text. The same seed gives the same maze everywhere. */
  readonly seed?: number;
}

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
  const scratch = new Uint8Array(layout.squares.length);
  const first = farthest(layout, indexOf(layout, oppositeCorners(layout)[1]), scratch).index;
  return [squareAt(layout, first), squareAt(layout, farthest(layout, first, scratch).index)];
}

/** Keeps only the passages that lie within the shape, which may leave the maze in pieces. */
function cutToShape({ squares }: Layout, shape: Layout): void {
  shape.squares.forEach((ways, index) => {
    squares[index] = ways & SOLID || squares[index] & ways;
  });
}

/** The options are checked, and `shape` is the mask, read already. */
export function generateSquares(options: Seeded<GenerateOptions>, shape: Layout | undefined): Maze {
  const { algorithm = "backtracker", braid: share = 0, ends = "corners" } = options;
  const random = createRandom(options.seed, MazeError);
  const { rows = options.columns ?? 10, columns = rows } = shape ?? options;
  const layout = walledLayout(rows, columns);
  const { squares } = layout;
  const report = createReport(options, squares.length);

  SQUARE_CARVERS[algorithm](layout, random, report);
  for (let index = 0; index < squares.length; index++) squares[index] &= WAYS;
  if (shape) {
    cutToShape(layout, shape);
    kruskal(layout, random, report);
  }
  if (share > 0) braid(layout, share, random);
  const [start, finish] = ends === "longest" ? longestPathEnds(layout) : oppositeCorners(layout);
  return { ...layout, start, finishes: [finish] };
}
