/*
 * How legal moves are found: beside its values, a board keeps a bit set of the digits used in each row, column and
 * region. The digits that a square cannot take are the union of its three sets, so its legal moves are all the rest:
 * two ORs and a NOT, with no scanning. Pencil marks from a file narrow them further.
 */
import { nameValue } from "@puzzlestack/stack/puzzle";
import { narrowed } from "./constraint.js";
import { bitOf, digitsOf, symbolOf } from "./digits.js";
import { SudokuError } from "./error.js";
import { type Grid, hasBoxes, hasRegions, indexOf, type Square, squareAt, squaresIn, type Unit } from "./grid.js";
import { keepsBoxes, type Variant } from "./variant.js";
import { checkVariant } from "./variant-faults.js";
import { gridFor } from "./variant-grid.js";

function checkedMarks({ area, allDigits }: Grid, marks: ArrayLike<number>): number[] {
  const masks = marks.length === area ? Array.from(marks) : undefined;
  if (masks?.every((mask) => Number.isInteger(mask) && mask >= 0 && mask <= allDigits)) return masks;
  throw new SudokuError("bad-option", `the marks are ${area} whole numbers from 0 to ${allDigits}.`);
}

function checkedGivens(givens: Board, values: readonly number[]): Board {
  const isKept = (digit: number, square: number): boolean => digit === 0 || digit === values[square];
  if (givens instanceof Board && givens.values.length === values.length && givens.values.every(isKept))
    return givens.givens ?? givens;
  throw new SudokuError("bad-option", "the givens are a Board of the same size, whose digits the position holds too.");
}

function sideOf(area: number, isJigsaw: boolean): number {
  const side = typeof area === "number" ? Math.sqrt(area) : 0;
  if (isJigsaw ? Number.isInteger(side) && side >= 4 && side <= 16 : hasBoxes(side)) return side;
  const wanted = isJigsaw
    ? "a jigsaw, or a grid with no boxes, has 4 to 16 squares a side"
    : "a board has 16, 36, 81, 144 or 256 squares";
  throw new SudokuError("bad-option", `${wanted}, not ${nameValue(area)}${isJigsaw ? " in all" : ""}.`);
}

/** A sudoku's digits. A board never changes, and may hold a player's clashes; `parse` refuses clashing givens. */
export class Board {
  /** The length of a side: one of `SIZES`, or without boxes any from 4 to 16. */
  readonly size: number;
  /** The digits row by row, with 0 for an empty square. */
  readonly values: readonly number[];
  /** From a pencil-mark grid, the digits that each square is limited to; bit 0 is the digit 1. */
  readonly marks: readonly number[] | undefined;
  /** For a game in progress, the puzzle that it began as. The other digits and marks are a player's, and may be wrong. */
  declare readonly givens?: Board;
  /** Its title, regions, rules and clues, if it has any. */
  declare readonly variant?: Variant;
  readonly #grid: Grid;
  readonly #used: number[];

  constructor(values: ArrayLike<number>, marks?: ArrayLike<number>, givens?: Board, variant?: Variant) {
    const size = sideOf(values?.length ?? values, !keepsBoxes(variant));
    this.size = size;
    this.values = Array.from(values);
    if (variant !== undefined) this.variant = checkVariant(variant, size);
    this.#grid = gridFor(size, this.variant);
    this.marks = marks ? checkedMarks(this.#grid, marks) : undefined;
    if (givens) this.givens = checkedGivens(givens, this.values);
    this.#used = new Array<number>(this.#grid.units.length).fill(0);
    this.values.forEach((digit, square) => {
      if (!Number.isInteger(digit) || digit < 0 || digit > size) {
        throw new SudokuError("bad-option", `a square holds a digit from 1 to ${size}, or 0, not ${nameValue(digit)}.`);
      }
      if (digit > 0) for (const unit of this.#grid.unitsOf[square]) this.#used[unit] |= bitOf(digit);
    });
  }

  /** @internal */
  get grid(): Grid {
    return this.#grid;
  }

  /** A region's height and width: 3 by 3 on a 9x9, 2 by 3 on a 6x6. A jigsaw gives the shape for a square's notes. */
  get region(): { readonly rows: number; readonly columns: number } {
    return { rows: this.#grid.regionRows, columns: this.#grid.regionColumns };
  }

  /** Whether it has boxes or a jigsaw's regions. Under the rule "no-boxes" it has neither. */
  get hasRegions(): boolean {
    return hasRegions(this.#grid);
  }

  /** Whether every square is filled and nothing clashes. */
  get isSolved(): boolean {
    return this.#used.every((digits) => digits === this.#grid.allDigits) && this.clashes().length === 0;
  }

  /** The digit in a square, or 0. */
  at(square: Square): number {
    return this.values[indexOf(this.#grid, square)];
  }

  /** A new board with one square changed; 0 empties it. */
  with(square: Square, digit: number): Board {
    const givens = this.givens?.at(square) ? this.givens.with(square, digit) : this.givens;
    return new Board(this.values.with(indexOf(this.#grid, square), digit), this.marks, givens, this.variant);
  }

  /** The digits that an empty square's peers allow. A filled square has none. */
  legalMoves(square: Square): number[] {
    return digitsOf(this.legalMask(indexOf(this.#grid, square)));
  }

  /** @internal */
  legalMask(index: number): number {
    if (this.values[index] !== 0) return 0;
    const units = this.#grid.unitsOf[index];
    let used = this.#used[units[0]] | this.#used[units[1]] | this.#used[units[2]];
    if (!this.#grid.isClassic) for (const peer of this.#grid.peers[index]) used |= (1 << this.values[peer]) >> 1;
    return (this.marks?.[index] ?? this.#grid.allDigits) & ~used;
  }

  /** @internal The digits that each square holds or may take. */
  masks(): number[] {
    return this.values.map((digit, square) => (digit ? bitOf(digit) : this.legalMask(square)));
  }

  /** The other squares of a square's row, column and region, and any more that a rule keeps from having its digit. */
  peers(square: Square): Square[] {
    return this.#grid.peers[indexOf(this.#grid, square)].map((peer) => squareAt(this.#grid, peer));
  }

  /** The region that a square lies in, counted from 0 in reading order. With no boxes, the grid is all one. */
  regionOf(square: Square): number {
    const [region] = this.#grid.unitsOf[indexOf(this.#grid, square)];
    return this.hasRegions ? region : 0;
  }

  /** The squares of a row, column or region, in reading order. */
  squaresOf(unit: Unit): Square[] {
    return squaresIn(this.#grid, unit).map((square) => squareAt(this.#grid, square));
  }

  /** Whether a region's border runs along the top of a square, and along its left. */
  bordersOf(square: Square): { readonly top: boolean; readonly left: boolean } {
    const region = this.regionOf(square);
    const { row, column } = square;
    return {
      top: row === 0 || this.regionOf({ row: row - 1, column }) !== region,
      left: column === 0 || this.regionOf({ row, column: column - 1 }) !== region,
    };
  }

  /** Whether a square's region is one of those that are tinted to set neighbours apart. */
  isShaded(square: Square): boolean {
    if (!this.#grid.isClassic) return false;
    const [region, across] = [this.regionOf(square), this.size / this.#grid.regionColumns];
    return (Math.floor(region / across) + (region % across)) % 2 === 1;
  }

  /** The squares whose digit a peer holds too, or that break a rule or a clue. */
  clashes(): Square[] {
    const { peers, constraints, allDigits } = this.#grid;
    const { values } = this;
    const broken = constraints.filter(
      (constraint) =>
        constraint.kind !== "distinct" &&
        narrowed(
          constraint,
          constraint.squares.map((square) => (values[square] ? bitOf(values[square]) : allDigits)),
        ).includes(0),
    );
    // Each square of a parity clue stands alone.
    const breaks = (square: number): boolean =>
      broken.some(
        (each) => each.squares.includes(square) && !(each.kind === "digits" && each.digits & bitOf(values[square])),
      );
    return values.flatMap((digit, square) =>
      digit > 0 && (peers[square].some((peer) => values[peer] === digit) || breaks(square))
        ? squareAt(this.#grid, square)
        : [],
    );
  }

  /** The values on one line, with a dot for an empty square. */
  toString(): string {
    return this.values.map(symbolOf).join("");
  }
}
