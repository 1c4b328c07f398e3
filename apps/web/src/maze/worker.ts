import * as maze from "@puzzlestack/maze";
import { expose } from "comlink";
import type { Printable } from "../shared/dialogs/print.js";
import { makeMany, sendProgress } from "../shared/workers/progress.js";
import { readForPage } from "./reading.js";
import { shortestPath } from "./shortest-path.js";

const api = {
  generate: (options: maze.GenerateOptions): maze.Maze => maze.generate({ ...options, onProgress: sendProgress }),
  shortestPath: (puzzle: maze.AnyMaze) => shortestPath(puzzle, sendProgress),
  hint: maze.hint,
  distanceShades: maze.distanceShades,
  open: (text: string, options: maze.ParseOptions) => readForPage((given) => maze.parseAny(text, given), options),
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
