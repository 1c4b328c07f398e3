import type { AnyOutcome } from "../solve.js";
import type { Algorithm } from "./algorithms.js";
import type { HeuristicName } from "./heuristics.js";

/** Which search it was, and what it cost. */
export interface SearchCounts {
  readonly algorithm: Algorithm;
  readonly heuristic: HeuristicName | "custom" | "none";
  /** Only for weighted A*. */
  readonly weight?: number;
  /** The heuristic at the start, or 0 without one. */
  readonly estimate: number;
  /** The positions generated: each that is one move from an expanded one, but for the move back. */
  readonly nodes: number;
  /** How often a position had its moves tried. */
  readonly expanded: number;
  /** The most positions that waited at once in the stack, queue or heap. */
  readonly largestFrontier: number;
}

/** A search that ended before the goal: at its budget of memory or of positions, or by `shouldStop`. */
export interface Stopped {
  readonly status: "stopped";
  readonly limit: "memory" | "positions" | "caller";
  readonly reason: string;
  /** No solution is shorter than this. */
  readonly lowerBound: number;
}

/** How one of the laboratory's searches ended. */
export type SearchReport = (AnyOutcome | Stopped) & SearchCounts;
