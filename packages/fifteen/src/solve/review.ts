import { createRandom } from "@puzzlestack/stack/puzzle";
import { type Board, type Move, movingTile, slide } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { type GoalChoice, reachableGoals } from "../model/goals.js";
import { manhattan, toFrame } from "./frame.js";
import { methodFor } from "./method.js";
import { type SolveOptions, solveWarm } from "./solve.js";

/** Choices for a review. */
export type ReviewOptions = Omit<SolveOptions, "metric" | "quick" | "team">;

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

export function review(puzzle: Board, played: string, choice: GoalChoice, options: ReviewOptions): Review {
  const goals = reachableGoals(puzzle, choice);
  if (goals.length === 0) throw new FifteenError("bad-tiles", "a board that cannot be solved cannot be reviewed.");
  slide(puzzle, played);
  const exact = methodFor(puzzle) !== "short";
  // The best solutions also take tiles away from home, so on a large board only a loop proves that moves were lost.
  const looping = exact ? undefined : waysOut(puzzle, played);
  let solution = "";
  const measure = (board: Board): number => {
    if (!exact) return Math.min(...goals.map((goal) => manhattan(toFrame(board, goal).board)));
    const outcome = solveWarm(board, choice, options);
    if (outcome.status !== "solved" || !outcome.optimal) throw new FifteenError("stopped", "stopped before the end.");
    solution = outcome.solution;
    return solution.length;
  };
  const first = measure(puzzle);
  let [board, distance] = [puzzle, first];
  const moves = Array.from(played, (move, index): ReviewedMove => {
    const [blank, before] = [board.tiles.indexOf(0), distance];
    board = slide(board, move);
    const isOnSolution = solution[0] === move;
    solution = solution.slice(1);
    distance = isOnSolution ? before - 1 : measure(board);
    const isAway = looping ? looping.has(index) : distance >= before;
    return { move: move as Move, tile: board.tiles[blank], distance, isAway };
  });
  return { distance: first, exact, moves };
}

/**
 * The indexes of the moves that set out on a loop, a run that ends at the position where it began. The first half of
 * each loop counts as the way out, so each such move costs two.
 */
function waysOut(puzzle: Board, played: string): Set<number> {
  // A position is known by the sum of tile weight times square weight, since a large one is too long to keep.
  const random = createRandom(0, FifteenError);
  const [ofTile, ofSquare] = [0, 1].map(() => puzzle.tiles.map(() => BigInt(random(2 ** 32))));
  const tiles = [...puzzle.tiles];
  let [blank, position] = [tiles.indexOf(0), 0n];
  /** The moves so far without their loops, each with the position that it left. */
  const path: { index: number; left: bigint }[] = [];
  const depths = new Map<bigint, number>();
  const found = new Set<number>();
  for (const [index, move] of [...played].entries()) {
    depths.set(position, path.length);
    path.push({ index, left: position });
    const from = movingTile(puzzle, blank, move as Move);
    position += ofTile[tiles[from]] * (ofSquare[blank] - ofSquare[from]);
    [tiles[blank], tiles[from], blank] = [tiles[from], 0, from];
    const loop = path.splice(depths.get(position) ?? path.length);
    for (const { left } of loop) depths.delete(left);
    for (const step of loop.slice(0, loop.length / 2)) found.add(step.index);
  }
  return found;
}
