/*
 * A search works on its own copy of the maze's squares, so that all it needs about a square is in one byte:
 *
 *   bit    7       6 5      4       3     2     1   0
 *        FINISH  came from  VISITED  left  right  down  up
 *
 * A solid square has no ways in, so its bit is free to mean "visited".
 */
import { DOWN, indexOf, LEFT, type Maze, offsetsOf, RIGHT, type Square, squareAt, UP } from "../../model/maze.js";
import type { Report } from "../../model/progress.js";

export const VISITED = 16;
export const FINISH = 128;
const FROM_SHIFT = 5;

/** One thing that a solver does. `push` and `pop` change its stack or queue; `visit` marks a square as dealt with. */
export interface Step {
  readonly action: "push" | "pop" | "visit";
  readonly square: Square;
}

export interface Search {
  readonly maze: Maze;
  readonly marks: Uint8Array;
  readonly offsets: Int32Array;
  readonly start: number;
  /** Whether to yield steps. Without them a solver runs from its start to its end in one go. */
  readonly traced: boolean;
  readonly report: Report;
}

/** The path's square indices if there is one, and how many squares were visited. */
export interface Found {
  readonly path: Int32Array | undefined;
  readonly visited: number;
}

export type Solver = (search: Search) => Generator<Step, Found>;

export function beginSearch(maze: Maze, traced: boolean, report: Report): Search {
  const marks = new Uint8Array(maze.cells);
  for (const finish of maze.finishes) marks[indexOf(maze, finish)] |= FINISH;
  return { maze, marks, offsets: offsetsOf(maze), start: indexOf(maze, maze.start), traced, report };
}

export const step = (action: Step["action"], maze: Pick<Maze, "columns">, index: number): Step => ({
  action,
  square: squareAt(maze, index),
});

/** The bits that mark a square as visited, having been entered by moving along `way`. */
export const enteredBy = (way: number): number => VISITED | ((31 - Math.clz32(way)) << FROM_SHIFT);

/** Follows the "came from" bits back from `end` to the start. */
export function walkBack({ marks, offsets, start }: Search, end: number): Int32Array {
  const back = Int32Array.from([UP, DOWN, RIGHT, LEFT], (way) => offsets[way]);
  let length = 1;
  for (let at = end; at !== start; at -= back[(marks[at] >> FROM_SHIFT) & 3]) length++;
  const path = new Int32Array(length);
  for (let at = end; length > 0; at -= back[(marks[at] >> FROM_SHIFT) & 3]) path[--length] = at;
  return path;
}
