import * as maze from "@puzzlestack/maze";
import { expose } from "comlink";
import type { Printable } from "../shared/dialogs/print.js";
import { faultOf, type Opened } from "../shared/workers/fault.js";
import { makeMany, type OnProgress, sendProgress } from "../shared/workers/progress.js";

/** The canvas keeps four pixels for each square, and a browser's canvas ends near 16,000 a side. */
const MOST = { squares: 5_000_000, side: 8000 };

function shortestPath(puzzle: maze.Maze, onProgress?: OnProgress): maze.Square[] | undefined {
  const outcome = maze.solve(puzzle, { algorithm: "bfs", onProgress });
  return outcome.status === "solved" ? [...outcome.path] : undefined;
}

const api = {
  generate: (options: maze.GenerateOptions): maze.Maze => maze.generate({ ...options, onProgress: sendProgress }),
  shortestPath: (puzzle: maze.Maze) => shortestPath(puzzle, sendProgress),
  hint: maze.hint,
  picture(
    puzzle: maze.Maze,
    type: "svg" | "png",
    withPath: boolean,
  ): { picture: string | Uint8Array; isSolved: boolean } {
    const path = withPath ? shortestPath(puzzle) : undefined;
    return { picture: (type === "svg" ? maze.toSvg : maze.toPng)(puzzle, { path }), isSolved: path !== undefined };
  },
  open(source: string | Uint8Array, columnsFirst: boolean, wall?: string): Opened<maze.Maze> {
    const notes: string[] = [];
    const options = { columnsFirst, wall, onNote: (note: string) => notes.push(note) };
    try {
      const found = typeof source === "string" ? maze.parse(source, options) : maze.parseBinary(source, options);
      if (found.squares.length > MOST.squares || Math.max(found.rows, found.columns) > MOST.side) {
        return faultOf({
          message: `the page shows up to 5 million squares and 8,000 a side, and this maze is ${found.rows} by ${found.columns}. The command line opens it.`,
        });
      }
      return {
        found,
        count: 1,
        notes: maze.solve(found).status === "solved" ? notes : ["There is no way through this maze.", ...notes],
      };
    } catch (error) {
      return faultOf(error as maze.MazeError);
    }
  },
  print: (options: maze.GenerateOptions, count: number): Printable[] =>
    makeMany(count, () => {
      const puzzle = maze.generate(options);
      return {
        caption: `Maze, ${puzzle.rows}×${puzzle.columns}`,
        puzzle: maze.toSvg(puzzle),
        answer: maze.toSvg(puzzle, { path: shortestPath(puzzle) }),
      };
    }),
};

export type Api = typeof api;
expose(api);
