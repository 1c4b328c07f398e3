// What a caller may ask for, and the one maze that it comes to.
import { checkChoice, nameValue, type Seed, type Seeded } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { GRID_NAMES, GRIDS, type GridName } from "../model/grids/index.js";
import type { Layout } from "../model/maze.js";
import { GENERATORS, type GeneratorName } from "../model/names.js";
import { LEVELS, type Level } from "./difficulty.js";
import type { Outline } from "./shapes/outline.js";
import { outlineOfMask, sizeOf } from "./size.js";
import type { GenerateOptions } from "./squares.js";

/** Choices for making a maze on any grid. A circle's `rows` are its rings, and it has no use for `columns`. */
export interface GridOptions extends GenerateOptions {
  /** "square" unless given. */
  readonly grid?: GridName;
  /** Lets passages cross under others. The same as the grid "weave". */
  readonly weave?: boolean;
  /** The finish is in the "centre", as a whole circle's is unless told, or on the border "across" from the start. */
  readonly finish?: "centre" | "across";
  /** How hard the maze must measure. It also picks the size, if none is given. */
  readonly level?: Level;
  /** An outline to cut the maze to. It also picks the size, or the side that is not given. */
  readonly shape?: Outline;
}

export type Ends = "across" | "centre" | "longest";

/** Checked choices with nothing left open but, perhaps, the seed. */
export interface Plan {
  readonly grid: GridName;
  readonly rows: number;
  readonly columns: number;
  readonly algorithm: GeneratorName;
  readonly braid: number;
  readonly ends: Ends;
  readonly shape?: Outline;
  /** A text mask on squares, which gives a `Maze` with solid squares around it. */
  readonly mask?: Layout;
  readonly seed?: Seed;
}

export function refuse(message: string): never {
  throw new MazeError("bad-option", message);
}

function gridFor({ grid = "square", weave }: Seeded<GridOptions>): GridName {
  checkChoice("the grid", grid, GRID_NAMES, MazeError);
  if (weave && !GRIDS[grid].isSquare && !GRIDS[grid].isWoven)
    refuse(`only a square grid can be woven, not a ${grid} one.`);
  return weave ? "weave" : grid;
}

function endsFor(grid: GridName, { ends = "corners", finish, shape, mask }: Seeded<GridOptions>): Ends {
  checkChoice("the ends", ends, ["corners", "longest"], MazeError);
  if (finish === undefined)
    return ends === "longest" ? ends : GRIDS[grid].isRound && !(shape ?? mask) ? "centre" : "across";
  checkChoice("the finish", finish, ["centre", "across"], MazeError);
  if (ends === "longest") refuse(`the longest path has ends of its own, so its finish cannot be "${finish}".`);
  return finish;
}

/** `mask` is the option of that name, read already. */
export function planOf(options: Seeded<GridOptions>, mask: Layout | undefined): Plan {
  const { algorithm = "backtracker", braid = 0, seed } = options;
  const grid = gridFor(options);
  checkChoice("the generator", algorithm, GENERATORS, MazeError);
  if (!GRIDS[grid].generators.includes(algorithm))
    refuse(`${algorithm} cannot make a ${grid} maze. These can: ${GRIDS[grid].generators.join(", ")}.`);
  const ends = endsFor(grid, options);
  if (options.level !== undefined) checkChoice("the level", options.level, LEVELS, MazeError);
  if (typeof braid !== "number" || !(braid >= 0 && braid <= 1))
    refuse(`the braid is a share from 0 to 1, not ${nameValue(braid)}.`);
  if (mask && options.shape) refuse("give a mask or a shape, not both.");
  const common = { grid, algorithm, braid, ends, seed };
  if (mask && GRIDS[grid].isSquare) return { ...common, rows: mask.rows, columns: mask.columns, mask };
  const shape = mask ? outlineOfMask(mask) : options.shape;
  return { ...common, ...sizeOf(grid, options, shape, mask !== undefined), shape };
}
