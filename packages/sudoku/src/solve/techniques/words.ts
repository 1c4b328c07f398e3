// The phrases that steps are told in.
import { digitsOf, symbolOf } from "../../model/digits.js";
import { type Candidate, squareAt, squareName, unitName } from "../../model/grid.js";
import type { Position } from "./position.js";

/** All that naming a place takes. */
export type OnGrid = Pick<Position, "grid">;

export function list(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);
export const sayDigits = (mask: number, conjunction?: string): string =>
  list(digitsOf(mask).map(symbolOf), conjunction);
export const saySquare = ({ grid }: OnGrid, square: number): string => squareName(squareAt(grid, square));
export const sayUnit = ({ grid }: OnGrid, unit: number): string => unitName(grid.units[unit]);

export function saySquares(position: OnGrid, squares: readonly number[], conjunction?: string): string {
  return list(
    squares.map((square) => saySquare(position, square)),
    conjunction,
  );
}

/** "r1c1 and r1c2 cannot be 4; r2c2 cannot be 4 or 5" */
export function sayRemoved(eliminations: readonly Candidate[]): string {
  const digitsBySquare = new Map<string, string[]>();
  for (const gone of eliminations)
    digitsBySquare.set(squareName(gone), [...(digitsBySquare.get(squareName(gone)) ?? []), symbolOf(gone.digit)]);
  const squaresByDigits = new Map<string, string[]>();
  for (const [square, digits] of digitsBySquare) {
    const phrase = list(digits, "or");
    squaresByDigits.set(phrase, [...(squaresByDigits.get(phrase) ?? []), square]);
  }
  return [...squaresByDigits].map(([digits, squares]) => `${list(squares)} cannot be ${digits}`).join("; ");
}
