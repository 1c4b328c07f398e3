import { MazeError } from "../model/error.js";
import { checkEnds, type Maze } from "../model/maze.js";
import { writeGrid } from "./lenient/grid.js";
import { writeMap } from "./lenient/moving-ai.js";
import { writeNative } from "./native.js";
import { type Decoration, drawLines, type Pen } from "./pen.js";

/** The text formats that can be written. */
export const FORMATS = ["native", "drawing", "plus", "micromouse", "grid", "movingai"] as const;

/** Choices for writing a maze. `path` and `shade` apply to "drawing", "plus" and "micromouse". */
export interface FormatOptions extends Decoration {
  /** "native" unless given. */
  readonly to?: (typeof FORMATS)[number];
  /** Called with a sentence for each thing that the format changes or leaves out. */
  readonly onNote?: (note: string) => void;
}

const PENS: Readonly<Record<"drawing" | "plus" | "micromouse", Pen>> = {
  drawing: { post: "+", finish: "F", width: 5, height: 3 },
  plus: { post: "+", finish: "F", width: 3, height: 1 },
  micromouse: { post: "o", finish: "G", width: 3, height: 1 },
};

/** The lines of {@link format}, one at a time and without their ends, for mazes too large for one string. */
export function formatLines(maze: Maze, options: FormatOptions = {}): Iterable<string> {
  const { to = "native", onNote } = options;
  checkEnds(maze);
  if (!FORMATS.includes(to))
    throw new MazeError("bad-option", `the format is one of ${FORMATS.join(", ")}, not ${JSON.stringify(to)}.`);
  if (to === "native") return writeNative(maze);
  if (to === "grid") return writeGrid(maze, onNote);
  return to === "movingai" ? writeMap(maze, onNote) : drawLines(maze, PENS[to], options);
}

/** Writes a maze as text that `parse` reads back, with no line end after it. Throws if the format cannot hold it. */
export function format(maze: Maze, options: FormatOptions = {}): string {
  return [...formatLines(maze, options)].join("\n");
}
