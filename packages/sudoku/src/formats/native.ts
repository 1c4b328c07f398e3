// Our own form: squares, then fields. Every format with rules is read by way of it, and so gets the same checks.
import type { Place } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { bitOf, symbolOf } from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import { squareAt, squareName } from "../model/grid.js";
import {
  boardOfLine,
  boardOfSquares,
  checkText,
  clash,
  type Entry,
  findClash,
  invalid,
  marksToLine,
  sideOfLine,
} from "./entry.js";
import { type Field, fieldsIn, readFields, writeFields } from "./fields.js";
import { positionFault, symbolFault, wrongLength } from "./line.js";
import { POSITION_LINE, positionToLine } from "./position-line.js";

type PlaceOf = (offset: number) => Place;

/** Refuses givens that a rule keeps apart. A clue that they cannot meet only leaves the puzzle with no solution. */
function clashIn({ values, grid }: Board, placeOf: PlaceOf): Entry | undefined {
  const inUnit = findClash(values, placeOf, grid);
  if (inUnit) return inUnit;
  for (const [square, digit] of values.entries()) {
    const first = digit ? grid.peers[square].find((peer) => peer < square && values[peer] === digit) : undefined;
    if (first === undefined) continue;
    const names = [first, square].map((at) => squareName(squareAt(grid, at))).join(" and ");
    return clash(placeOf(square), `${names} both hold ${symbolOf(digit)}, which the rules forbid.`, values);
  }
  return undefined;
}

/** `squares` are digits, pencil marks or a position, on one line. */
export function readNative(squares: string, placeOf: PlaceOf, fields: readonly Field[]): Entry {
  const start = placeOf(0);
  const size = sideOfLine(squares, fields);
  if (!size) return wrongLength(start, squares.length);
  const isPosition = POSITION_LINE.test(squares);
  const fault = isPosition ? positionFault(squares, size, start) : symbolFault(squares, size, placeOf);
  if (fault) return fault;
  const stride = isPosition ? 0 : squares.length / size ** 2;
  return entryOfBoard(
    () => boardOfSquares(squares, size, readFields(fields, size)),
    (square) => placeOf(square * stride),
  );
}

let latest: { readonly board: Board; readonly text: string } | undefined;

/** The board behind the latest entry, if that has this text. */
export const justBuilt = (text: string): Board | undefined => (latest?.text === text ? latest.board : undefined);

/** The entry of the board that `build` makes, or of the fault that it throws. */
export function entryOfBoard(build: () => Board, placeOf: PlaceOf): Entry {
  const start = placeOf(0);
  try {
    const board = build();
    const fault = clashIn(board.givens ?? board, placeOf);
    if (fault) return fault;
    latest = { board, text: lineOf(board) };
    return { status: "read", line: start.line, text: latest.text };
  } catch (error) {
    if (!(error instanceof SudokuError)) throw error;
    const { line, column, code } = error;
    if (!line || !column) return invalid(start, error.message, code === "too-large" ? code : "bad-text");
    return { status: "invalid", line, error, fault: { code, column } };
  }
}

/** Reads what `lineOf` writes, and no other form. Throws at the first fault. */
export function readOwnLine(text: string): Board {
  checkText(text);
  const placeOf: PlaceOf = (offset) => ({ line: 1, column: offset + 1 });
  const [squares = { text: "", column: 1 }, ...fields] = fieldsIn(text, placeOf);
  const entry = readNative(squares.text, (offset) => placeOf(squares.column - 1 + offset), fields);
  if (entry.status === "invalid") throw entry.error;
  return boardOfLine(entry.text);
}

function squaresToLine(board: Board): string {
  const { values, marks, givens } = board;
  if (givens) return positionToLine(board, givens);
  return marks ? marksToLine(values.map((digit, square) => (digit ? bitOf(digit) : marks[square]))) : String(board);
}

/** A puzzle or a position on one line, with its rules. */
export function lineOf(board: Board): string {
  return [squaresToLine(board), ...(board.variant ? writeFields(board.variant) : [])].join("; ");
}
