/*
 * How legal moves are found: beside its values, a board keeps a bit set of the digits used in each row, column and
 * region. The digits that a square cannot take are the union of its three sets, so its legal moves are all the rest:
 * two ORs and a NOT, with no scanning. Pencil marks from a file narrow them further.
 */
import { bitOf, digitsOf, symbolOf } from "./digits.js";
import { SudokuError } from "./error.js";
import { type Grid, gridOf, indexOf, SIZES, type Size, type Square, squareAt } from "./grid.js";

/** A sudoku's digits. A board never changes, and may hold a player's clashes; `parse` refuses clashing givens. */
export class Board {
  /** The length of a side. */
  readonly size: Size;
  /** The digits row by row, with 0 for an empty square. */
  readonly values: readonly number[];
  /** From a pencil-mark grid, the digits that each square is limited to; bit 0 is the digit 1. */
  readonly marks: readonly number[] | undefined;
  readonly #grid: Grid;
  readonly #used: number[];

  constructor(values: ArrayLike<number>, marks?: ArrayLike<number>) {
    const size = SIZES.find((side) => side * side === values.length);
    if (!size || (marks && marks.length !== values.length)) {
      throw new SudokuError("bad-option", `a board has 16, 36, 81, 144 or 256 squares, not ${values.length}.`);
    }
    this.size = size;
    this.values = Array.from(values);
    this.marks = marks && Array.from(marks);
    this.#grid = gridOf(size);
    this.#used = new Array<number>(3 * size).fill(0);
    this.values.forEach((digit, square) => {
      if (!Number.isInteger(digit) || digit < 0 || digit > size) {
        throw new SudokuError("bad-option", `a square holds a digit from 1 to ${size}, or 0, not ${digit}.`);
      }
      if (digit > 0) for (const unit of this.#grid.unitsOf[square]) this.#used[unit] |= bitOf(digit);
    });
  }

  /** A region's height and width: 3 by 3 on a 9x9, 2 by 3 on a 6x6. */
  get region(): { readonly rows: number; readonly columns: number } {
    return { rows: this.#grid.regionRows, columns: this.#grid.regionColumns };
  }

  /** Whether every square is filled and nothing clashes. */
  get isSolved(): boolean {
    return this.#used.every((digits) => digits === this.#grid.allDigits);
  }

  /** The digit in a square, or 0. */
  at(square: Square): number {
    return this.values[indexOf(this.#grid, square)];
  }

  /** A new board with one square changed; 0 empties it. */
  with(square: Square, digit: number): Board {
    return new Board(this.values.with(indexOf(this.#grid, square), digit), this.marks);
  }

  /** The digits that an empty square's row, column and region allow. A filled square has none. */
  legalMoves(square: Square): number[] {
    return digitsOf(this.legalMask(indexOf(this.#grid, square)));
  }

  /** @internal */
  legalMask(index: number): number {
    if (this.values[index] !== 0) return 0;
    const units = this.#grid.unitsOf[index];
    const used = this.#used[units[0]] | this.#used[units[1]] | this.#used[units[2]];
    return (this.marks?.[index] ?? this.#grid.allDigits) & ~used;
  }

  /** @internal The digits that each square holds or may take. */
  masks(): number[] {
    return this.values.map((digit, square) => (digit ? bitOf(digit) : this.legalMask(square)));
  }

  /** The other squares of a square's row, column and region. */
  peers(square: Square): Square[] {
    return this.#grid.peers[indexOf(this.#grid, square)].map((peer) => squareAt(this.#grid, peer));
  }

  /** The squares whose digit a peer holds too. */
  clashes(): Square[] {
    return this.values.flatMap((digit, square) =>
      digit > 0 && this.#grid.peers[square].some((peer) => this.values[peer] === digit)
        ? squareAt(this.#grid, square)
        : [],
    );
  }

  /** The values on one line, with a dot for an empty square. */
  toString(): string {
    return this.values.map(symbolOf).join("");
  }
}
