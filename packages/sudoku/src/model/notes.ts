import type { Board } from "./board.js";
import { bitOf, digitsOf } from "./digits.js";
import { type Candidate, candidateAt, type Grid, indexOf, type Square } from "./grid.js";

/** Each is a digit mask for every square. */
interface Layers {
  readonly written: readonly number[];
  /** What was ruled out on purpose. Most players note only a few digits, so one that is merely absent is not. */
  readonly struck: readonly number[];
  /** The digit that a square hides from its peers. */
  readonly hiding: readonly number[];
}

/**
 * A player's notes, which never change. A tidy digit hides itself in its peers' notes and does not delete them, so
 * they are back when it is erased, and a slip of the finger costs nothing.
 */
export class Notes {
  readonly #grid: Grid;
  readonly #layers: Layers;

  private constructor(grid: Grid, layers: Layers) {
    this.#grid = grid;
    this.#layers = layers;
  }

  /** A puzzle's pencil marks, if it has any. Those of a game in progress are full notes, with the rest ruled out. */
  static of(board: Board): Notes {
    const { grid, values, marks, givens } = board;
    const none = values.map(() => 0);
    if (givens && marks) {
      const allowed = values.map((digit, square) => (digit ? 0 : givens.legalMask(square)));
      return new Notes(grid, {
        written: allowed.map((mask, square) => mask & marks[square]),
        struck: allowed.map((mask, square) => mask & ~marks[square]),
        hiding: values.map((digit, square) => (digit === givens.values[square] ? 0 : bitOf(digit))),
      });
    }
    const written = values.map((digit, square) => (digit === 0 && marks ? marks[square] : 0));
    return new Notes(grid, { written, struck: none, hiding: none });
  }

  get struck(): readonly number[] {
    return this.#layers.struck;
  }

  hiddenIn(square: Square): number {
    return this.#grid.peers[indexOf(this.#grid, square)].reduce((mask, peer) => mask | this.#layers.hiding[peer], 0);
  }

  shownIn(square: Square): number {
    return this.#layers.written[indexOf(this.#grid, square)] & ~this.hiddenIn(square);
  }

  equals(other: Notes): boolean {
    return (["written", "struck", "hiding"] as const).every((layer) =>
      this.#layers[layer].every((mask, at) => mask === other.#layers[layer][at]),
    );
  }

  /** Adds a note or removes it. Removing rules the digit out only where the notes are full. */
  toggled(note: Candidate, board: Board): Notes {
    const [index, bit] = [indexOf(this.#grid, note), bitOf(note.digit)];
    const [written, struck] = [this.#layers.written[index], this.struck[index]];
    if (written & bit && this.#areFull(index, board)) return this.without(note);
    return this.#withSquare(index, written ^ bit, struck & ~bit);
  }

  /** Rules a digit out, noted or not. */
  without(gone: Candidate): Notes {
    const [index, bit] = [indexOf(this.#grid, gone), bitOf(gone.digit)];
    return this.#withSquare(index, this.#layers.written[index] & ~bit, this.struck[index] | bit);
  }

  cleared(square: Square): Notes {
    return this.#withSquare(indexOf(this.#grid, square), 0, 0);
  }

  /** With 0, the square hides nothing any more. */
  hiding(square: Square, digit: number): Notes {
    const hiding = this.#layers.hiding.with(indexOf(this.#grid, square), digit && bitOf(digit));
    return new Notes(this.#grid, { ...this.#layers, hiding });
  }

  /** Gives the squares without notes, all or some, what the givens allow. The player's digits hide the rest. */
  filled(puzzle: Board, board: Board, squares?: readonly Square[]): Notes {
    const chosen = squares?.map((square) => indexOf(this.#grid, square));
    const written = this.#layers.written.map((mask, index) =>
      chosen && !chosen.includes(index) ? mask : mask || puzzle.legalMask(index),
    );
    return new Notes(this.#grid, {
      written,
      struck: this.struck.map((mask, index) => mask & ~written[index]),
      hiding: board.values.map((digit, index) => (digit === puzzle.values[index] ? 0 : bitOf(digit))),
    });
  }

  /** What {@link filled} would write again in some squares, though it is ruled out. */
  revivedIn(squares: readonly Square[]): Candidate[] {
    return [...new Set(squares.map((square) => indexOf(this.#grid, square)))]
      .filter((index) => this.#layers.written[index] === 0)
      .flatMap((index) => digitsOf(this.struck[index]).map((digit) => candidateAt(this.#grid, index, digit)));
  }

  /** A few marks can cover one square's candidates by chance, so most of the other squares must be covered too. */
  #areFull(index: number, board: Board): boolean {
    const isCovered = (at: number): boolean =>
      (board.legalMask(at) & ~this.struck[at] & ~this.#layers.written[at]) === 0;
    const empty = [...board.values.keys()].filter((at) => board.values[at] === 0);
    return isCovered(index) && 2 * empty.filter(isCovered).length > empty.length;
  }

  #withSquare(index: number, written: number, struck: number): Notes {
    return new Notes(this.#grid, {
      ...this.#layers,
      written: this.#layers.written.with(index, written),
      struck: this.struck.with(index, struck),
    });
  }
}
