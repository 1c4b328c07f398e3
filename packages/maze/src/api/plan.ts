// What a view needs to draw a maze itself.
import { planOf as makePlan, type Plan } from "../draw/plan.js";
import { distanceBands } from "../model/distance-bands.js";
import { asShaped } from "../model/maze.js";
import { type MazeInput, toMaze } from "./input.js";

/** The lines of a maze's drawing a part at a time, and the cell under a point, for a view that zooms. */
export function planOf(maze: MazeInput): Plan {
  return makePlan(asShaped(toMaze(maze)));
}

/** A shade for each cell, row by row: from 1 at the start up to 48 farthest from it, or 0 if it cannot be reached. */
export function distanceShades(maze: MazeInput): Uint8Array {
  return distanceBands(toMaze(maze));
}
