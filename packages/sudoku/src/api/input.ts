// Whatever a caller passes, made into what the rest of the package can trust.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { boardOfArrays, isList } from "../formats/arrays.js";
import { isRuleKey } from "../formats/lenient/other-rules.js";
import { boardOfText } from "../formats/reader.js";
import { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import type { Variant } from "../model/variant.js";

/** A board, or text that holds one. */
export type Puzzle = Board | string;

/** All that stands for a puzzle: a board, its text, its rows or squares in arrays, or its JSON or clone. */
export type PuzzleInput =
  | Puzzle
  | ArrayLike<number | string | null | ArrayLike<number | string | null>>
  | { readonly values: readonly number[]; readonly marks?: readonly number[] | undefined; readonly variant?: Variant };

function boardOfCopy(copy: Pick<Board, "values"> & Partial<Board>): Board {
  const { values, marks, givens } = copy;
  const variant = typeof copy.variant === "object" ? copy.variant : undefined;
  const isSet = (value: unknown): boolean => (isList(value) ? value.length > 0 : Boolean(value) && value !== "classic");
  const [rule] =
    Object.entries(copy).find(([field, value]) => value !== variant && isRuleKey(field) && isSet(value)) ?? [];
  if (rule)
    throw new SudokuError(
      "bad-text",
      `this puzzle has ${nameValue(rule)}, which cannot be read. Give its rules as { rules, clues } under "variant".`,
    );
  return new Board(
    values,
    marks,
    isList(givens?.values) ? new Board(givens.values, givens.marks, undefined, variant) : undefined,
    variant,
  );
}

export function toBoard(puzzle: PuzzleInput): Board {
  if (puzzle instanceof Board) return puzzle;
  if (typeof puzzle === "string") return boardOfText(puzzle);
  if (isList(puzzle)) return boardOfArrays(puzzle);
  if (isList(puzzle?.values)) return boardOfCopy(puzzle);
  throw new SudokuError("bad-text", `a puzzle is a Board, text or rows of digits, not ${nameValue(puzzle)}.`);
}

/** The puzzle itself, without what a player has written in it. */
export function toGivens(puzzle: PuzzleInput): Board {
  const board = toBoard(puzzle);
  return board.givens ?? board;
}
