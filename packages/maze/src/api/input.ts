import { nameValue } from "@puzzlestack/stack/puzzle";
import { type GridMazeJson, isGridData, type MazeJson, readData, readGridData, readLayout } from "../formats/data.js";
import { chooseEnds, withEnds } from "../formats/ends.js";
import { headerNameOf } from "../formats/grid-text/header.js";
import { type Rows, readArrays } from "../formats/lenient/arrays.js";
import { readText } from "../formats/parse.js";
import type { ParseOptions } from "../formats/source.js";
import { MazeError } from "../model/error.js";
import { type AnyMaze, type GridMaze, isGridMaze } from "../model/grid-maze.js";
import type { Layout, Maze } from "../model/maze.js";
import { vouchFor } from "../model/soundness.js";

/** A maze, its text, rows of 1 for a wall and 0 for floor, or a maze that went through JSON. */
export type MazeInput = Maze | string | Rows | MazeJson;

/** A {@link MazeInput}, or a maze on any grid: itself, its text, or what JSON made of it. */
export type AnyMazeInput = MazeInput | GridMaze | GridMazeJson;

const isRows = (input: AnyMazeInput | Layout): input is Rows => Array.isArray(input);

/** The checked maze that a caller means, on any grid. */
export function toAnyMaze(input: AnyMazeInput, options: ParseOptions = {}): AnyMaze {
  if (typeof input === "string") return vouchFor(readText(input, options));
  if (isRows(input)) return vouchFor(chooseEnds(readArrays(input), options));
  if (isGridData(input)) return withEnds(readGridData(input), options);
  if (input?.squares) return withEnds(readData(input), options);
  throw new MazeError("bad-option", `expected a maze, its text, or rows of 0 and 1, not ${nameValue(input)}.`);
}

/** The checked maze of squares that a caller means. */
export function toMaze(input: AnyMazeInput, options?: ParseOptions): Maze {
  const maze = toAnyMaze(input, options);
  if (!isGridMaze(maze)) return maze;
  const fault = `this takes a plain maze of squares, and the maze's grid is ${headerNameOf(maze.grid)}`;
  throw new MazeError("bad-option", `${fault}. Read it with parseAny, and play it with GridGame.`);
}

/** As {@link toMaze}, for callers that look only at the walls: the ends may be missing. */
export function toLayout(input: MazeInput | Layout): Layout {
  return typeof input === "string" || isRows(input) || !input?.squares ? toMaze(input as MazeInput) : readLayout(input);
}
