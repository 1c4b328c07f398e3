import type { GoalInput } from "../../model/goals.js";
import type { ProgressOptions } from "../../model/progress.js";
import type { Heuristic, HeuristicName } from "./heuristics.js";

/** The laboratory's searches. The first three use no heuristic. */
export const ALGORITHMS = ["bfs", "dfs", "iddfs", "greedy", "astar", "weighted-astar", "idastar"] as const;

/** One of {@link ALGORITHMS}. */
export type Algorithm = (typeof ALGORITHMS)[number];

/** What a search may spend before it stops. */
export interface Budget {
  /** The memory for the positions that it keeps, each reckoned at 160 bytes and 2 a square. */
  readonly megabytes?: number;
  /** The positions that it may generate. Above 16 squares, the default shrinks as the board grows. */
  readonly maxNodes?: number;
}

/** The default budgets of `search`, of each row of `compare`, and of a `SearchReplay`; and the most memory. */
export const BUDGETS = {
  search: { megabytes: 256, maxNodes: 50_000_000 },
  compare: { megabytes: 40, maxNodes: 1_000_000 },
  replay: { megabytes: 40, maxNodes: 350_000 },
  mostMegabytes: 1000,
} as const;

/** Choices for one of the laboratory's searches. */
export interface SearchOptions extends Budget, ProgressOptions {
  /** "either" unless given. */
  readonly goal?: GoalInput;
  /** "astar" unless given. */
  readonly algorithm?: Algorithm;
  /** "manhattan" unless given. The searches that use none leave it alone. */
  readonly heuristic?: HeuristicName | Heuristic;
  /** Your word that a heuristic of your own never overestimates. Without it, nothing is called optimal on its account. */
  readonly admissible?: boolean;
  /** For weighted A*, from 1 to 1,000, and 2 unless given. With a weight, "astar" means "weighted-astar". */
  readonly weight?: number;
}

/** Choices for comparing the searches. The budget is for each. */
export interface CompareOptions extends Omit<SearchOptions, "algorithm" | "heuristic"> {
  /** Those that serve the board's size, unless given. */
  readonly heuristics?: readonly (HeuristicName | Heuristic)[];
}
