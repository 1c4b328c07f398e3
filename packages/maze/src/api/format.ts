import { readOptions } from "@puzzlestack/stack/puzzle";
import { type FormatOptions, writeLines } from "../formats/format.js";
import { type Graph, writeGraph } from "../formats/graph.js";
import { MazeError } from "../model/error.js";
import { isPlain } from "../model/maze.js";
import { withGivenCosts } from "./costs.js";
import { type MazeInput, toMaze } from "./input.js";
import { FORMAT_OPTIONS } from "./options.js";
import { pathIn, type WithAnyPath } from "./path.js";

/** The lines of {@link format}, one at a time and without their ends, for mazes too large for one string. */
export function formatLines(maze: MazeInput, options?: WithAnyPath<FormatOptions>): Iterable<string> {
  const checked = toMaze(maze);
  const { costs, path, ...choices } = readOptions(options, FORMAT_OPTIONS, MazeError);
  return writeLines(withGivenCosts(checked, costs), { ...choices, path: pathIn(checked, path) });
}

/** Writes a maze as text that `parse` reads back, with no line end after it. Throws if the format cannot hold it. */
export function format(maze: MazeInput, options?: WithAnyPath<FormatOptions>): string {
  return [...formatLines(maze, options)].join("\n");
}

/** Text for a link or a save: the native format, or a drawing if the maze has more finishes than that holds. */
export function toText(maze: MazeInput): string {
  const checked = toMaze(maze);
  return format(checked, { to: isPlain(checked) && checked.finishes.length > 1 ? "plus" : "native" });
}

/** A maze as numbered cells and the passages between them, in plain data for other programs. */
export function toGraph(maze: MazeInput): Graph {
  return writeGraph(toMaze(maze));
}
