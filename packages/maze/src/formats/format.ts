import { checkChoice } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { gridKindOf } from "../model/grids/index.js";
import { asPlain, isPlain, type Maze } from "../model/maze.js";
import { writeGridText } from "./grid-text/write.js";
import { writeGrid } from "./lenient/blocks/write.js";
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

export function writeLines(maze: Maze, options: FormatOptions): Iterable<string> {
  const { to = "native", onNote } = options;
  checkChoice("the format", to, FORMATS, MazeError);
  if (to === "native") return isPlain(maze) ? writeNative(maze) : writeGridText(maze);
  if (!gridKindOf(maze).isSquare) {
    const fault = `the ${to} format holds only squares, and this maze's grid is ${maze.grid}`;
    throw new MazeError("bad-option", `${fault}. Use the native format, a graph, SVG or PNG.`);
  }
  if (!isPlain(maze)) return writeLines(asPlain(maze), options);
  if (to === "grid") return writeGrid(maze, onNote);
  return to === "movingai" ? writeMap(maze, onNote) : drawLines(maze, PENS[to], options);
}
