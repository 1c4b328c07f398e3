// What both workers do round a reader.
import { type Maze, type MazeError, type ParseOptions, solve } from "@puzzlestack/maze";
import { faultOf, type Opened } from "../../shared/workers/fault.js";

/** The canvas keeps four pixels for each square, and a browser's canvas ends near 16,000 a side. */
const MOST = { squares: 5_000_000, side: 8000 };
/** On other grids every wall is stroked for the view from afar, which takes about a second at this size. */
const MOST_CELLS = 500_000;

/** The readers' advice names the command line's flags. The page has a field for one, and a sheet for a picture's ends. */
const inPageWords = (advice: string): string =>
  advice
    .replace(/ Give --start [^.]* ROW,COLUMN[^.]*\./, "")
    .replace(/ with --wall( CHARS)?/g, " under Wall characters")
    .replace(
      /--wall (\S*[^\s.,])(?: or --wall (\S*[^\s.,]))?/g,
      (_, first, second) => `${first}${second ? ` or ${second}` : ""} under Wall characters`,
    )
    .replace(/(the ends with )?--start and --finish/g, "the ends on the command line")
    .replace(/ --[a-z][a-z-]+/g, " the command line");

export function readForPage(read: (options: ParseOptions) => Maze, options: ParseOptions = {}): Opened<Maze> {
  const notes: string[] = [];
  try {
    const found = read({ ...options, onNote: (note) => notes.push(inPageWords(note)) });
    if (found.grid && found.cells.length > MOST_CELLS) {
      return faultOf({
        message: `on this grid the page shows up to 500,000 cells, and this maze is ${found.rows} by ${found.columns}. The command line opens it.`,
      });
    }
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
    const { message, line, column } = error as MazeError;
    return faultOf({ message: inPageWords(message), line, column });
  }
}
