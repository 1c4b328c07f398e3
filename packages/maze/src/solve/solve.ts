import { LinkedStack, type Stack } from "@puzzlestack/stack";
import { MazeError } from "../model/error.js";
import { checkEnds, type Maze, type Square } from "../model/maze.js";
import { SOLVERS, type SolverName } from "../model/names.js";
import { Path } from "../model/path.js";
import { createReport, type Watch } from "../model/progress.js";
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
export interface SolveOptions extends Watch {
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
  if (!SOLVERS.includes(algorithm))
    throw new MazeError("bad-option", `the solver is one of ${SOLVERS.join(", ")}, not ${JSON.stringify(algorithm)}.`);
  const search = beginSearch(checkEnds(maze), traced, createReport(options, maze.squares.length));
  const { path, visited } = yield* BY_NAME[algorithm](search);
  if (path) return { status: "solved", moves: path.length - 1, path: new Path(path, maze.columns), visited };
  if (algorithm === "wall-follower" && solve(maze, { ...options, algorithm: "bfs" }).status === "solved") {
    const reason =
      "The wall follower went full circle: the finish does not touch the wall that it follows. Another solver will find the way.";
    return { status: "stuck", reason, visited };
  }
  return { status: "unsolvable", visited };
}

/** Finds a way from the start to a finish. The maze is left as it is. */
export function solve(maze: Maze, options: SolveOptions = {}): Outcome {
  return run(maze, options, false).next().value as Outcome;
}

/** Solves one step at a time, as the steps are asked for. The generator's return value is the outcome. */
export function trace(maze: Maze, options: SolveOptions = {}): Generator<Step, Outcome> {
  return run(maze, options, true);
}

/** The depth-first search's stack: the start at the bottom and the finish on top. It is empty when there is no way. */
export function getSolution(maze: Maze): Stack<Square> {
  const outcome = solve(maze);
  return LinkedStack.from(outcome.status === "solved" ? outcome.path : []);
}
