export {
  type Daily,
  type Drawing,
  type Mark,
  type MoveResult,
  PuzzleError,
  type Seed,
  type Shape,
  type Verdict,
} from "@puzzlestack/stack/puzzle";
export { rollingAverages } from "./api/averages.js";
export { goalBoard, reachableGoals, slide, spiralBoard, tileSquares } from "./api/board.js";
export { type Check, type CheckOptions, check } from "./api/check.js";
export { dailyOptions } from "./api/daily.js";
export { type DrawOptions, draw, toSvg } from "./api/drawing.js";
export { Game } from "./api/game.js";
export {
  dealsNeedTables,
  dealtGoal,
  dealtSize,
  GENERATE_OPTIONS,
  type GenerateOptions,
  generate,
  generateMany,
  mostMoves,
} from "./api/generating.js";
export type { Comparison } from "./api/lab.js";
export { compare, heuristicsFor, search } from "./api/lab.js";
export { formatMoves, parseMoves, type ReplayOptions, replay } from "./api/moves.js";
export { type ScoredBoard, type SearchMoment, SearchReplay } from "./api/search-replay.js";
export { hint, optimalSquares, review, solve, solveAll } from "./api/solving.js";
export { buildTables, checkTables, methodFor, needsTables, tablesName } from "./api/tables.js";
export { format, formatGoal, parse, parseAll, parseGoal } from "./api/text.js";
export type { FormatOptions } from "./formats/format.js";
export type { Entry, ParseOptions } from "./formats/parse.js";
export type { IllegalMove, Notation, Replay } from "./formats/replay.js";
export { type Board, type BoardInput, LIMITS, type Move, type Size, type Square } from "./model/board.js";
export { type ErrorCode, FifteenError } from "./model/error.js";
export { GOAL_NAMES, type Goal, type GoalChoice, type GoalInput } from "./model/goals.js";
export type { Metric } from "./model/metric.js";
export type { Progress } from "./model/progress.js";
export type { AllOptions, AllOutcome } from "./solve/all/all.js";
export type { Hint, HintOptions } from "./solve/hint.js";
export type { Holder } from "./solve/lab/algorithms.js";
export { HEURISTICS, type Heuristic, type HeuristicName } from "./solve/lab/heuristics.js";
export {
  ALGORITHMS,
  type Algorithm,
  BUDGETS,
  type Budget,
  type CompareOptions,
  type SearchOptions,
} from "./solve/lab/options.js";
export type { SearchCounts, SearchReport, Stopped } from "./solve/lab/run.js";
export type { Method } from "./solve/method.js";
export { createTeam } from "./solve/optimal/team.js";
export { SMALL_TABLE_NODES } from "./solve/optimal/tiers.js";
export type { Review, ReviewedMove, ReviewOptions } from "./solve/review.js";
export type { Outcome, SolveOptions } from "./solve/solve.js";
export type { TableOptions } from "./solve/tables/tables.js";
