import { checkChoice } from "@puzzlestack/stack/puzzle";
import { type Board, type BoardInput, type Size, squareAt } from "./board.js";
import { FifteenError } from "./error.js";

/** The order that wins: the tiles in order with the blank top left or bottom right, or any other board. */
export type Goal = "blank-first" | "blank-last" | Board;

/** One goal, or whichever of the two with a name can be reached. */
export type GoalChoice = Goal | "either";

/** Every name that a goal may be given by. "spiral" stands for the board that `spiralBoard` makes for the size. */
export const GOAL_NAMES = ["either", "blank-first", "blank-last", "spiral"] as const;

/** One of the {@link GOAL_NAMES}, or a goal's board in any form. */
export type GoalInput = (typeof GOAL_NAMES)[number] | BoardInput;

const NAMED = ["blank-last", "blank-first"] as const;

export const goalsIn = (choice: GoalChoice): readonly Goal[] => (choice === "either" ? NAMED : [choice]);

/** Refuses "either" where one goal is needed. */
export const checkOneGoal = (goal: GoalChoice | "spiral" | undefined): Goal =>
  typeof goal === "object" ? goal : checkChoice("goal", goal as Goal, NAMED, FifteenError);

export function goalBoard({ rows, columns }: Size, goal: Goal): Board {
  if (typeof goal !== "string") return goal;
  const count = rows * columns;
  const tiles: number[] = [];
  for (let index = 0; index < count; index++) tiles.push(goal === "blank-first" ? index : (index + 1) % count);
  return { rows, columns, tiles };
}

/** The index at which each tile belongs, by its number. The blank's comes first. */
export function homesOf({ tiles }: Board): number[] {
  const homes = [...tiles];
  for (let index = 0; index < tiles.length; index++) homes[tiles[index]] = index;
  return homes;
}

/** The goal at which the board stands, if any. */
export function solvedAs(board: Board, choice: GoalChoice = "either"): Goal | undefined {
  return goalsIn(choice).find((goal) => goalBoard(board, goal).tiles.every((tile, at) => tile === board.tiles[at]));
}

/** A goal for boards of a size. A goal board must be of that size, and gives way to its name if it has one. */
export function fitGoal({ rows, columns }: Size, goal: GoalChoice | "spiral" = "either"): GoalChoice {
  if (goal === "spiral") return spiralBoard({ rows, columns });
  if (typeof goal !== "object") return goal;
  if (goal.rows === rows && goal.columns === columns) return solvedAs(goal) ?? goal;
  const message = `the goal is ${goal.rows}x${goal.columns}, but the board is ${rows}x${columns}. Give a goal of the board's size.`;
  throw new FifteenError("bad-option", message);
}

export function reachableGoals(board: Board, choice: GoalChoice = "either"): Goal[] {
  return goalsIn(choice).filter((goal) => reaches(board, goalBoard(board, goal)));
}

/** The goal boards in play that the board can reach. */
export const reachableBoards = (board: Board, choice?: GoalChoice): Board[] =>
  reachableGoals(board, choice).map((goal) => goalBoard(board, goal));

// A slide flips the permutation's parity and the colour of the blank's square, so their sum never changes.
function reaches(board: Board, goal: Board): boolean {
  const homeOf = homesOf(goal);
  const homes = board.tiles.map((tile) => homeOf[tile]);
  let swaps = 0;
  for (let index = 0; index < homes.length; index++) {
    for (let home = homes[index]; home !== index; home = homes[index], swaps++) {
      homes[index] = homes[home];
      homes[home] = home;
    }
  }
  const blank = squareAt(board, board.tiles.indexOf(0));
  const home = squareAt(board, homeOf[0]);
  return (swaps + blank.row + blank.column + home.row + home.column) % 2 === 0;
}

/** The tiles in order clockwise from the top left, winding inwards to the blank. */
export function spiralBoard({ rows, columns }: Size): Board {
  const tiles = new Array<number>(rows * columns).fill(0);
  let [row, column, down, across] = [0, 0, 0, 1];
  for (let tile = 1; tile < tiles.length; tile++) {
    tiles[row * columns + column] = tile;
    const isOpen =
      column + across >= 0 && column + across < columns && tiles[(row + down) * columns + column + across] === 0;
    if (!isOpen) [down, across] = [across, -down];
    [row, column] = [row + down, column + across];
  }
  return { rows, columns, tiles };
}
