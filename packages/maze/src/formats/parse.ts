import { MazeError } from "../error.js";
import { checkEnds, type Maze } from "../maze.js";
import { isPair, readNative } from "./native.js";
import { type ParseOptions, splitLines } from "./source.js";

/** Reads a maze from text. Throws {@link MazeError} with the line and column of a fault. */
export function parse(text: string, options: ParseOptions = {}): Maze {
  const lines = splitLines(text);
  const header = lines.findIndex(isPair);
  if (header < 0) throw new MazeError("bad-text", "found no maze.", { line: 1, column: 1 });
  const { layout, start, finishes } = readNative(lines.slice(header), options);
  return checkEnds({ ...layout, start: options.start ?? start ?? finishes[0], finishes: options.finishes ?? finishes });
}
