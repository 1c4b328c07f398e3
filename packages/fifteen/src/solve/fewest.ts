// The fewest moves, where a bounded search finds them, for comparing with a solution that is in hand.
import type { Board } from "../model/board.js";
import { type GoalChoice, reachableGoals } from "../model/goals.js";
import { manhattan, toFrame } from "./frame.js";
import { methodFor } from "./method.js";
import { searchNear } from "./optimal/near.js";
import { searchOptimally } from "./optimal/search.js";
import { searchEasy } from "./optimal/tiers.js";
import { openTables, ownTables } from "./tables/tables.js";

/** A fraction of a second. */
const MOST_NODES = 10_000_000;

/** `known` is the length of some solution. Tables that do not suit the board are passed over. */
export function fewestMoves(board: Board, goal: GoalChoice, known: number, given?: Uint8Array): number | undefined {
  const boards = reachableGoals(board, goal).map((each) => toFrame(board, each).board);
  if (known <= Math.min(...boards.map(manhattan))) return known;
  if (methodFor(board) === "short") return searchNear(boards)?.lowerBound;
  let searched = searchEasy(boards);
  if (!searched.found && searched.lowerBound < known) {
    const tables = (given && openTables(given, boards[0])) ?? ownTables(boards[0], "small");
    searched = searchOptimally(boards, tables, { maxNodes: MOST_NODES, maxMoves: known - 1 });
  }
  return searched.found?.solution.length ?? (searched.lowerBound >= known ? known : undefined);
}
