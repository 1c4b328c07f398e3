import { LinkedStack, type Stack } from "@puzzlestack/stack";
import { checkChoice } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { checkEnd, checkSquare, type Square } from "../model/maze.js";
import { SOLVERS } from "../model/names.js";
import { hint as findHint, type Hint } from "../solve/hint.js";
import { type ReplayOptions, SearchPlayer } from "../solve/replay.js";
import type { Step } from "../solve/search.js";
import { type Outcome, type SolveOptions, solve as search, trace as searchBySteps } from "../solve/solve.js";
import { checkMost, optionsOf, refuseStrays } from "./arguments.js";
import { type MazeInput, toMaze } from "./input.js";

function solverOptions<Options extends SolveOptions>(given: Options | undefined): Options {
  const options = optionsOf(given);
  refuseStrays(options, { diagonals: "Give it to a Router.", costs: "Give them to a Router." });
  if (options.algorithm !== undefined) checkChoice("the solver", options.algorithm, SOLVERS, MazeError);
  return options;
}

/** Finds a way from the start to a finish. The maze is left as it is. */
export function solve(maze: MazeInput, options?: SolveOptions): Outcome {
  return search(toMaze(maze), solverOptions(options));
}

/** Solves one step at a time, as the steps are asked for. The generator's return value is the outcome. */
export function trace(maze: MazeInput, options?: SolveOptions): Generator<Step, Outcome> {
  return searchBySteps(toMaze(maze), solverOptions(options));
}

/** The depth-first search's stack: the start at the bottom and the finish on top. It is empty when there is no way. */
export function getSolution(maze: MazeInput): Stack<Square> {
  const outcome = solve(maze);
  return LinkedStack.from(outcome.status === "solved" ? outcome.path : []);
}

/** The step to take from a square, such as a game's `position`. `undefined` at a finish, or with no way to one. */
export function hint(maze: MazeInput, options?: { readonly from?: Square }): Hint | undefined {
  const checked = toMaze(maze);
  const { from = checked.start } = optionsOf(options);
  checkEnd(checked, "start", from);
  return findHint(checked, from);
}

/** A search that is stepped forward and back, for showing how a solver thinks. */
export class Replay extends SearchPlayer {
  constructor(maze: MazeInput, options?: ReplayOptions) {
    super(toMaze(maze), solverOptions(optionsOf(options, { canStepBack: "boolean" })));
  }

  override waiting(most: number): Square[] {
    return super.waiting(checkMost(most));
  }

  override stateOf(square: Square): "waiting" | "visited" | "unseen" {
    return super.stateOf(checkSquare("square", square));
  }
}
