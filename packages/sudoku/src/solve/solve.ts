import type { Board } from "../board.js";
import { symbolOf } from "../digits.js";
import { type Puzzle, toBoard } from "../formats/parse.js";
import { checkStop, type Stoppable } from "../progress.js";
import { searchPlainly } from "./plain.js";

/** How many solutions there are, and one of them, written on a line. */
export type Outcome =
  { readonly status: "unique" | "multiple"; readonly solution: string } | { readonly status: "none" };

/** Solves a puzzle and tells whether the solution is the only one. */
export function solve(puzzle: Puzzle, options: Stoppable = {}): Outcome {
  const board: Board = toBoard(puzzle);
  const { count, values } = searchPlainly(board, 2, () => checkStop(options));
  return values
    ? { status: count === 1 ? "unique" : "multiple", solution: values.map(symbolOf).join("") }
    : { status: "none" };
}
