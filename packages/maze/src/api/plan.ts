import { planOf as makePlan, type Plan } from "../draw/plan.js";
import type { GridMaze } from "../model/grid-maze.js";

/** The lines of a maze's drawing a part at a time, and the cell under a point, for a view that zooms. */
export function planOf(maze: GridMaze): Plan {
  return makePlan(maze);
}
