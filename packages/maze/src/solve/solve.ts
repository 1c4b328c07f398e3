import type { ProgressOptions } from "@puzzlestack/stack/puzzle";
import type { Maze } from "../model/maze.js";
import type { SolverName } from "../model/names.js";
import { createPath, type Path } from "../model/path.js";
import { createReport } from "../model/progress.js";
import { beginSearch, type Search, type Solving, type Step } from "./search.js";
import { breadthFirst, deadEndFilling, depthFirst } from "./sweeps.js";
import { aStarByMoves } from "./tuned/a-star.js";
import { wallFollower } from "./wall-follower.js";

/** How a search ended. `visited` counts the squares that it looked at. */
export type Outcome =
  | {
      readonly status: "solved";
      readonly moves: number;
      readonly path: Path;
      readonly visited: number;
      /** What the way costs. It is given for a maze with costs, with diagonals, and by the searches by cost. */
      readonly cost?: number;
    }
  | { readonly status: "unsolvable"; readonly visited: number }
  /** There is a way, but this method cannot find it. */
  | { readonly status: "stuck"; readonly reason: string; readonly visited: number };

/** Choices for a solver that counts moves. */
interface SolverOptions extends ProgressOptions {
  /** "dfs" unless given. "bfs", "astar" and "dead-end-filling" find a shortest way. */
  readonly algorithm?: SolverName;
}

const BY_NAME: Readonly<Record<SolverName, (search: Search) => Solving>> = {
  dfs: depthFirst,
  bfs: breadthFirst,
  astar: aStarByMoves,
  "wall-follower": wallFollower,
  "dead-end-filling": deadEndFilling,
};

function* run(maze: Maze, options: SolverOptions, traced: boolean): Generator<Step, Outcome> {
  const { algorithm = "dfs" } = options;
  const report = createReport(options, maze.rows * maze.columns);
  const { path, visited } = yield* BY_NAME[algorithm](beginSearch(maze, traced, report));
  if (path) return { status: "solved", moves: path.length - 1, path: createPath(path, maze.columns), visited };
  if (algorithm === "wall-follower" && solve(maze, { ...options, algorithm: "bfs" }).status === "solved") {
    const reason =
      "The wall follower went full circle: the finish does not touch the wall that it follows. Another solver will find the way.";
    return { status: "stuck", reason, visited };
  }
  return { status: "unsolvable", visited };
}

export function solve(maze: Maze, options: SolverOptions): Outcome {
  return run(maze, options, false).next().value as Outcome;
}

export function trace(maze: Maze, options: SolverOptions): Generator<Step, Outcome> {
  return run(maze, options, true);
}
