import { checkChoice } from "@puzzlestack/stack/puzzle";
import { type Board, type Size, squareAt } from "./board.js";
import { FifteenError } from "./error.js";

/** The tiles in order, with the blank top-left or bottom-right. */
export type Goal = "blank-first" | "blank-last";

/** One goal, or whichever can be reached. */
export type GoalChoice = Goal | "either";

export const goalsIn = (choice: GoalChoice): Goal[] => (choice === "either" ? ["blank-last", "blank-first"] : [choice]);

export const checkGoal = (goal: Goal): Goal => checkChoice("goal", goal, goalsIn("either"), FifteenError);

/** The index at which a tile, or the blank, belongs. */
const homeOf = (tile: number, count: number, goal: Goal): number =>
  goal === "blank-first" ? tile : (tile + count - 1) % count;

export function goalBoard({ rows, columns }: Size, goal: Goal): Board {
  const count = rows * columns;
  const tiles = Array.from({ length: count }, (_, index) => (goal === "blank-first" ? index : (index + 1) % count));
  return { rows, columns, tiles };
}

/** The goal at which the board stands, if any. */
export function solvedAs({ tiles }: Board, choice: GoalChoice = "either"): Goal | undefined {
  return goalsIn(choice).find((goal) => tiles.every((tile, index) => homeOf(tile, tiles.length, goal) === index));
}

export function reachableGoals(board: Board, choice: GoalChoice = "either"): Goal[] {
  return goalsIn(choice).filter((goal) => reaches(board, goal));
}

// A slide flips the permutation's parity and the colour of the blank's square, so their sum never changes.
function reaches(board: Board, goal: Goal): boolean {
  const homes = board.tiles.map((tile) => homeOf(tile, board.tiles.length, goal));
  let swaps = 0;
  for (let index = 0; index < homes.length; index++) {
    for (let home = homes[index]; home !== index; home = homes[index], swaps++) {
      homes[index] = homes[home];
      homes[home] = home;
    }
  }
  const blank = squareAt(board, board.tiles.indexOf(0));
  const home = squareAt(board, homeOf(0, homes.length, goal));
  return (swaps + blank.row + blank.column + home.row + home.column) % 2 === 0;
}
