import { nameValue } from "@puzzlestack/stack/puzzle";
import { type MazeJson, readData, readLayout } from "../formats/data.js";
import { chooseEnds } from "../formats/ends.js";
import { type Rows, readArrays } from "../formats/lenient/arrays.js";
import { readText } from "../formats/parse.js";
import type { ParseOptions } from "../formats/source.js";
import { MazeError } from "../model/error.js";
import { checkEnds, type Layout, type Maze } from "../model/maze.js";
import { vouchFor } from "../model/soundness.js";

/** A maze, its text, rows of 1 for a wall and 0 for floor, or a maze that went through JSON. */
export type MazeInput = Maze | string | Rows | MazeJson;

const isRows = (input: MazeInput | Layout): input is Rows => Array.isArray(input);

/** The checked maze that a caller means. */
export function toMaze(input: MazeInput, options: ParseOptions = {}): Maze {
  if (typeof input === "string") return vouchFor(readText(input, options));
  if (isRows(input)) return vouchFor(chooseEnds(readArrays(input), options));
  if (!input?.squares) {
    const message = `expected a maze, its text, or rows of 0 and 1, not ${nameValue(input)}.`;
    throw new MazeError("bad-option", message);
  }
  const maze = readData(input);
  const { start = maze.start, finishes = maze.finishes } = options;
  return options.start || options.finishes ? checkEnds({ ...maze, start, finishes }) : maze;
}

/** As {@link toMaze}, for callers that look only at the walls: the ends may be missing. */
export function toLayout(input: MazeInput | Layout): Layout {
  return typeof input === "string" || isRows(input) || !input?.squares ? toMaze(input as MazeInput) : readLayout(input);
}
