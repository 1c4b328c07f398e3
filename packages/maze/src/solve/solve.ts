import type { ProgressOptions } from "@puzzlestack/stack/puzzle";
import { isPlain, type Maze } from "../model/maze.js";
import type { SolverName } from "../model/names.js";
import { createPath, type Path } from "../model/path.js";
import { createReport } from "../model/progress.js";
import { searchCells } from "./cells/index.js";
import { aStar } from "./squares/a-star.js";
import { breadthFirst } from "./squares/breadth-first.js";
import { deadEndFilling } from "./squares/dead-end-filling.js";
import { depthFirst } from "./squares/depth-first.js";
import { beginSearch, type Solver, type Step } from "./squares/search.js";
import { wallFollower } from "./squares/wall-follower.js";

/** How a search ended. `visited` counts the squares that it looked at. */
export type Outcome =
  | { readonly status: "solved"; readonly moves: number; readonly path: Path; readonly visited: number }
  | { readonly status: "unsolvable"; readonly visited: number }
  /** There is a way, but this method cannot find it. */
  | { readonly status: "stuck"; readonly reason: string; readonly visited: number };

/** Choices for solving. */
export interface SolveOptions extends ProgressOptions {
  /** "dfs" unless given. "bfs", "astar" and "dead-end-filling" find a shortest way. */
  readonly algorithm?: SolverName;
}

const BY_NAME: Readonly<Record<SolverName, Solver>> = {
  dfs: depthFirst,
  bfs: breadthFirst,
  astar: aStar,
  "wall-follower": wallFollower,
  "dead-end-filling": deadEndFilling,
};

function* run(maze: Maze, options: SolveOptions, traced: boolean): Generator<Step, Outcome> {
  const { algorithm = "dfs" } = options;
  const report = createReport(options, maze.rows * maze.columns);
  const { path, visited } = yield* !isPlain(maze)
    ? searchCells(maze, algorithm, traced, report)
    : BY_NAME[algorithm](beginSearch(maze, traced, report));
  if (path) return { status: "solved", moves: path.length - 1, path: createPath(path, maze.columns), visited };
  if (algorithm === "wall-follower" && solve(maze, { ...options, algorithm: "bfs" }).status === "solved") {
    const reason =
      "The wall follower went full circle: the finish does not touch the wall that it follows. Another solver will find the way.";
    return { status: "stuck", reason, visited };
  }
  return { status: "unsolvable", visited };
}

export function solve(maze: Maze, options: SolveOptions): Outcome {
  return run(maze, options, false).next().value as Outcome;
}

export function trace(maze: Maze, options: SolveOptions): Generator<Step, Outcome> {
  return run(maze, options, true);
}
