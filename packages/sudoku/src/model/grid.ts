/*
 * The words used throughout:
 *   square     one cell; inside this package, its index `row * size + column`
 *   region     a box of the grid, 3x3 in ordinary sudoku
 *   unit       a row, column or region
 *   peers      the other squares that share a unit with a square; they "see" it
 *   candidate  a digit that may still go in a square
 */
import { nameValue } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "./error.js";

/** A square, counted from 0 at the top left. Text for people calls this one `r1c1`. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

/** A digit in a square. */
export interface Candidate extends Square {
  readonly digit: number;
}

/** The length of a side. */
export type Size = 4 | 6 | 9 | 12 | 16;

/** Every size, smallest first. */
export const SIZES: readonly Size[] = [4, 6, 9, 12, 16];

/** A row, column or region, counted from 0. Regions are counted in reading order. */
export interface Unit {
  readonly kind: "region" | "row" | "column";
  readonly index: number;
}

interface GridUnit extends Unit {
  readonly squares: readonly number[];
}

/** All that follows from a size, worked out once. */
export interface Grid {
  readonly size: Size;
  readonly area: number;
  readonly regionRows: number;
  readonly regionColumns: number;
  readonly allDigits: number;
  /** The regions, then the rows, then the columns. */
  readonly units: readonly GridUnit[];
  /** For each square, the places in `units` of its region, row and column. */
  readonly unitsOf: readonly (readonly [number, number, number])[];
  readonly peers: readonly (readonly number[])[];
  /** 1 at `a * area + b` when the two are peers. */
  readonly sight: Uint8Array;
}

const grids = new Map<number, Grid>();

export function gridOf(size: number): Grid {
  const grid = grids.get(size) ?? buildGrid(size as Size);
  grids.set(size, grid);
  return grid;
}

function buildGrid(size: Size): Grid {
  if (!SIZES.includes(size))
    throw new SudokuError("bad-option", `the size is one of ${SIZES.join(", ")}, not ${nameValue(size)}.`);
  const area = size * size;
  const regionRows = Math.floor(Math.sqrt(size));
  const regionColumns = size / regionRows;
  const units = (["region", "row", "column"] as const).flatMap((kind) =>
    Array.from({ length: size }, (_, index) => ({ kind, index, squares: [] as number[] })),
  );
  const unitsOf = Array.from({ length: area }, (_, square): [number, number, number] => {
    const [row, column] = [Math.floor(square / size), square % size];
    return [row - (row % regionRows) + Math.floor(column / regionColumns), size + row, 2 * size + column];
  });
  unitsOf.forEach((own, square) => {
    for (const unit of own) units[unit].squares.push(square);
  });
  const sight = new Uint8Array(area * area);
  const peers = unitsOf.map((own, square) => {
    const seen: number[] = [];
    for (const unit of own) {
      for (const peer of units[unit].squares) {
        if (peer === square || sight[square * area + peer]) continue;
        sight[square * area + peer] = 1;
        seen.push(peer);
      }
    }
    return seen;
  });
  return { size, area, regionRows, regionColumns, allDigits: (1 << size) - 1, units, unitsOf, peers, sight };
}

export const sees = ({ sight, area }: Grid, a: number, b: number): boolean => sight[a * area + b] === 1;
export const squareAt = ({ size }: Grid, index: number): Square => ({
  row: Math.floor(index / size),
  column: index % size,
});
export const candidateAt = ({ size }: Grid, index: number, digit: number): Candidate => ({
  row: Math.floor(index / size),
  column: index % size,
  digit,
});

const isBelow = (index: number, size: number): boolean => Number.isInteger(index) && index >= 0 && index < size;

export function indexOf({ size }: Grid, square: Square): number {
  if (isBelow(square?.row, size) && isBelow(square.column, size)) return square.row * size + square.column;
  const place = `row ${nameValue(square?.row)}, column ${nameValue(square?.column)}`;
  throw new SudokuError("bad-square", `${place} is not on the board: both run from 0 to ${size - 1}.`);
}

export function squaresIn({ units, size }: Grid, unit: Unit): readonly number[] {
  const found = units.find(({ kind, index }) => kind === unit?.kind && index === unit.index);
  if (found) return found.squares;
  throw new SudokuError("bad-option", `a unit has a kind (row, column or region) and an index from 0 to ${size - 1}.`);
}

/** A square's name for people: `r1c1` is the top left. */
export const squareName = ({ row, column }: Square): string => `r${row + 1}c${column + 1}`;
export const unitName = ({ kind, index }: Unit): string => `${kind} ${index + 1}`;
