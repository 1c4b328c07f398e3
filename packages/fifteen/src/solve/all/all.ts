import { checkIn } from "@puzzlestack/stack/puzzle";
import type { Board } from "../../model/board.js";
import { FifteenError } from "../../model/error.js";
import { type Aimed, goalBoard, type Target } from "../../model/goals.js";
import type { Metric } from "../../model/metric.js";
import { shapeFor, toFrame } from "../frame.js";
import { optimalSquares } from "../method.js";
import { createMeeting } from "../multi/meet.js";
import { SMALL_TABLE_NODES } from "../optimal/ladder.js";
import { type SearchOptions, searchOptimally } from "../optimal/search.js";
import type { Searched } from "../optimal/team.js";
import { type AnyOutcome, needsTables, type SolveOptions, solve } from "../solve.js";
import { openTables, ownTables } from "../tables/tables.js";
import { walkShortest } from "./walk.js";

/** Choices for listing the shortest solutions. */
export interface AllOptions extends Omit<SolveOptions, "quick" | "keepImproving" | "team"> {
  /** The most solutions to list: 1,000 unless given, and up to 1,000,000. */
  readonly limit?: number;
  /** "single" unless given. */
  readonly metric?: Metric;
}

/** How a search for all the shortest solutions ended. */
export type AllOutcome =
  | (Extract<AnyOutcome, { status: "solved" }> & {
      /** The shortest solutions that reach `goal`, with `solution` first. Empty if stopped before one was proven. */
      readonly solutions: readonly string[];
      /** Whether there is no other. Otherwise the limit or a stop has cut the list short. */
      readonly complete: boolean;
    })
  | Extract<AnyOutcome, { status: "unsolvable" }>;

const MOST_LISTED = 1_000_000;

type Search = (board: Board, options: SearchOptions) => Searched;

/** Searches with the tables that `start` has just been solved with, which took `nodes` positions. */
function createSearch(start: Board, goal: Target, nodes: number, options: Aimed<AllOptions>): Search {
  const shape = shapeFor(start, goal);
  const given = options.tables && openTables(options.tables, shape);
  const hardTier = nodes > SMALL_TABLE_NODES ? "standard" : "small";
  const tables = given ?? ownTables(shape, needsTables(start, options) ? hardTier : "starter", options);
  return (board, bounds) => {
    const frame = toFrame(board, goal);
    const { found, ...rest } = searchOptimally([frame.board], tables, bounds);
    return { ...rest, found: found && { ...found, solution: frame.restore(found.solution) } };
  };
}

function check({ tiles }: Board, metric: Metric, limit: number): void {
  if (!Number.isInteger(limit) || limit < 1 || limit > MOST_LISTED)
    throw new FifteenError("bad-option", `limit must be a whole number from 1 to 1,000,000, not ${limit}.`);
  if (tiles.length <= optimalSquares(metric)) return;
  const message = `all shortest solutions in ${metric}-tile moves are listed for up to ${optimalSquares(metric)} squares, not ${tiles.length}.`;
  throw new FifteenError("too-large", message);
}

export function solveAll(board: Board, options: Aimed<AllOptions>): AllOutcome {
  const { goal, tables, onProgress, shouldStop, limit = 1000, metric = "single" } = options;
  check(board, metric, limit);
  const first = solve(board, { goal, tables, onProgress, shouldStop }, metric);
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
        : createSearch(board, first.goal, nodes, { goal, tables, shouldStop });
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
