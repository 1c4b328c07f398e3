import { nameValue } from "@puzzlestack/stack/puzzle";
import { isData, type MazeJson, readData, readLayout } from "../formats/data.js";
import { chooseEnds, withEnds } from "../formats/ends.js";
import { type Rows, readArrays } from "../formats/lenient/arrays.js";
import { readText } from "../formats/parse.js";
import type { ParseOptions } from "../formats/source.js";
import { MazeError } from "../model/error.js";
import type { Layout, Maze } from "../model/maze.js";
import { markSound } from "../model/soundness.js";

/** A maze, its text, rows of 1 for a wall and 0 for floor, or a maze that went through JSON. */
export type MazeInput = Maze | string | Rows | MazeJson;

const isRows = (input: MazeInput): input is Rows => Array.isArray(input);

/** The checked maze that a caller means. */
export function toMaze(input: MazeInput, options: ParseOptions = {}): Maze {
  if (typeof input === "string") return markSound(readText(input, options));
  if (isRows(input)) return markSound(chooseEnds(readArrays(input), options));
  if (isData(input)) return withEnds(readData(input), options);
  throw new MazeError("bad-option", `expected a maze, its text, or rows of 0 and 1, not ${nameValue(input)}.`);
}

/** As {@link toMaze}, for callers that look only at the walls: the ends may be missing. */
export function toLayout(input: MazeInput | Layout): Layout {
  return isData(input) ? readLayout(input) : toMaze(input as MazeInput);
}
