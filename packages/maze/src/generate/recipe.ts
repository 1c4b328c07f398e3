// What a caller may ask for, and the one maze that it comes to.
import type { ProgressOptions, Seed } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { GRIDS } from "../model/grids/index.js";
import type { Layout } from "../model/maze.js";
import type { GeneratorName, GridName } from "../model/names.js";
import type { Level } from "./difficulty.js";
import type { EndsRule } from "./ends.js";
import type { ShapeName } from "./shapes/built-in.js";
import type { Outline } from "./shapes/outline.js";
import { outlineOfMask, sizeOf } from "./size.js";

/** Choices for making a maze. */
export interface GenerateOptions extends ProgressOptions {
  /** "square" unless given. */
  readonly grid?: GridName;
  /** Lets passages cross under others. The same as the grid "weave". */
  readonly weave?: boolean;
  /** One of `SHAPES`, or any outline, to cut the maze to. It also picks the size, or the side that is not given. */
  readonly shape?: ShapeName | Outline;
  /** Words whose letters are the shape. */
  readonly text?: string;
  /** A shape, which also sets the size: a line a row, a dot for each square, and X, # or a space for the rest. */
  readonly mask?: string;
  /** How hard the maze must measure. It also picks the size, if none is given. */
  readonly level?: Level;
  /** 10 unless given. A circle's are its rings. */
  readonly rows?: number;
  /** As wide as the maze is high, unless given. A circle has no use for them. */
  readonly columns?: number;
  /** "backtracker" unless given. */
  readonly algorithm?: GeneratorName;
  /** The share of dead ends to remove, from 0 to 1. Each one removed makes a loop. */
  readonly braid?: number;
  /** Start and finish in opposite "corners", the default, or at the ends of the "longest" path. */
  readonly ends?: "corners" | "longest";
  /** The finish is in the "centre", as a whole circle's is unless told, or on the border "across" from the start. */
  readonly finish?: "centre" | "across";
  /** Walls off the finish, mid-way. A `level` is that of the maze before it is cut. */
  readonly unsolvable?: boolean;
  /** A number or any text. The same seed gives the same maze everywhere. */
  readonly seed?: Seed;
}

/** Options that are checked, with a shape's name or text made into its outline. */
export type CheckedOptions = Omit<GenerateOptions, "shape" | "text"> & { readonly shape?: Outline };

/** Checked choices with nothing left open but, perhaps, the seed. */
export interface Recipe {
  readonly grid: GridName;
  readonly rows: number;
  readonly columns: number;
  readonly algorithm: GeneratorName;
  readonly braid: number;
  readonly ends: EndsRule;
  readonly shape?: Outline;
  /** A text mask on squares, which gives a `Maze` with solid squares around it. */
  readonly mask?: Layout;
  readonly seed?: Seed;
}

export function refuseRecipe(message: string): never {
  throw new MazeError("bad-option", message);
}

export const gridFor = ({ grid = "square", weave }: GenerateOptions): GridName => (weave ? "weave" : grid);

function endsFor(grid: GridName, { ends, finish, shape, mask }: CheckedOptions): EndsRule {
  if (ends === "longest") return ends;
  return finish ?? (GRIDS[grid].isRound && !(shape ?? mask) ? "centre" : "across");
}

/** `mask` is the option of that name, read already. */
export function recipeOf(options: CheckedOptions, mask: Layout | undefined): Recipe {
  const { algorithm = "backtracker", braid = 0, seed } = options;
  const grid = gridFor(options);
  const common = { grid, algorithm, braid, ends: endsFor(grid, options), seed };
  if (mask && GRIDS[grid].isSquare) return { ...common, rows: mask.rows, columns: mask.columns, mask };
  const shape = mask ? outlineOfMask(mask) : options.shape;
  return { ...common, ...sizeOf(grid, options, shape, mask !== undefined), shape };
}
