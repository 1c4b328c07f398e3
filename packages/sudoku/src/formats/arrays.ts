// Reads the arrays that programs hold.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { type Grid, gridOf, hasBoxes, SIZES, squareAt, squareName } from "../model/grid.js";
import { digitOfCode, findClash } from "./entry.js";

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** No square is written with more than two characters. */
const isRow = (value: unknown): value is ArrayLike<unknown> =>
  isList(value) || (typeof value === "string" && value.length > 2);

function squaresOfRows(rows: ArrayLike<unknown>): unknown[] {
  if (!hasBoxes(rows.length)) {
    throw new SudokuError("bad-text", `a sudoku has ${SIZES.join(", ")} rows, not ${rows.length}.`);
  }
  return Array.from(rows).flatMap((row, index) => {
    if (isRow(row) && row.length === rows.length) return Array.from(row);
    const found = isRow(row) ? `has ${row.length}` : `is ${nameValue(row)}`;
    throw new SudokuError("bad-text", `each row needs ${rows.length} squares, but row ${index + 1} ${found}.`);
  });
}

function digitOfSymbol(symbol: string): number {
  if (symbol.trim() === "") return 0;
  return symbol.length === 1 ? digitOfCode(symbol.charCodeAt(0)) : /^\d\d$/.test(symbol) ? Number(symbol) : Number.NaN;
}

function digitIn(grid: Grid, value: unknown, square: number): number {
  const digit = typeof value === "string" ? digitOfSymbol(value) : (value ?? 0);
  if (typeof digit === "number" && Number.isInteger(digit) && digit >= 0 && digit <= grid.size) return digit;
  const name = squareName(squareAt(grid, square));
  throw new SudokuError("bad-text", `${name} holds ${nameValue(value)}. Use 1 to ${grid.size}, and 0 for a blank.`);
}

/** Takes rows, or all the squares in one list. An error's line and column are a row and a column, from 1. */
export function boardOfArrays(list: ArrayLike<unknown>): Board {
  const squares = isRow(list[0]) ? squaresOfRows(list) : list;
  const size = SIZES.find((side) => side * side === squares.length);
  if (!size) throw new SudokuError("bad-text", `a sudoku has 16, 36, 81, 144 or 256 squares, not ${squares.length}.`);
  const values = Array.from(squares, (value, square) => digitIn(gridOf(size), value, square));
  const clash = findClash(values, (square) => ({ line: Math.floor(square / size) + 1, column: (square % size) + 1 }));
  if (clash?.status === "invalid") throw clash.error;
  return new Board(values);
}
