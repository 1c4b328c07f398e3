// What both workers do round a reader.
import { type Maze, type MazeError, type ParseOptions, solve } from "@puzzlestack/maze";
import { faultOf, type Opened } from "../shared/workers/fault.js";

/** The canvas keeps four pixels for each square, and a browser's canvas ends near 16,000 a side. */
const MOST = { squares: 5_000_000, side: 8000 };

export function readForPage(read: (options: ParseOptions) => Maze, options: ParseOptions = {}): Opened<Maze> {
  const notes: string[] = [];
  try {
    const found = read({ ...options, onNote: (note) => notes.push(note) });
    if (found.rows * found.columns > MOST.squares || Math.max(found.rows, found.columns) > MOST.side) {
      return faultOf({
        message: `the page shows up to 5 million squares and 8,000 a side, and this maze is ${found.rows} by ${found.columns}. The command line opens it.`,
      });
    }
    return {
      found,
      count: 1,
      notes: solve(found).status === "solved" ? notes : ["There is no way through this maze.", ...notes],
    };
  } catch (error) {
    return faultOf(error as MazeError);
  }
}
