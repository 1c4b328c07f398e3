import type { Board, Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { type Goal, type GoalChoice, type GoalInput, reachableBoards, reachableGoals } from "../model/goals.js";
import { countMoves, type Metric } from "../model/metric.js";
import type { ProgressOptions } from "../model/progress.js";
import { type Framed, frameSize, manhattan, toFrame } from "./frame.js";
import { methodFor } from "./method.js";
import { searchMulti } from "./multi/meet.js";
import { searchOptimally } from "./optimal/search.js";
import type { Searched } from "./optimal/team.js";
import { searchByTiers, searchEasy } from "./optimal/tiers.js";
import { solveShort } from "./short/short.js";
import { isOlderFormat, keptTables, openTables, type TableOptions } from "./tables/tables.js";

/** How a search ended. */
export type Outcome =
  | {
      readonly status: "solved";
      /** The goal reached: its name if it has one, and otherwise its board. */
      readonly goal: Goal;
      readonly moves: number;
      /** Whether it is proven that no solution is shorter. */
      readonly optimal: boolean;
      /** A letter a move, U, D, L or R, for the way that the tile slides. */
      readonly solution: string;
      /** No solution is shorter than this. */
      readonly lowerBound: number;
      /** The positions generated. */
      readonly nodes: number;
    }
  | { readonly status: "unsolvable"; readonly reason: string };

/** Choices for solving. */
export interface SolveOptions extends ProgressOptions {
  /** "either" unless given, which takes the nearer when both can be reached. */
  readonly goal?: GoalInput;
  /** "single" unless given. `moves` and `lowerBound` are in it, and `solution` stays a letter a tile. */
  readonly metric?: Metric;
  /** A short solution at once, with no tables, in place of the shortest. */
  readonly quick?: boolean;
  /** Where the fewest moves are out of reach, goes on shortening the solution until `shouldStop`, or for minutes. */
  readonly keepImproving?: boolean;
  /** From `buildTables`. Without them, a hard board has its tables built and kept in memory. */
  readonly tables?: Uint8Array;
  /** From `createTeam`, to share the search of one board between threads. Each gets the same solution. */
  readonly team?: SharedArrayBuffer;
}

const nameOf = ({ rows, columns }: Size): string => `${rows}x${columns}`;

function searchShortest(boards: readonly Framed[], options: SolveOptions): Searched {
  const [board] = boards;
  if (methodFor(board) === "short") return { lowerBound: Math.min(...boards.map(manhattan)), nodes: 0 };
  if (options.quick || methodFor(board) === "instant") return searchEasy(boards);
  if (!options.tables || isOlderFormat(options.tables)) return searchByTiers(boards, options);
  const given = openTables(options.tables, board);
  if (given) return searchOptimally(boards, given, options);
  throw new FifteenError(
    "bad-option",
    `the tables are damaged, or not for ${nameOf(board)} boards and this goal. Build them again.`,
  );
}

export function explainUnsolvable(board: Board, goal: GoalChoice): string {
  const [other] = reachableGoals(board);
  const parity = "two tiles would have to change places, and no run of slides can do that alone.";
  if (typeof goal !== "string") return `This board cannot reach the goal given: ${parity}`;
  return other
    ? `This board cannot reach the ${goal} goal: ${parity} It can reach the ${other} goal.`
    : `This board can reach neither goal: ${parity}`;
}

export function needsTables(board: Board, goal: GoalChoice, { quick, large }: SolveOptions & TableOptions): boolean {
  const boards = reachableGoals(board, goal).map((each) => toFrame(board, each).board);
  return !quick && boards.length > 0 && methodFor(board) === "tables" && (large || !searchEasy(boards).found);
}

export function solve(board: Board, choice: GoalChoice, options: SolveOptions): Outcome {
  const { metric = "single" } = options;
  const goals = reachableGoals(board, choice);
  if (goals.length === 0) return { status: "unsolvable", reason: explainUnsolvable(board, choice) };
  const frames = goals.map((goal) => toFrame(board, goal));
  const boards = frames.map((frame) => frame.board);
  const restore = ({ found, ...rest }: Searched): Searched => ({
    ...rest,
    found: found && { ...found, solution: frames[found.goal].restore(found.solution) },
  });
  const exact =
    metric === "multi"
      ? searchMulti(board, reachableBoards(board, choice), options)
      : restore(searchShortest(boards, options));
  const { lowerBound } = exact;
  const short = exact.found ? undefined : restore(solveShort(boards, metric, lowerBound, options));
  const { goal, solution } = (short ?? exact).found as NonNullable<Searched["found"]>;
  const [moves, nodes] = [countMoves(solution, metric), exact.nodes + (short?.nodes ?? 0)];
  return { status: "solved", goal: goals[goal], moves, optimal: moves <= lowerBound, solution, lowerBound, nodes };
}

/** For callers that do not show `nodes`: tables in memory spare the easy search, and give the same solution. */
export function solveWarm(board: Board, goal: GoalChoice, options: SolveOptions): Outcome {
  return solve(board, goal, { ...options, tables: options.tables ?? keptTables(frameSize(board, goal)) });
}
