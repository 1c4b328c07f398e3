/*
 * What the searches that count moves share. Each keeps a byte of marks for a cell, and so fits the largest maze:
 *
 *   bit      5         4        3       2 1 0
 *        ON_STACK   FINISH   VISITED   the side that leads back
 */
import type { Grid } from "../model/grids/grid.js";
import { gridOf } from "../model/grids/index.js";
import { indexOf, type Maze, type Square, squareAt } from "../model/maze.js";
import type { Report } from "../model/progress.js";

export const SIDE_BACK = 7;
export const VISITED = 8;
export const FINISH = 16;
export const ON_STACK = 32;

/** One thing that a solver does. `push` and `pop` change its stack or queue; `visit` marks a square as dealt with. */
export interface Step {
  readonly action: "push" | "pop" | "visit";
  readonly square: Square;
}

export interface Search {
  readonly maze: Maze;
  readonly grid: Grid;
  readonly marks: Uint8Array;
  readonly start: number;
  /** Whether to yield steps. Without them a solver runs from its start to its end in one go. */
  readonly traced: boolean;
  readonly report: Report;
}

/** The path's cells if there is one, and how many cells were visited. */
export interface Found {
  readonly path: Int32Array | undefined;
  readonly visited: number;
}

export type Solving = Generator<Step, Found>;

export function beginSearch(maze: Maze, traced: boolean, report: Report): Search {
  const marks = new Uint8Array(maze.cells.length);
  for (const finish of maze.finishes) marks[indexOf(maze, finish)] = FINISH;
  return { maze, grid: gridOf(maze), marks, start: indexOf(maze, maze.start), traced, report };
}

export const step = (action: Step["action"], maze: Maze, cell: number): Step => ({
  action,
  square: squareAt(maze, cell),
});

/** The way from the start to `end`, by the sides that lead back. */
export function walkBack({ grid, marks, start }: Search, end: number): Int32Array {
  let length = 1;
  for (let at = end; at !== start; at = grid.through(at, marks[at] & SIDE_BACK)) length++;
  const path = new Int32Array(length);
  for (let at = end; at !== start; at = grid.through(at, marks[at] & SIDE_BACK)) path[--length] = at;
  path[0] = start;
  return path;
}
