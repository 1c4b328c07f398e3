import { checkChoice } from "@puzzlestack/stack/puzzle";
import { FifteenError } from "../model/error.js";
import { METRICS, type Metric } from "../model/metric.js";
import { type AllOptions, type AllOutcome, solveAll as listAll } from "../solve/all/all.js";
import { hint as findHint, type Hint, type HintOptions } from "../solve/hint.js";
import { optimalSquares as mostSquares } from "../solve/method.js";
import { type Review, review as reviewMoves } from "../solve/review.js";
import { type AnyOutcome, type Outcome, type SolveOptions, solve as search } from "../solve/solve.js";
import { slide } from "./board.js";
import { type BoardInput, readTask, type WithGoal } from "./input.js";
import { checkType } from "./options.js";

/** Choices for solving, with what counts as a move. */
export interface MetricOptions extends SolveOptions {
  /** "single" unless given. `moves` and `lowerBound` are in it, and `solution` stays a letter a tile. */
  readonly metric?: Metric;
}

const readMetric = (metric: Metric = "single"): Metric => checkChoice("metric", metric, METRICS, FifteenError);

/** The most squares on which the fewest moves are found, in a metric. */
export const optimalSquares = (metric?: Metric): number => mostSquares(readMetric(metric));

/** Finds the fewest moves for a board of up to 16 squares, and a short solution for a larger one. */
export function solve(board: BoardInput, options?: SolveOptions): Outcome;
/** The same, to a goal board or in another metric. */
export function solve(board: BoardInput, options?: WithGoal<MetricOptions>): AnyOutcome;
/** Again, since `ReturnType` and `Parameters` see only the last signature. */
export function solve(board: BoardInput, options?: SolveOptions): Outcome;
export function solve(input: BoardInput, given?: WithGoal<MetricOptions>): AnyOutcome {
  const [board, options] = readTask(input, given);
  return search(board, options, readMetric(options.metric));
}

/** Lists the shortest solutions of a board of up to {@link optimalSquares} squares. */
export function solveAll(input: BoardInput, given?: WithGoal<AllOptions>): AllOutcome {
  const [board, options] = readTask(input, given);
  return listAll(board, { ...options, metric: readMetric(options.metric) });
}

/** The move to make next. `undefined` when the board is solved or cannot be. */
export function hint(input: BoardInput, given?: WithGoal<HintOptions>): Hint | undefined {
  const [board, options] = readTask(input, given);
  const { previous } = options;
  if (previous) {
    if (!previous.board?.tiles || typeof previous.solution !== "string") {
      throw new FifteenError("bad-option", "previous must be an earlier hint.");
    }
    slide(previous.board, previous.solution);
  }
  return findHint(board, options);
}

/** Marks each of the moves played, such as a game's `played`, that led away from the goal. */
export function review(
  puzzle: BoardInput,
  played: string,
  given?: WithGoal<Omit<SolveOptions, "quick" | "team">>,
): Review {
  const [board, options] = readTask(puzzle, given);
  checkType("the moves played", played, "String");
  return reviewMoves(board, played, options);
}
