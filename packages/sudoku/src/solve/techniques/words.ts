// The phrases that steps are told in.
import { digitsOf, symbolOf } from "../../model/digits.js";
import { type Candidate, type Grid, squareAt, squareName, unitName } from "../../model/grid.js";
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

/** Writes each "r1c2" as "row 1, column 2", for a reader who may not know the short form. */
export const speltOut = (text: string): string => text.replace(/\br(\d+)c(\d+)\b/g, "row $1, column $2");

/** The names of the bands and stacks of boxes, by how many there are. */
const BANDS = [
  ["top", "bottom"],
  ["top", "middle", "bottom"],
  ["top", "upper", "lower", "bottom"],
];
const STACKS = [
  ["left", "right"],
  ["left", "middle", "right"],
  ["far left", "inner left", "inner right", "far right"],
];

/** Whether some regions are not boxes, as in a jigsaw. */
export function isJigsaw({ size, regionRows, regionColumns, unitsOf }: Grid): boolean {
  const cornerOf = (square: number): number =>
    square - ((square % size) % regionColumns) - (Math.floor(square / size) % regionRows) * size;
  return regionRows * regionColumns !== size || unitsOf.some(([region], at) => region !== unitsOf[cornerOf(at)][0]);
}

/** What the grid's regions are called. */
export const sayRegion = ({ grid }: OnGrid): string => (isJigsaw(grid) ? "region" : "box");

/** "row 4", "the top left box", or in a jigsaw "the top left region" and "the region that starts at row 2, column 5" */
export function sayUnit({ grid }: OnGrid, unit: number): string {
  const { size, area, regionRows, regionColumns, units } = grid;
  const { kind, squares } = units[unit];
  if (kind !== "region") return unitName(units[unit]);
  const first = squareAt(grid, squares[0]);
  if (!grid.isClassic && isJigsaw(grid)) {
    const corner = [0, size - 1, area - size, area - 1].findIndex((square) => squares.includes(square));
    return corner < 0
      ? `the region that starts at ${speltOut(squareName(first))}`
      : `the ${BANDS[0][corner >> 1]} ${STACKS[0][corner & 1]} region`;
  }
  const band = BANDS[regionColumns - 2][first.row / regionRows];
  const stack = STACKS[regionRows - 2][first.column / regionColumns];
  return band === stack ? "the centre box" : `the ${band} ${stack} box`;
}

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
