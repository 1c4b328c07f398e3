import type { Board } from "./board.js";
import { bitOf } from "./digits.js";
import { type Grid, gridOf, indexOf, type Square } from "./grid.js";

/**
 * A player's notes, which never change. A tidy digit hides itself in its peers' notes and does not delete them, so
 * they are back when it is erased, and a slip of the finger costs nothing.
 */
export class Notes {
  readonly #grid: Grid;
  readonly #written: readonly number[];
  /** For each square, the bit of the digit that it hides from its peers, or 0. */
  readonly #hiding: readonly number[];

  private constructor(grid: Grid, written: readonly number[], hiding: readonly number[]) {
    this.#grid = grid;
    this.#written = written;
    this.#hiding = hiding;
  }

  /** A puzzle's pencil marks, if it has any. */
  static of({ size, values, marks }: Board): Notes {
    return new Notes(
      gridOf(size),
      values.map((digit, square) => (digit === 0 && marks ? marks[square] : 0)),
      values.map(() => 0),
    );
  }

  hiddenIn(square: Square): number {
    return this.#grid.peers[indexOf(this.#grid, square)].reduce((mask, peer) => mask | this.#hiding[peer], 0);
  }

  shownIn(square: Square): number {
    return this.#written[indexOf(this.#grid, square)] & ~this.hiddenIn(square);
  }

  equals(other: Notes): boolean {
    return this.#written.every((mask, at) => mask === other.#written[at] && this.#hiding[at] === other.#hiding[at]);
  }

  with(square: Square, change: (mask: number) => number): Notes {
    const index = indexOf(this.#grid, square);
    return new Notes(this.#grid, this.#written.with(index, change(this.#written[index])), this.#hiding);
  }

  /** With 0, the square hides nothing any more. */
  hiding(square: Square, digit: number): Notes {
    return new Notes(this.#grid, this.#written, this.#hiding.with(indexOf(this.#grid, square), digit && bitOf(digit)));
  }

  /** Gives the squares without notes, all or some, what the givens allow. The player's digits hide the rest. */
  filled(puzzle: Board, board: Board, squares?: readonly Square[]): Notes {
    const chosen = squares?.map((square) => indexOf(this.#grid, square));
    const written = this.#written.map((mask, index) =>
      chosen && !chosen.includes(index) ? mask : mask || puzzle.legalMask(index),
    );
    return new Notes(
      this.#grid,
      written,
      board.values.map((digit, index) => (digit === puzzle.values[index] ? 0 : bitOf(digit))),
    );
  }
}
