import { checkIn } from "@puzzlestack/stack/puzzle";
import type { Board } from "../../model/board.js";
import { FifteenError } from "../../model/error.js";
import { type Goal, type GoalChoice, goalBoard } from "../../model/goals.js";
import type { Metric } from "../../model/metric.js";
import { frameSize, toFrame } from "../frame.js";
import { optimalSquares } from "../method.js";
import { createMeeting } from "../multi/meet.js";
import { type OptimalOptions, searchOptimally } from "../optimal/search.js";
import type { Searched } from "../optimal/team.js";
import { SMALL_TABLE_NODES } from "../optimal/tiers.js";
import { needsTables, type Outcome, type SolveOptions, solve } from "../solve.js";
import { openTables, ownTables } from "../tables/tables.js";
import { walkShortest } from "./walk.js";

/** Choices for listing the shortest solutions. */
export interface AllOptions extends Omit<SolveOptions, "quick" | "keepImproving" | "team"> {
  /** The most solutions to list: 1,000 unless given, and up to 1,000,000. */
  readonly limit?: number;
}

/** How a search for all the shortest solutions ended. */
export type AllOutcome =
  | (Extract<Outcome, { status: "solved" }> & {
      /** The shortest solutions that reach `goal`, with `solution` first. Empty if stopped before one was proven. */
      readonly solutions: readonly string[];
      /** Whether there is no other. Otherwise the limit or a stop has cut the list short. */
      readonly complete: boolean;
    })
  | Extract<Outcome, { status: "unsolvable" }>;

type Search = (board: Board, options: OptimalOptions) => Searched;

/** Searches with the tables that `start` has just been solved with, which took `nodes` positions. */
function createSearch(start: Board, choice: GoalChoice, goal: Goal, nodes: number, options: AllOptions): Search {
  const size = frameSize(start, goal);
  const given = options.tables && openTables(options.tables, size);
  const hardTier = nodes > SMALL_TABLE_NODES ? "standard" : "small";
  const tables = given ?? ownTables(size, needsTables(start, choice, options) ? hardTier : "starter", options);
  return (board, bounds) => {
    const frame = toFrame(board, goal);
    const { found, ...rest } = searchOptimally([frame.board], tables, bounds);
    return { ...rest, found: found && { ...found, solution: frame.restore(found.solution) } };
  };
}

function check({ tiles }: Board, metric: Metric): void {
  if (tiles.length <= optimalSquares(metric)) return;
  const message = `all shortest solutions in ${metric}-tile moves are listed for up to ${optimalSquares(metric)} squares, not ${tiles.length}.`;
  throw new FifteenError("too-large", message);
}

export function solveAll(board: Board, goal: GoalChoice, options: AllOptions): AllOutcome {
  const { tables, onProgress, shouldStop, limit = 1000, metric = "single" } = options;
  check(board, metric);
  const first = solve(board, goal, { metric, tables, onProgress, shouldStop });
  if (first.status === "unsolvable") return first;
  if (!first.optimal) return { ...first, solutions: [], complete: false };
  const solutions = new Set([first.solution]);
  let { nodes } = first;
  const end = (complete: boolean): AllOutcome => ({ ...first, nodes, solutions: [...solutions], complete });
  const tell = (more: number): void => onProgress?.({ stage: "search", lowerBound: first.moves, nodes: nodes + more });
  try {
    const search: Search =
      metric === "multi"
        ? createMeeting([goalBoard(board, first.goal)])
        : createSearch(board, goal, first.goal, nodes, { tables, shouldStop });
    const prove = (from: Board, maxMoves: number): string | undefined => {
      const searched = search(from, {
        maxMoves,
        shouldStop,
        onProgress: (made) => made.stage === "search" && tell(made.nodes),
      });
      nodes += searched.nodes;
      const wasStopped = !searched.found && searched.lowerBound <= maxMoves;
      checkIn({ shouldStop: () => wasStopped || !!shouldStop?.() }, FifteenError);
      return searched.found?.solution;
    };
    for (const solution of walkShortest(board, first.solution, metric, prove)) {
      if (solutions.size === limit && !solutions.has(solution)) return end(false);
      solutions.add(solution);
    }
    return end(true);
  } catch (error) {
    if (error instanceof FifteenError && error.code === "stopped") return end(false);
    throw error;
  }
}
