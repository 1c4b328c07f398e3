import { nameValue, type Place } from "@puzzlestack/stack/puzzle";
import { Board } from "../model/board.js";
import { bitOf, isSingle, lowestDigit, symbolOf } from "../model/digits.js";
import { type ErrorCode, SudokuError } from "../model/error.js";
import { gridOf, SIZES, squareAt, squareName, unitName } from "../model/grid.js";
import { range } from "../model/rules/rule.js";
import type { Variant } from "../model/variant.js";
import { type Field, fieldsIn, readFields } from "./fields.js";
import { POSITION_LINE, partsOf, positionOfLine } from "./position-line.js";

/** One puzzle of a text, or the reason that it could not be read. `line` is where it begins, from 1. */
export type Entry =
  | {
      readonly status: "read";
      readonly line: number;
      /** The puzzle on one line. Every function here takes it in place of a board, and it is cheap to send to a worker. */
      readonly text: string;
    }
  | {
      readonly status: "invalid";
      readonly line: number;
      readonly error: SudokuError;
      /** The error's code and column once more, since `structuredClone` keeps only an error's message. */
      readonly fault?: { readonly code: ErrorCode; readonly column: number };
    };

export function checkText(text: string): void {
  if (typeof text !== "string") throw new SudokuError("bad-text", `the text must be a string, not ${nameValue(text)}.`);
}

export const BLANK_SYMBOLS = ".0_-xX*·?";
const NOT_A_SYMBOL = 99;

const DIGIT_OF = new Uint8Array(256).fill(NOT_A_SYMBOL);
for (const blank of BLANK_SYMBOLS) DIGIT_OF[blank.charCodeAt(0)] = 0;
for (let digit = 1; digit <= 16; digit++) {
  for (const symbol of [symbolOf(digit), symbolOf(digit).toLowerCase()]) DIGIT_OF[symbol.charCodeAt(0)] = digit;
}

/** The digit that a character stands for: 0 for a blank, and `NOT_A_SYMBOL` for anything else. */
export const digitOfCode = (code: number): number => (code < 256 ? DIGIT_OF[code] : NOT_A_SYMBOL);

export function invalid(place: Place, message: string, code: "bad-text" | "too-large" = "bad-text"): Entry {
  return {
    status: "invalid",
    line: place.line,
    error: new SudokuError(code, message, place),
    fault: { code, column: place.column },
  };
}

/** Keeps the digits that clash, which are no puzzle but may be an answer to mark. */
export class ClashError extends SudokuError {
  readonly #values: readonly number[];

  constructor(message: string, place: Place, values: readonly number[]) {
    super("clash", message, place);
    this.#values = values;
  }

  get values(): readonly number[] {
    return this.#values;
  }
}

export const clash = (place: Place, fault: string, values: readonly number[]): Entry => ({
  status: "invalid",
  line: place.line,
  error: new ClashError(`${fault} Correct one of them.`, place, values),
  fault: { code: "clash", column: place.column },
});

export function badSymbol(place: Place, symbol: string, size: number): Entry {
  const digits = size > 9 ? `1 to 9 and A to ${symbolOf(size)}` : `1 to ${size}`;
  return invalid(
    place,
    `${JSON.stringify(symbol)} is not a square of a ${size}x${size} sudoku. Use ${digits}, and a dot for a blank.`,
  );
}

/** Refuses givens that clash, naming both squares. */
export function findClash(
  values: readonly number[],
  placeOf: (square: number) => Place,
  grid = gridOf(Math.sqrt(values.length)),
): Entry | undefined {
  const used = new Array<number>(grid.units.length).fill(0);
  for (let square = 0; square < grid.area; square++) {
    const digit = values[square];
    if (digit === 0) continue;
    for (const index of grid.unitsOf[square]) {
      if (used[index] & bitOf(digit)) {
        const line = grid.unitsOf[square].findLast((unit) =>
          grid.units[unit].squares.some((other) => other < square && values[other] === digit),
        );
        const unit = grid.units[line ?? index];
        const first = unit.squares.find((other) => values[other] === digit) ?? square;
        const names = [first, square].map((at) => squareName(squareAt(grid, at))).join(" and ");
        return clash(placeOf(square), `${names} both hold ${symbolOf(digit)}, in ${unitName(unit)}.`, values);
      }
      used[index] |= bitOf(digit);
    }
  }
  return undefined;
}

/** Pencil marks on one line: `size` characters a square, each its digit or a dot. */
export function marksToLine(marks: readonly number[]): string {
  const size = Math.sqrt(marks.length);
  return marks
    .map((mask) => Array.from({ length: size }, (_, bit) => symbolOf((mask >> bit) & 1 ? bit + 1 : 0)).join(""))
    .join("");
}

/** A square with one mark holds that digit. */
export const valuesOfMarks = (marks: readonly number[]): number[] =>
  marks.map((mask) => (isSingle(mask) ? lowestDigit(mask) : 0));

const MARKS_OF_FOUR = /^((?![.0]{4})[1.0][2.0][3.0][4.0]){16}$/;

/** The side of the grid that a line of digits or marks, or a position, fills. */
export function sideOfLine(text: string, fields: readonly Field[]): number | undefined {
  const { length } = POSITION_LINE.test(text) ? partsOf(text).squares : text;
  const regions = fields.find((field) => /^regions\s*:/i.test(field.text));
  const isBoxless = fields.some((field) => /^rule\s*:(.*[\s,])?no-boxes(?![^\s,])/i.test(field.text));
  // 64 symbols are an 8x8, or the marks of a 4x4, which have each digit in its own place.
  if (length === 64) return (regions ? regions.text.length > 64 : isBoxless && !MARKS_OF_FOUR.test(text)) ? 8 : 4;
  const sides = regions || isBoxless ? range(13).map((at) => at + 4) : SIZES;
  return sides.find((side) => length === side ** 2 || length === side ** 3);
}

/** The board of digits, marks or a position that are known to be well formed. */
export function boardOfSquares(text: string, size: number, variant?: Variant): Board {
  if (POSITION_LINE.test(text)) return positionOfLine(text, variant);
  const digits = Array.from(text, (symbol) => digitOfCode(symbol.charCodeAt(0)));
  if (size ** 3 !== text.length) return new Board(digits, undefined, undefined, variant);
  const marks = new Array<number>(size * size).fill(0);
  digits.forEach((digit, at) => {
    if (digit > 0) marks[Math.floor(at / size)] |= bitOf(digit);
  });
  return new Board(valuesOfMarks(marks), marks, undefined, variant);
}

/** The board of an entry's text, which is known to be well formed. */
export function boardOfLine(text: string): Board {
  const [{ text: squares }, ...fields] = fieldsIn(text, (offset) => ({ line: 1, column: offset + 1 }));
  const size = sideOfLine(squares, fields) ?? 0;
  return boardOfSquares(squares, size, fields.length > 0 ? readFields(fields, size) : undefined);
}
