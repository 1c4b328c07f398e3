import { createRandom, type ProgressOptions } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { firstSide } from "../model/grids/grid.js";
import { GRIDS } from "../model/grids/index.js";
import { type Layout, type Maze, SOLID, walledLayout } from "../model/maze.js";
import type { GeneratorName, GridName } from "../model/names.js";
import { walledGrid } from "../model/passages.js";
import { createReport } from "../model/progress.js";
import * as byRows from "./algorithms/by-rows.js";
import { backtracker, growingTree, huntAndKill, prim } from "./algorithms/growing.js";
import { kruskal } from "./algorithms/kruskal.js";
import { binaryTree, division, sidewinder } from "./algorithms/rectangles.js";
import { aldousBroder, wilson } from "./algorithms/uniform.js";
import { ANY, type Carver, MazeBuilder, type RectangleCarver } from "./builder.js";
import { countSides, createSidePicker } from "./choices.js";
import { placeEnds } from "./ends.js";
import type { Recipe } from "./recipe.js";
import { cutOut } from "./shapes/cut.js";
import { checkGridSize } from "./size.js";
import { eller } from "./tuned/eller.js";
import { backtrackHexagons } from "./tuned/hex-backtracker.js";
import { backtrackSquares } from "./tuned/square-backtracker.js";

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
  square: { backtracker: backtrackSquares, division, "binary-tree": binaryTree, sidewinder, eller },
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

/** Removes a share of the dead ends, evenly spread, by opening a wall of each. */
function braid(builder: MazeBuilder, share: number): void {
  const { cells, grid, random } = builder;
  const pick = createSidePicker(random);
  const isDeadEnd = (cell: number): boolean => builder.states[cell] !== 0 && countSides(cells[cell]) === 1;
  let ahead = 0;
  for (let cell = 0; cell < cells.length; cell++) ahead += Number(isDeadEnd(cell));
  let wanted = Math.round(ahead * share);
  for (let cell = 0; wanted > 0 && ahead > 0; cell++) {
    if (!isDeadEnd(cell) || random(ahead--) >= wanted) continue;
    let [toAny, toDeadEnds] = [0, 0];
    for (let sides = builder.sidesTo(cell, ANY) & ~cells[cell]; sides !== 0; sides &= sides - 1) {
      const other = grid.through(cell, firstSide(sides));
      if (!builder.isBridge(other)) toAny |= sides & -sides;
      if (isDeadEnd(other)) toDeadEnds |= sides & -sides;
    }
    if (toAny === 0) continue;
    // Joining two dead ends removes both with one opening.
    const side = pick((wanted > 1 ? toDeadEnds : toAny & ~toDeadEnds) || toAny);
    const removesTwo = (toDeadEnds >> side) & 1;
    if (builder.open(cell, side) > cell) ahead -= removesTwo;
    wanted -= 1 + removesTwo;
    builder.step("braid", cell);
  }
}

/** Makes a perfect maze of a builder's cells, and then its loops. */
export function carveWith(builder: MazeBuilder, algorithm: GeneratorName, braidShare: number): void {
  CARVERS[algorithm](builder);
  if (!builder.isSpanned) {
    builder.beginJoining();
    kruskal(builder);
  }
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
