// The laboratory: the textbook searches, written plainly and counted alike.
import { checkChoice, nameValue } from "@puzzlestack/stack/puzzle";
import type { Board, Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import type { Aimed } from "../model/goals.js";
import { ALGORITHMS, TRAITS } from "../solve/lab/algorithms.js";
import { type Comparison, compare as compareAll } from "../solve/lab/compare.js";
import { HEURISTICS, type HeuristicName, refusalOf, heuristicsFor as serving } from "../solve/lab/heuristics.js";
import { BUDGETS, type CompareOptions, type SearchOptions } from "../solve/lab/options.js";
import { Replay } from "../solve/lab/replay.js";
import type { SearchReport } from "../solve/lab/report.js";
import { Run } from "../solve/lab/run.js";
import { type BoardInput, readSize, readTask, type WithGoal } from "./input.js";
import { checkType } from "./options.js";

const MOST = { weight: 1000, megabytes: BUDGETS.mostMegabytes, maxNodes: Number.MAX_SAFE_INTEGER } as const;

function checkSettings(options: Aimed<CompareOptions>): void {
  if (options.admissible !== undefined) checkType("admissible", options.admissible, "Boolean");
  for (const name of ["weight", "megabytes", "maxNodes"] as const) {
    const value = options[name];
    if (value === undefined || (typeof value === "number" && value >= 1 && value <= MOST[name])) continue;
    throw new FifteenError("bad-option", `${name} must be a number from 1 to ${MOST[name]}, not ${nameValue(value)}.`);
  }
}

function checkHeuristic(heuristic: SearchOptions["heuristic"], size: Size): void {
  if (typeof heuristic === "function") return;
  const refusal = refusalOf(checkChoice("heuristic", heuristic as HeuristicName, HEURISTICS, FifteenError), size);
  if (refusal) throw new FifteenError("too-large", refusal);
}

function readSearch(input: BoardInput, given: WithGoal<SearchOptions> | undefined): [Board, Aimed<SearchOptions>] {
  const [board, options] = readTask(input, given);
  const { algorithm = "astar", heuristic = "manhattan", weight } = options;
  checkChoice("algorithm", algorithm, ALGORITHMS, FifteenError);
  checkSettings(options);
  if (TRAITS[algorithm].f) checkHeuristic(heuristic, board);
  if (weight !== undefined && algorithm !== "astar" && algorithm !== "weighted-astar")
    throw new FifteenError("bad-option", `a weight is for weighted-astar, not for ${algorithm}.`);
  return [board, options];
}

/** Solves a board by one of the textbook searches, and tells what that cost. `solve` is far faster. */
export function search(board: BoardInput, options?: WithGoal<SearchOptions>): SearchReport {
  return new Run(...readSearch(board, options), BUDGETS.search).finish();
}

/** Every search, under every heuristic if it uses one. */
export function compare(input: BoardInput, given?: WithGoal<CompareOptions>): Comparison {
  const [board, options] = readTask(input, given);
  const { heuristics = [] } = options;
  checkSettings(options);
  checkType("heuristics", heuristics, "Array");
  for (const heuristic of heuristics) checkHeuristic(heuristic, board);
  return compareAll(board, options);
}

/** The heuristics that serve a size. Walking distance takes up to 4 rows and columns, and pattern tables 25 squares. */
export const heuristicsFor = (size: Size | BoardInput): HeuristicName[] => serving(readSize(size));

/** A search to step through, both ways. It keeps a few hundred bytes for each step, beside its budget of memory. */
export class SearchReplay extends Replay {
  constructor(board: BoardInput, options?: WithGoal<SearchOptions>) {
    super(...readSearch(board, options));
  }
}
