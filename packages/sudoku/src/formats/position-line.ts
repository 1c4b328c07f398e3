/*
 * A game in progress on one line, which is a line of HoDoKu's library:
 *
 *   :technique:digit:squares:deleted:eliminations:placements:extra
 *
 * A + goes before a placed digit. A candidate is its digit, row and column, as 513 for the 5 of r1c3. The deleted ones
 * are part of the puzzle. Those that a player crossed out, perhaps wrongly, are our addition: -513 in the last field.
 */
import { Board } from "../model/board.js";
import { bitOf, digitsOf, symbolOf } from "../model/digits.js";
import type { Variant } from "../model/variant.js";

export const POSITION_LINE = /^:[\w-]*:\w*:[\w.+]{16,}(:|$)/;

const numberOf = (symbol: string): number => Number.parseInt(symbol, 17) || 0;

/** The candidates that `board` lacks, among those of `allowed`. */
function lacking(board: Board, allowed: Board): string[] {
  const { size, values } = board;
  return values.flatMap((value, square) =>
    digitsOf(value ? 0 : allowed.legalMask(square) & ~board.legalMask(square)).map((digit) =>
      [digit, Math.floor(square / size) + 1, (square % size) + 1].map(symbolOf).join(""),
    ),
  );
}

export function positionToLine(position: Board, givens: Board): string {
  const squares = position.values.map((digit, at) => (digit === givens.values[at] ? "" : "+") + symbolOf(digit));
  const deleted = lacking(givens, new Board(givens.values, undefined, undefined, givens.variant));
  const crossedOut = lacking(position, new Board(position.values, givens.marks, undefined, position.variant)).map(
    (candidate) => `-${candidate}`,
  );
  return `:0000:x:${squares.join("")}:${deleted.join(" ")}:::${crossedOut.join(" ")}`;
}

function marksWithout(candidates: readonly string[], size: number): number[] | undefined {
  if (candidates.length === 0) return undefined;
  const marks = new Array<number>(size * size).fill(2 ** size - 1);
  for (const candidate of candidates) {
    const [digit, row, column] = Array.from(candidate, numberOf);
    marks[(row - 1) * size + column - 1] &= ~bitOf(digit);
  }
  return marks;
}

/** A line's squares and candidates as they are written. */
export function partsOf(line: string): { squares: string[]; deleted: string[]; crossedOut: string[] } {
  const [, , , squares, deleted = "", , , extra = ""] = line.split(":");
  return {
    squares: squares.match(/\+?./g) ?? [],
    deleted: deleted.match(/\S+/g) ?? [],
    crossedOut: /^(-\w+\s*)*/.exec(extra)?.[0].match(/\w+/g) ?? [],
  };
}

/** The board of a line that is known to be well formed. */
export function positionOfLine(line: string, variant?: Variant): Board {
  const { squares, deleted, crossedOut } = partsOf(line);
  const size = Math.sqrt(squares.length);
  const givens = squares.map((square) => (square[0] === "+" ? 0 : numberOf(square)));
  const puzzle = new Board(givens, marksWithout(deleted, size), undefined, variant);
  return new Board(squares.map(numberOf), marksWithout([...deleted, ...crossedOut], size), puzzle, variant);
}

/** What is wrong with a line's squares or candidates, if anything. */
export function oddPartOf(line: string, size: number): { square?: string; candidate?: string } {
  const { squares, deleted, crossedOut } = partsOf(line);
  const isDigit = (symbol: string): boolean => numberOf(symbol) > 0 && numberOf(symbol) <= size;
  const square = squares.find((each) => !/^[.0]$/.test(each) && !isDigit(each.slice(-1)));
  const candidate = [...deleted, ...crossedOut].find((each) => each.length !== 3 || ![...each].every(isDigit));
  return { ...(square && { square }), ...(candidate && { candidate }) };
}
