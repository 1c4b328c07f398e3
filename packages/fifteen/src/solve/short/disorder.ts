// A measure of how far a board is from its goal. It guides the beam, and need not be a lower bound.
import type { Size } from "../../model/board.js";
import { homeOf } from "../frame.js";

// The weights were fitted to random 5x5 deals.
/** A tile's step from home, and its square, which brings far tiles in first. */
const STEP = 8;
const STRAY = 8;
/** Steps down times steps across. */
const ASLANT = 4;
/** Taken off each tile that is not home: one a step away falls into place as others pass. */
const NEARLY = 12;
/** Two tiles in their home line, in the wrong order. */
const CONFLICT = 68;
/** Two tiles side by side that do not belong so, and each step by which they are out. Tiles travel best in trains. */
const STRANGERS = 6;
const STRANGER_STEP = 4;

/** Boards are read from a pool, where each begins at `first`. */
export class Disorder {
  readonly #rows: number;
  readonly #columns: number;
  // By square, and by the tile whose home it is. A spot is a square's index on a wider grid, so that the difference of
  // two spots tells the steps down and across. The blank is in no line.
  readonly #rowOf: Int32Array;
  readonly #spotOf: Int32Array;
  readonly #homeRow: Int32Array;
  readonly #homeColumn: Int32Array;
  readonly #homeSpot: Int32Array;
  // By `#centre` plus a difference of spots.
  readonly #awayCosts: Int32Array;
  readonly #strangerCosts: Int32Array;
  readonly #centre: number;
  readonly #stride: number;

  constructor({ rows, columns }: Size, blankHome: number) {
    const stride = 2 * columns + 1;
    const squares = Int32Array.from({ length: rows * columns }, (_, square) => square);
    [this.#rows, this.#columns, this.#stride, this.#centre] = [rows, columns, stride, rows * stride + columns];
    this.#rowOf = squares.map((square) => square / columns);
    this.#spotOf = squares.map((square) => this.#rowOf[square] * stride + (square % columns));
    this.#homeRow = squares.map((tile) => (tile ? this.#rowOf[homeOf(tile, blankHome)] : -1));
    this.#homeColumn = squares.map((tile) => (tile ? homeOf(tile, blankHome) % columns : -1));
    this.#homeSpot = squares.map((tile) => this.#spotOf[homeOf(tile, blankHome)]);
    const tabulate = (cost: (down: number, across: number) => number): Int32Array =>
      Int32Array.from({ length: 2 * this.#centre + 1 }, (_, at) =>
        at === this.#centre ? 0 : cost(Math.abs(Math.floor(at / stride) - rows), Math.abs((at % stride) - columns)),
      );
    this.#awayCosts = tabulate((y, x) => STEP * (y + x) + STRAY * (y * y + x * x) + ASLANT * y * x - NEARLY);
    this.#strangerCosts = tabulate((y, x) => STRANGERS + STRANGER_STEP * (y + x));
  }

  /** That of the pool's first board, which is 0 only at the goal. */
  whole(pool: Uint16Array): number {
    let twice = 0;
    for (const [square, spot] of this.#spotOf.entries()) {
      const tile = pool[square];
      if (tile === 0) continue;
      const conflicts = this.#conflicts(pool, 0, tile, square, true) + this.#conflicts(pool, 0, tile, square, false);
      twice += 2 * this.#away(tile, spot) + CONFLICT * conflicts + this.#strangers(pool, 0, tile, square);
    }
    return twice / 2;
  }

  /** What it adds to take `tile` from one square to the next. The pool must have both as blanks. */
  change(pool: Uint16Array, first: number, tile: number, from: number, to: number): number {
    const isRow = this.#rowOf[from] !== this.#rowOf[to];
    return (
      this.#away(tile, this.#spotOf[to]) -
      this.#away(tile, this.#spotOf[from]) +
      CONFLICT * (this.#conflicts(pool, first, tile, to, isRow) - this.#conflicts(pool, first, tile, from, isRow)) +
      this.#strangers(pool, first, tile, to) -
      this.#strangers(pool, first, tile, from)
    );
  }

  #away(tile: number, spot: number): number {
    return this.#awayCosts[this.#centre + spot - this.#homeSpot[tile]];
  }

  #strangers(pool: Uint16Array, first: number, tile: number, square: number): number {
    const columns = this.#columns;
    const row = this.#rowOf[square];
    const column = square - row * columns;
    const at = first + square;
    const above = row > 0 ? pool[at - columns] : 0;
    const below = row < this.#rows - 1 ? pool[at + columns] : 0;
    const left = column > 0 ? pool[at - 1] : 0;
    const right = column < columns - 1 ? pool[at + 1] : 0;
    const costs = this.#strangerCosts;
    const spots = this.#homeSpot;
    const own = this.#centre + spots[tile];
    return (
      (above && costs[own - this.#stride - spots[above]]) +
      (below && costs[own + this.#stride - spots[below]]) +
      (left && costs[own - 1 - spots[left]]) +
      (right && costs[own + 1 - spots[right]])
    );
  }

  /** How many tiles that also belong in this line of squares would have to pass a tile on `square`. */
  #conflicts(pool: Uint16Array, first: number, tile: number, square: number, isRow: boolean): number {
    const columns = this.#columns;
    const lineOf = isRow ? this.#homeRow : this.#homeColumn;
    const line = isRow ? this.#rowOf[square] : square - this.#rowOf[square] * columns;
    if (lineOf[tile] !== line) return 0;
    const spots = this.#homeSpot;
    const step = isRow ? 1 : columns;
    let found = 0;
    for (let at = isRow ? line * columns : line, left = isRow ? columns : this.#rows; left > 0; at += step, left--) {
      const other = pool[first + at];
      if (lineOf[other] === line && other !== tile && spots[other] < spots[tile] !== at < square) found++;
    }
    return found;
  }
}
