import { MazeError } from "../model/error.js";
import { gridKindOf } from "../model/grids/index.js";
import { asPlain, isPlain, type Maze } from "../model/maze.js";
import { writeCosts } from "./costs.js";
import { writeGridText } from "./grid-text/write.js";
import { writeGrid } from "./lenient/blocks/write.js";
import { writeMap } from "./lenient/moving-ai.js";
import { writeNative } from "./native.js";
import { type Decoration, drawLines, type Pen } from "./pen.js";

/** The text formats that can be written. */
export const FORMATS = ["native", "drawing", "plus", "micromouse", "grid", "movingai"] as const;
type FormatName = (typeof FORMATS)[number];

/** Choices for writing a maze. `path` and `shade` apply to "drawing", "plus" and "micromouse". */
export interface FormatOptions extends Decoration {
  /** "native" unless given. */
  readonly to?: (typeof FORMATS)[number];
  /** Costs to write in place of the maze's own, row by row. */
  readonly costs?: ArrayLike<number>;
  /** Called with a sentence for each thing that the format changes or leaves out. Without it, to leave out costs is refused. */
  readonly onNote?: (note: string) => void;
}

const PENS: Readonly<Record<"drawing" | "plus" | "micromouse", Pen>> = {
  drawing: { post: "+", finish: "F", width: 5, height: 3 },
  plus: { post: "+", finish: "F", width: 3, height: 1 },
  micromouse: { post: "o", finish: "G", width: 3, height: 1 },
};

function writeWalls(maze: Maze, to: FormatName, options: Omit<FormatOptions, "costs">): Iterable<string> {
  if (to === "native") return isPlain(maze) ? writeNative(maze) : writeGridText(maze);
  if (!gridKindOf(maze).isSquare) {
    const fault = `the ${to} format holds only squares, and this maze's grid is ${maze.grid}`;
    throw new MazeError("bad-option", `${fault}. Use the native format, a graph, SVG or PNG.`);
  }
  const plain = asPlain(maze);
  if (to === "grid") return writeGrid(plain, options.onNote);
  if (to === "movingai") return writeMap(plain, options.onNote);
  return drawLines(plain, PENS[to], options);
}

function* withCostLines(walls: Iterable<string>, maze: Maze): Generator<string> {
  yield* walls;
  yield* writeCosts(maze);
}

export function writeLines(maze: Maze, options: Omit<FormatOptions, "costs">): Iterable<string> {
  const { to = "native", onNote } = options;
  const walls = writeWalls(maze, to, options);
  // A drawing writes the costs in its squares.
  if (!maze.costs || to === "drawing") return walls;
  if (to === "native" || to === "plus") return withCostLines(walls, maze);
  if (!onNote)
    throw new MazeError(
      "bad-option",
      `the ${to} format holds no costs. Use the native format, or give onNote to leave them out.`,
    );
  onNote(`The ${to} format holds no costs, so they are left out. The native format keeps them.`);
  return walls;
}
