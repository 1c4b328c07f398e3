import { refuse } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { checkSquare, contains, describe, type Maze, type Square } from "../model/maze.js";
import { createPath, type PathData } from "../model/path.js";

/** A path, its clone, or any squares in order, which is what JSON makes of one. */
export type PathInput = Iterable<Square> | PathData;

/** Options whose `path` may also be a clone. */
export type WithAnyPath<Options> = Omit<Options, "path"> & { readonly path?: PathInput };

function isPathData(path: PathInput): path is PathData {
  const { indices, columns } = (path ?? {}) as PathData;
  return indices instanceof Int32Array && Number.isInteger(columns) && columns > 0;
}

/** The squares of a path, also of one that was cloned and so cannot be iterated. */
export function squaresOf(path: PathInput): Square[] {
  if (isPathData(path)) return [...createPath(path.indices, path.columns)];
  if (typeof path !== "object" || typeof path?.[Symbol.iterator] !== "function")
    refuse("the path", "a solver's path or a list of squares", path, MazeError);
  return Array.from(path, (square) => checkSquare("path's square", square));
}

/** Refuses a path that leaves the maze. A solver's stays at 4 bytes a square. */
export function pathIn(maze: Pick<Maze, "rows" | "columns">, path: PathInput = []): Iterable<Square> {
  const isInside = (index: number): boolean => index >= 0 && index < maze.rows * maze.columns;
  if (isPathData(path) && path.columns === maze.columns && path.indices.every(isInside))
    return createPath(path.indices, path.columns);
  const squares = squaresOf(path);
  const outlier = squares.find((square) => !contains(maze, square));
  if (outlier) throw new MazeError("bad-square", `the path (${describe(outlier)}) is outside the maze.`);
  return squares;
}
