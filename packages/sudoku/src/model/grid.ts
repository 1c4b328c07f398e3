/*
 * The words used throughout:
 *   square     one cell; inside this package, its index `row * size + column`
 *   region     a box of the grid, 3x3 in ordinary sudoku
 *   unit       a row, column or region, or other squares that a rule gives every digit once
 *   peers      the squares that cannot repeat a square's digit, by a unit or a rule; they "see" it
 *   candidate  a digit that may still go in a square
 */
import { nameValue } from "@puzzlestack/stack/puzzle";
import type { Constraint } from "./constraint.js";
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

/** The length of a side of a grid with boxes. A jigsaw may have others. */
export type Size = 4 | 6 | 9 | 12 | 16;

/** Every size that has boxes, smallest first. */
export const SIZES: readonly Size[] = [4, 6, 9, 12, 16];

export const hasBoxes = (size: number): size is Size => SIZES.some((side) => side === size);

/** A row, column or region, counted from 0. Regions are counted in reading order. */
export interface Unit {
  readonly kind: "region" | "row" | "column";
  readonly index: number;
}

export type GridUnit = { readonly squares: readonly number[] } & (
  | Unit
  | { readonly kind: "extra"; readonly name: string }
);

/** All that follows from a size and any rules, worked out once. */
export interface Grid {
  readonly size: number;
  readonly area: number;
  /** The shape of a box. A jigsaw has none, and only lays out its notes by this. */
  readonly regionRows: number;
  readonly regionColumns: number;
  readonly allDigits: number;
  /** Whether it has boxes, and no rule or clue. */
  readonly isClassic: boolean;
  /** The regions, then the rows, the columns and those of the rules. With no regions, the rows come twice. */
  readonly units: readonly GridUnit[];
  /** For each square, the places in `units` of its region, row and column, and then of any others. */
  readonly unitsOf: readonly (readonly number[])[];
  readonly peers: readonly (readonly number[])[];
  /** 1 at `a * area + b` when the two are peers. */
  readonly sight: Uint8Array;
  /** What the rules and clues ask besides units. */
  readonly constraints: readonly Constraint[];
}

const grids = new Map<number, Grid>();

/** The classic grid of a size. */
export function gridOf(size: number): Grid {
  const known = grids.get(size);
  if (known) return known;
  if (!hasBoxes(size))
    throw new SudokuError("bad-option", `the size is one of ${SIZES.join(", ")}, not ${nameValue(size)}.`);
  const grid = buildGrid(size, undefined, []);
  grids.set(size, grid);
  return grid;
}

export function boxOf(size: number): { readonly rows: number; readonly columns: number } {
  const rows = Math.floor(Math.sqrt(size));
  return { rows, columns: Math.ceil(size / rows) };
}

/** What a grid has in place of its boxes: a jigsaw's region of each square, or none at all. */
export type Regions = readonly number[] | "none";

/** The region of each square: a jigsaw's own, or else its box. Where there are none, its row stands in. */
export function regionsOf(size: number, regions?: Regions): readonly number[] {
  if (regions === "none") return Array.from({ length: size * size }, (_, square) => Math.floor(square / size));
  if (regions) return regions;
  const { rows, columns } = boxOf(size);
  return Array.from(
    { length: size * size },
    (_, square) => rows * Math.floor(square / size / rows) + Math.floor((square % size) / columns),
  );
}

function unitsFor(size: number, regions: Regions | undefined, constraints: readonly Constraint[]): GridUnit[] {
  const regionOf = regionsOf(size, regions);
  const own = ([regions === "none" ? "row" : "region", "row", "column"] as const).flatMap((kind) =>
    Array.from({ length: size }, (_, index) => ({ kind, index, squares: [] as number[] })),
  );
  for (let square = 0; square < size * size; square++) {
    const [row, column] = [Math.floor(square / size), square % size];
    for (const unit of [regionOf[square], size + row, 2 * size + column]) own[unit].squares.push(square);
  }
  const extra = new Map(
    constraints.flatMap(({ kind, squares, source }) => (kind === "unit" ? [[source.label, squares]] : [])),
  );
  return [...own, ...[...extra].map(([name, squares]) => ({ kind: "extra" as const, name, squares }))];
}

/** `regions` take the place of the boxes. */
export function buildGrid(size: number, regions: Regions | undefined, all: readonly Constraint[]): Grid {
  const area = size * size;
  const units = unitsFor(size, regions, all);
  const constraints = all.filter(({ kind }) => kind !== "unit");
  const unitsOf = Array.from({ length: area }, (): number[] => []);
  units.forEach(({ squares }, unit) => {
    for (const square of squares) unitsOf[square].push(unit);
  });
  const sight = new Uint8Array(area * area);
  const peers = unitsOf.map((): number[] => []);
  for (const { squares } of [...units, ...constraints.filter(({ kind }) => kind === "distinct" || kind === "set")]) {
    for (const square of squares) {
      for (const peer of squares) {
        if (peer === square || sight[square * area + peer]) continue;
        sight[square * area + peer] = 1;
        peers[square].push(peer);
      }
    }
  }
  const { rows: regionRows, columns: regionColumns } = boxOf(size);
  const [allDigits, isClassic] = [(1 << size) - 1, !regions && all.length === 0];
  return { size, area, regionRows, regionColumns, allDigits, isClassic, units, unitsOf, peers, sight, constraints };
}

export const hasRegions = ({ units }: Grid): boolean => units[0].kind === "region";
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
  const found = units.find((each) => each.kind !== "extra" && each.kind === unit?.kind && each.index === unit.index);
  if (found) return found.squares;
  if (unit?.kind === "region" && units[0].kind !== "region")
    throw new SudokuError("bad-option", "this grid has no boxes.");
  throw new SudokuError("bad-option", `a unit has a kind (row, column or region) and an index from 0 to ${size - 1}.`);
}

/** A square's name for people: `r1c1` is the top left. */
export const squareName = ({ row, column }: Square): string => `r${row + 1}c${column + 1}`;
export const unitName = (unit: Unit | GridUnit): string =>
  unit.kind === "extra" ? unit.name : `${unit.kind} ${unit.index + 1}`;

/** A square and those that touch it, by a side or a corner. */
export function squaresAround({ row, column }: Square, size: number): Square[] {
  const near = (line: number): number[] => [line - 1, line, line + 1].filter((at) => at >= 0 && at < size);
  return near(row).flatMap((down) => near(column).map((across) => ({ row: down, column: across })));
}
