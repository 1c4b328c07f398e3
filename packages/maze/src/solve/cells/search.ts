/*
 * A search works on its own copy of the maze's cells:
 *
 *   bit    9        8       7 … 0
 *        FINISH  VISITED   open sides
 *
 * A place outside has no ways in, so its bit is free to mean "visited".
 */

import type { Grid } from "../../model/grids/grid.js";
import type { Maze } from "../../model/maze.js";
import type { Report } from "../../model/progress.js";

export const SIDES = 255;
export const VISITED = 256;
export const FINISH = 512;

export interface CellSearch {
  readonly maze: Maze;
  readonly grid: Grid;
  readonly marks: Uint16Array;
  readonly start: number;
  /** Whether to yield steps. */
  readonly traced: boolean;
  readonly report: Report;
}

/** The way from `start` to `end`, given the cell from which each was entered. */
export function walkBack(cameFrom: Int32Array, start: number, end: number): Int32Array {
  let length = 1;
  for (let at = end; at !== start; at = cameFrom[at]) length++;
  const path = new Int32Array(length);
  for (let at = end; length > 0; at = cameFrom[at]) path[--length] = at;
  return path;
}
