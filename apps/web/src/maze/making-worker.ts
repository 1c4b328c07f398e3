import * as maze from "@puzzlestack/maze";
import { expose } from "comlink";
import type { Printable } from "../shared/dialogs/print.js";
import { makeMany } from "../shared/workers/progress.js";
import { type Moment, momentAt } from "./moment.js";
import { shortestPath } from "./shortest-path.js";

let watched: maze.Carving;

const api = {
  maskOfShape: maze.maskOfShape,
  maskOfText: maze.maskOfText,
  sizeForShape: maze.sizeForShape,
  print: (options: maze.GridOptions, title: string, count: number): Printable[] =>
    makeMany(count, () => {
      const puzzle = maze.generate(options);
      return {
        caption: `Maze, ${title}`,
        puzzle: maze.toSvg(puzzle, { gaps: true }),
        answer: maze.toSvg(puzzle, { gaps: true, path: shortestPath(puzzle) }),
      };
    }),
  watch(options: maze.GridOptions): void {
    watched = new maze.Carving(options);
  },
  momentAt: (position: number): Moment => momentAt(watched, position),
};

export type MakingApi = typeof api;
expose(api);
