import * as maze from "@puzzlestack/maze";
import { expose } from "comlink";
import { sendProgress } from "../shared/workers/progress.js";
import { bestWay } from "./best-way.js";
import { readForPage } from "./files/reading.js";

const api = {
  generate: (options: maze.GenerateOptions): maze.Maze => maze.generate({ ...options, onProgress: sendProgress }),
  bestWay: (puzzle: maze.Maze) => bestWay(puzzle, sendProgress),
  hint: maze.hint,
  distanceShades: maze.distanceShades,
  open: (text: string, options: maze.ParseOptions) => readForPage((given) => maze.parse(text, given), options),
};

export type Api = typeof api;
expose(api);
