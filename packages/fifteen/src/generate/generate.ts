import { createRandom, permutation, type Random, type Seed } from "@puzzlestack/stack/puzzle";
import { type Board, LIMITS, MOVES, movingTile, type Size, slide } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { type GoalChoice, goalBoard, goalsIn, reachableGoals, solvedAs } from "../model/goals.js";
import { frameSize, manhattan, stepsApart, toFrame } from "../solve/frame.js";
import { methodFor } from "../solve/method.js";
import { type SolveOptions, solveWarm } from "../solve/solve.js";

/** By size, for one goal and for either: lengths that enough random deals reach for one to be found soon. */
const MOST_MOVES: Readonly<Record<string, readonly [number, number]>> = {
  "2x2": [6, 6],
  "2x3": [21, 16],
  "2x4": [36, 36],
  "3x3": [30, 28],
  "3x4": [45, 41],
  "4x4": [64, 64],
};
/** Up to here, a walk from the goal gives a board that is solved without tables. */
const SHORT_WALK = 24;

export function mostMoves(size: Size, goal: GoalChoice = "either"): number {
  const { rows, columns, blankHome = 0 } = frameSize(size, goal);
  const most = MOST_MOVES[`${Math.min(rows, columns)}x${Math.max(rows, columns)}`];
  // A goal whose blank is some steps from a corner is that many moves from one whose blank is in it. The 3x3 has 30 for all.
  const nearer = rows * columns === 9 ? 0 : stepsApart(blankHome, 0, columns);
  return most ? most[goal === "either" ? 1 : 0] - nearer : SHORT_WALK;
}

/** Whether such deals are found by solving boards with tables. */
export const isLongDeal = (size: Size, moves: number, goal?: GoalChoice): boolean =>
  methodFor(size) === "tables" && moves > SHORT_WALK && moves <= mostMoves(size, goal);

/** Shuffles until the board can be won and is not won already, which keeps all such boards equally likely. */
function deal({ rows, columns }: Size, goal: GoalChoice, random: Random): Board {
  const won = typeof goal === "string" ? "either" : goal;
  for (;;) {
    const board = { rows, columns, tiles: permutation(rows * columns, random) };
    if (reachableGoals(board, goal).length > 0 && !solvedAs(board, won)) return board;
  }
}

/** Whether some board of a size reaches none of the goals. With two goals of opposite parity, none does. */
export function hasUnsolvable(size: Size, goal: GoalChoice): boolean {
  return goal !== "either" || reachableGoals(goalBoard(size, "blank-last")).length === 2;
}

function dealUnsolvable({ rows, columns }: Size, goal: GoalChoice, random: Random): Board {
  for (;;) {
    const board = { rows, columns, tiles: permutation(rows * columns, random) };
    if (reachableGoals(board, goal).length === 0 && !solvedAs(board)) return board;
  }
}

/** A walk from a goal on which each move takes a tile farther from home, so that no way back is shorter. */
function walkAway(size: Size, moves: number, choice: GoalChoice, random: Random): Board | undefined {
  const goals = goalsIn(choice);
  const goal = goals[random(goals.length)];
  let board = goalBoard(size, goal);
  for (let made = 1; made <= moves; made++) {
    const here = board;
    const onward = MOVES.filter((move) => movingTile(size, here.tiles.indexOf(0), move) >= 0)
      .map((move) => slide(here, move))
      .filter((next) => manhattan(toFrame(next, goal).board) === made);
    if (onward.length === 0) return undefined;
    board = onward[random(onward.length)];
  }
  return reachableGoals(board, choice).every((each) => manhattan(toFrame(board, each).board) >= moves)
    ? board
    : undefined;
}

/** Deals a board that is too far away, and follows its shortest solution until exactly `moves` are left. */
function comeNearer(
  size: Size,
  moves: number,
  goal: GoalChoice,
  options: SolveOptions,
  random: Random,
): Board | undefined {
  const board = deal(size, goal, random);
  const outcome = solveWarm(board, goal, options);
  if (outcome.status !== "solved" || outcome.moves < moves) return undefined;
  return slide(board, outcome.solution.slice(0, outcome.moves - moves));
}

export function checkMoves(size: Size, moves: number, goal: GoalChoice): void {
  const most = mostMoves(size, goal);
  if (moves <= most) return;
  const message = `a ${size.rows}x${size.columns} board can be dealt from 1 to ${most} moves away, not ${moves}.`;
  throw new FifteenError("bad-option", message);
}

interface DealOptions {
  /** It has passed {@link checkMoves}. */
  readonly moves?: number;
  /** The goal has passed {@link hasUnsolvable}. */
  readonly unsolvable?: boolean;
  readonly tables?: Uint8Array;
  readonly seed?: Seed;
}

export function* dealMany(
  size: Size,
  goal: GoalChoice,
  { moves, unsolvable, tables, seed }: DealOptions,
): Generator<Board, never> {
  const random = createRandom(seed, FifteenError);
  while (moves === undefined) yield (unsolvable ? dealUnsolvable : deal)(size, goal, random);
  const { rows, columns } = size;
  const isWalked = rows * columns > LIMITS.optimalSquares || (rows === 4 && columns === 4 && moves <= SHORT_WALK);
  for (;;) {
    const board = isWalked ? walkAway(size, moves, goal, random) : comeNearer(size, moves, goal, { tables }, random);
    if (board) yield board;
  }
}
