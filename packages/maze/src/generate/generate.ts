import { createRandom, type ProgressOptions } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { asShaped, type Layout, type Maze } from "../model/maze.js";
import { walledGrid } from "../model/passages.js";
import { createReport } from "../model/progress.js";
import { carveSite } from "./grids/carvers.js";
import { placeEnds } from "./grids/ends.js";
import { Site } from "./grids/site.js";
import { backtrackHexagons } from "./hex-backtracker.js";
import type { Plan } from "./plan.js";
import { cutOut } from "./shapes/cut.js";
import { checkGridSize } from "./size.js";
import { generateSquares } from "./squares.js";

/** The plan's cells, with every wall standing. */
export function layOut(plan: Plan): Layout {
  checkGridSize(plan.grid, plan, plan.algorithm);
  const layout = walledGrid(plan.grid, plan.rows, plan.columns);
  if (plan.shape) cutOut(layout, plan.shape);
  return layout;
}

function buildSquares({ rows, columns, algorithm, braid, ends, seed, mask }: Plan, watch: ProgressOptions): Maze {
  const { onProgress, shouldStop } = watch;
  const choices = { rows, columns, algorithm, braid, seed, onProgress, shouldStop };
  const maze = generateSquares({ ...choices, ends: ends === "longest" ? ends : "corners" }, mask);
  return ends === "centre" ? { ...maze, finishes: placeEnds(asShaped(maze), ends).finishes } : maze;
}

/** Makes a plan's maze: by a tuned generator if there is one, and otherwise in the general model. */
export function build(plan: Plan, watch: ProgressOptions): Maze {
  if (plan.grid === "square" && !plan.shape) return buildSquares(plan, watch);
  const random = createRandom(plan.seed, MazeError);
  const layout = layOut(plan);
  if (plan.grid === "hex" && plan.algorithm === "backtracker" && !plan.shape && plan.braid === 0)
    backtrackHexagons(layout, random, createReport(watch, layout.cells.length));
  else carveSite(new Site(layout, random, watch), plan.algorithm, plan.braid);
  return { ...layout, ...placeEnds(layout, plan.ends) };
}
