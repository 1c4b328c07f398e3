// A reading as the player corrects it.
import type { Reading } from "@puzzlestack/sudoku/photo";

export interface ReadSquare {
  /** 0 for a blank. */
  readonly digit: number;
  /** Whether a digit here is the puzzle's own, and not the player's. */
  readonly isGiven: boolean;
  readonly isUnsure: boolean;
}

export type Squares = readonly ReadSquare[];

export const rowOf = (at: number): number => Math.floor(at / 9);
export const columnOf = (at: number): number => at % 9;
const boxOf = (at: number): number => 3 * Math.floor(at / 27) + Math.floor(columnOf(at) / 3);

export const squaresOf = ({ digits, givens, unsure }: Pick<Reading, "digits" | "givens" | "unsure">): Squares =>
  Array.from(digits, (digit, at) => ({
    digit: Number(digit) || 0,
    isGiven: digit === givens[at],
    isUnsure: unsure.some(({ row, column }) => 9 * row + column === at),
  }));

export const givensOf = (squares: Squares): string =>
  squares.map(({ digit, isGiven }) => (isGiven && digit) || ".").join("");

/** A game in progress is a HoDoKu line, with + before the player's digits. */
export function lineOf(squares: Squares): string {
  const line = squares.map(({ digit, isGiven }) => (digit ? `${isGiven ? "" : "+"}${digit}` : ".")).join("");
  return line.includes("+") ? `:0000:x:${line}::::` : line;
}

export function clashesAt(squares: Squares, at: number): boolean {
  const isPeer = (other: number): boolean =>
    other !== at && [rowOf, columnOf, boxOf].some((unitOf) => unitOf(other) === unitOf(at));
  return squares.some(({ digit }, other) => digit > 0 && digit === squares[at].digit && isPeer(other));
}

/** The first unsure square after this one, going round. */
export function nextUnsure(squares: Squares, after = -1): number | undefined {
  const unsure = squares.flatMap(({ isUnsure }, at) => (isUnsure ? at : []));
  return unsure.find((at) => at > after) ?? unsure.at(0);
}
