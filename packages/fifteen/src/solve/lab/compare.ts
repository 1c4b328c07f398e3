import type { Board } from "../../model/board.js";
import type { Aimed } from "../../model/goals.js";
import { ALGORITHMS, TRAITS } from "./algorithms.js";
import { heuristicsFor } from "./heuristics.js";
import { BUDGETS, type CompareOptions, type SearchOptions } from "./options.js";
import type { SearchReport } from "./report.js";
import { Run } from "./run.js";

/** Searches to compare. Each is run when the iteration comes to it. */
export interface Comparison extends Iterable<SearchReport> {
  /** How many there are. */
  readonly length: number;
}

export function compare(board: Board, options: Aimed<CompareOptions>): Comparison {
  const { heuristics = heuristicsFor(board) } = options;
  const rows = ALGORITHMS.flatMap((algorithm): SearchOptions[] => {
    const weight = algorithm === "weighted-astar" ? options.weight : undefined;
    return TRAITS[algorithm].f ? heuristics.map((heuristic) => ({ algorithm, heuristic, weight })) : [{ algorithm }];
  });
  return {
    length: rows.length,
    *[Symbol.iterator]() {
      for (const row of rows) yield new Run(board, { ...options, ...row }, BUDGETS.compare).finish();
    },
  };
}
