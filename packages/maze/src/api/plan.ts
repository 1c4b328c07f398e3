// What a view needs to draw a maze itself.
import { planOf as makePlan, type Plan } from "../draw/plan.js";
import { distanceBands } from "../model/distance-bands.js";
import { asGridMaze } from "../model/grid-maze.js";
import { type AnyMazeInput, toAnyMaze } from "./input.js";

/** The lines of a maze's drawing a part at a time, and the cell under a point, for a view that zooms. */
export function planOf(maze: AnyMazeInput): Plan {
  return makePlan(asGridMaze(toAnyMaze(maze)));
}

/** A shade for each cell, row by row: from 1 at the start up to 48 farthest from it, or 0 if it cannot be reached. */
export function distanceShades(maze: AnyMazeInput): Uint8Array {
  return distanceBands(toAnyMaze(maze));
}
