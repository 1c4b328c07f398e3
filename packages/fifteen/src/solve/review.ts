import { type Board, type Move, slide } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { type Aimed, reachableGoals } from "../model/goals.js";
import { manhattan, toFrame } from "./frame.js";
import { waysOut } from "./loops.js";
import { methodFor } from "./method.js";
import { type SolveOptions, solveWarm } from "./solve.js";

/** One played move. */
export interface ReviewedMove {
  readonly move: Move;
  readonly tile: number;
  /** How far the goal was after it. */
  readonly distance: number;
  /** Whether it failed to bring the goal nearer or, unless `exact`, set out on a loop back to the same position. */
  readonly isAway: boolean;
}

/** Where the moves of a game went. */
export interface Review {
  /** How far the goal was at the start. When `exact`, that is the par. */
  readonly distance: number;
  /** Whether distances are the fewest moves. On a larger board they are the sum of the tiles' steps from home. */
  readonly exact: boolean;
  readonly moves: readonly ReviewedMove[];
}

export function review(
  puzzle: Board,
  played: string,
  options: Aimed<Omit<SolveOptions, "quick" | "team">> = {},
): Review {
  const goals = reachableGoals(puzzle, options.goal);
  if (goals.length === 0) throw new FifteenError("bad-tiles", "a board that cannot be solved cannot be reviewed.");
  slide(puzzle, played);
  const exact = methodFor(puzzle) !== "short";
  // The best solutions also take tiles away from home, so on a large board only a loop proves that moves were lost.
  const looping = exact ? undefined : waysOut(puzzle, played);
  let plan = "";
  const measure = (board: Board): number => {
    if (!exact) return Math.min(...goals.map((goal) => manhattan(toFrame(board, goal).board)));
    const outcome = solveWarm(board, options);
    if (outcome.status !== "solved" || !outcome.optimal) throw new FifteenError("stopped", "stopped before the end.");
    plan = outcome.solution;
    return plan.length;
  };
  const first = measure(puzzle);
  let [board, distance] = [puzzle, first];
  const moves = Array.from(played, (move, index): ReviewedMove => {
    const [blank, before] = [board.tiles.indexOf(0), distance];
    board = slide(board, move);
    const isOnPlan = plan[0] === move;
    plan = plan.slice(1);
    distance = isOnPlan ? before - 1 : measure(board);
    const isAway = looping ? looping.has(index) : distance >= before;
    return { move: move as Move, tile: board.tiles[blank], distance, isAway };
  });
  return { distance: first, exact, moves };
}
