import { createRandom, type ProgressOptions } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { firstSide } from "../model/grids/grid.js";
import { GRIDS, type GridName } from "../model/grids/index.js";
import { type Layout, type Maze, SOLID, walledLayout } from "../model/maze.js";
import type { GeneratorName } from "../model/names.js";
import { walledGrid } from "../model/passages.js";
import { createReport } from "../model/progress.js";
import { braid } from "./algorithms/braid.js";
import * as byRows from "./algorithms/by-rows.js";
import { backtracker, growingTree, huntAndKill, prim } from "./algorithms/growing.js";
import { kruskal } from "./algorithms/kruskal.js";
import { binaryTree, division, sidewinder } from "./algorithms/rectangles.js";
import { aldousBroder, wilson } from "./algorithms/uniform.js";
import { ANY, type Carver, MazeBuilder, type RectangleCarver } from "./builder.js";
import { placeEnds } from "./ends.js";
import type { Recipe } from "./recipe.js";
import { cutOut } from "./shapes/cut.js";
import { checkGridSize } from "./size.js";
import { eller } from "./tuned/eller.js";
import { backtrackHexagons } from "./tuned/hex-backtracker.js";
import { backtrackSquares, huntAndKillSquares } from "./tuned/square-walks.js";

/** Runs a generator of whole rectangles, and keeps the passages that lie within the builder's shape. */
const overRectangle =
  (carver: RectangleCarver): Carver =>
  (builder) => {
    const { grid, states } = builder;
    const whole = walledLayout(grid.rows, grid.columns);
    carver(whole, builder.random, builder.report);
    for (let cell = 0; cell < states.length; cell++) {
      let sides = states[cell] && whole.cells[cell] & builder.sidesTo(cell, ANY);
      for (; sides !== 0; sides &= sides - 1)
        if (grid.through(cell, firstSide(sides)) < cell) builder.step("carve", builder.open(cell, firstSide(sides)));
    }
  };

/** On squares, a seed's maze is the one that the generator of rectangles draws. */
const byGrid =
  (onSquares: RectangleCarver, elsewhere: Carver): Carver =>
  (builder) =>
    (builder.kind.isSquare ? overRectangle(onSquares) : elsewhere)(builder);

const CARVERS: Readonly<Record<GeneratorName, Carver>> = {
  backtracker,
  "hunt-and-kill": huntAndKill,
  division: overRectangle(division),
  "binary-tree": byGrid(binaryTree, byRows.binaryTree),
  sidewinder: byGrid(sidewinder, byRows.sidewinder),
  eller: byGrid(eller, byRows.eller),
  wilson,
  "aldous-broder": aldousBroder,
  kruskal,
  prim,
  "growing-tree": growingTree,
};

/** What makes the same maze as its entry in CARVERS with no builder, if the grid is not cut to a shape. */
const DIRECT: { readonly [Grid in GridName]?: { readonly [Name in GeneratorName]?: RectangleCarver } } = {
  square: {
    backtracker: backtrackSquares,
    "hunt-and-kill": huntAndKillSquares,
    division,
    "binary-tree": binaryTree,
    sidewinder,
    eller,
  },
  hex: { backtracker: backtrackHexagons },
};

/** The recipe's cells, with every wall standing. Squares with no shape make a plain maze. */
export function layOut(recipe: Recipe): Layout {
  const { grid, rows, columns, shape } = recipe;
  if (GRIDS[grid].isSquare && !shape) return walledLayout(rows, columns);
  checkGridSize(grid, recipe, recipe.algorithm);
  const layout = walledGrid(grid, rows, columns);
  if (shape) cutOut(layout, shape);
  return layout;
}

/** Makes a perfect maze of a builder's cells, and then its loops. */
export function carveWith(builder: MazeBuilder, algorithm: GeneratorName, braidShare: number): void {
  CARVERS[algorithm](builder);
  if (!builder.isSpanned) kruskal(builder);
  if (braidShare > 0) braid(builder, braidShare);
}

export function build(recipe: Recipe, options: ProgressOptions): Maze {
  const { grid, algorithm, shape, mask } = recipe;
  const random = createRandom(recipe.seed, MazeError);
  const layout = layOut(recipe);
  const { cells } = layout;
  const builder = (): MazeBuilder => new MazeBuilder(layout, random, options);
  const direct = shape ? undefined : DIRECT[grid]?.[algorithm];
  if (direct) direct(layout, random, createReport(options, cells.length));
  else carveWith(builder(), algorithm, 0);
  if (mask) {
    // Only the passages within the mask are kept, which may leave the maze in pieces.
    for (let cell = 0; cell < cells.length; cell++)
      cells[cell] = mask.cells[cell] & SOLID || cells[cell] & mask.cells[cell];
    kruskal(builder());
  }
  if (recipe.braid > 0) braid(builder(), recipe.braid);
  return { ...layout, ...placeEnds(layout, recipe.ends) };
}
