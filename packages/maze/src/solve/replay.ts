import type { Maze } from "../model/maze.js";
import type { SolverName } from "../model/names.js";
import type { Step } from "./search.js";
import { type Outcome, trace } from "./solve.js";
import { StepPlayer } from "./step-player.js";

/** Choices for a `Replay`. */
export interface ReplayOptions {
  /** "dfs" unless given. */
  readonly algorithm?: SolverName;
  /** True unless given. Stepping back takes memory for every step. */
  readonly canStepBack?: boolean;
}

/** Steps through one of the solvers. */
export class SearchPlayer extends StepPlayer<Step, Outcome> {
  constructor(maze: Maze, { algorithm = "dfs", canStepBack }: ReplayOptions) {
    const holder =
      algorithm === "astar" ? "open list" : algorithm === "dfs" || algorithm === "wall-follower" ? "stack" : "queue";
    super(maze, holder, trace(maze, { algorithm }), canStepBack);
  }
}
