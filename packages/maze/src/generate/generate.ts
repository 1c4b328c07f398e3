import { oppositeCorners } from "../formats/ends.js";
import { MazeError } from "../model/error.js";
import { farthest } from "../model/flood.js";
import { indexOf, type Layout, type Maze, type Square, squareAt, WAYS, walledLayout } from "../model/maze.js";
import { GENERATORS, type GeneratorName } from "../model/names.js";
import { createReport, type Watch } from "../model/progress.js";
import { createRandom } from "../model/random.js";
import { braid } from "./braid.js";
import { binaryTree, eller, sidewinder } from "./by-rows.js";
import type { Carver } from "./carver.js";
import { division } from "./division.js";
import { backtracker, growingTree, huntAndKill, prim } from "./growing.js";
import { kruskal } from "./kruskal.js";
import { cutToShape, readMask } from "./mask.js";
import { aldousBroder, wilson } from "./uniform.js";

/** Choices for making a maze. */
export interface GenerateOptions extends Watch {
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
  /** The same seed gives the same maze everywhere. */
  readonly seed?: number;
}

const BY_NAME: Readonly<Record<GeneratorName, Carver>> = {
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

/** Makes a maze. Unless it is braided, there is exactly one way between any two of its squares. */
export function generate(options: GenerateOptions = {}): Maze {
  const { algorithm = "backtracker", braid: share = 0, ends = "corners" } = options;
  if (!GENERATORS.includes(algorithm))
    throw new MazeError(
      "bad-option",
      `the generator is one of ${GENERATORS.join(", ")}, not ${JSON.stringify(algorithm)}.`,
    );
  if (!(share >= 0 && share <= 1)) throw new MazeError("bad-option", `the braid is a share from 0 to 1, not ${share}.`);
  if (ends !== "corners" && ends !== "longest")
    throw new MazeError("bad-option", `the ends are corners or longest, not ${JSON.stringify(ends)}.`);
  const random = createRandom(options.seed);
  const shape = options.mask === undefined ? undefined : readMask(options.mask);
  const { rows = options.columns ?? 10, columns = rows } = shape ?? options;
  const layout = walledLayout(rows, columns);
  const { squares } = layout;
  const report = createReport(options, squares.length);

  BY_NAME[algorithm](layout, random, report);
  for (let index = 0; index < squares.length; index++) squares[index] &= WAYS;
  if (shape) {
    cutToShape(layout, shape);
    kruskal(layout, random, report);
  }
  if (share > 0) braid(layout, share, random);
  const [start, finish] = ends === "longest" ? longestPathEnds(layout) : oppositeCorners(layout);
  return { ...layout, start, finishes: [finish] };
}
