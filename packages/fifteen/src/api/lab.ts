// The laboratory: the textbook searches, written plainly and counted alike.
import { checkChoice, PROGRESS_OPTIONS } from "@puzzlestack/stack/puzzle";
import type { Board, BoardInput, Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import type { GoalChoice } from "../model/goals.js";
import { TRAITS } from "../solve/lab/algorithms.js";
import { HEURISTICS, type HeuristicName, refusalOf } from "../solve/lab/heuristics.js";
import { ALGORITHMS, BUDGETS, type CompareOptions, type SearchOptions } from "../solve/lab/options.js";
import { Run, type SearchReport } from "../solve/lab/run.js";
import { readSize, readTask } from "./input.js";
import { checkType } from "./options.js";

// These stand here so that a bundle that only reads or solves has none of the laboratory.
const SEARCHING = {
  goal: { type: "other" },
  admissible: { type: "switch" },
  weight: { type: "number", least: 1, most: 1000 },
  megabytes: { type: "number", least: 1, most: BUDGETS.mostMegabytes },
  maxNodes: { type: "number", least: 1, most: Number.MAX_SAFE_INTEGER },
  ...PROGRESS_OPTIONS,
} as const;
const SEARCH_OPTIONS = {
  ...SEARCHING,
  algorithm: { type: "choice", choices: ALGORITHMS },
  heuristic: { type: "other" },
} as const;
const COMPARE_OPTIONS = { ...SEARCHING, heuristics: { type: "other" } } as const;

function checkHeuristic(heuristic: SearchOptions["heuristic"], size: Size): void {
  if (typeof heuristic === "function") return;
  const refusal = refusalOf(checkChoice("heuristic", heuristic as HeuristicName, HEURISTICS, FifteenError), size);
  if (refusal) throw new FifteenError("too-large", refusal);
}

export function readSearch(input: BoardInput, given: SearchOptions | undefined): [Board, GoalChoice, SearchOptions] {
  const [board, goal, options] = readTask(input, given, SEARCH_OPTIONS);
  const { algorithm = "astar", heuristic = "manhattan", weight } = options;
  if (TRAITS[algorithm].f) checkHeuristic(heuristic, board);
  if (weight !== undefined && algorithm !== "astar" && algorithm !== "weighted-astar")
    throw new FifteenError("bad-option", `a weight is for weighted-astar, not for ${algorithm}.`);
  return [board, goal, options];
}

/** Solves a board by one of the textbook searches, and tells what that cost. `solve` is far faster. */
export function search(board: BoardInput, options?: SearchOptions): SearchReport {
  return new Run(...readSearch(board, options), BUDGETS.search).finish();
}

/** The heuristics that serve a size. Walking distance takes up to 4 rows and columns, and pattern tables 25 squares. */
export function heuristicsFor(input: Size | BoardInput): HeuristicName[] {
  const size = readSize(input);
  return HEURISTICS.filter((name) => !refusalOf(name, size));
}

/** Searches to compare. Each is run when the iteration comes to it. */
export interface Comparison extends Iterable<SearchReport> {
  /** How many there are. */
  readonly length: number;
}

/** Every search, under every heuristic if it uses one. */
export function compare(input: BoardInput, given?: CompareOptions): Comparison {
  const [board, goal, options] = readTask(input, given, COMPARE_OPTIONS);
  const { heuristics = heuristicsFor(board) } = options;
  checkType("heuristics", heuristics, "Array");
  for (const heuristic of heuristics) checkHeuristic(heuristic, board);
  const rows = ALGORITHMS.flatMap((algorithm): SearchOptions[] => {
    const weight = algorithm === "weighted-astar" ? options.weight : undefined;
    return TRAITS[algorithm].f ? heuristics.map((heuristic) => ({ algorithm, heuristic, weight })) : [{ algorithm }];
  });
  return {
    length: rows.length,
    *[Symbol.iterator]() {
      for (const row of rows) yield new Run(board, goal, { ...options, ...row }, BUDGETS.compare).finish();
    },
  };
}
