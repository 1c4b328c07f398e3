import type { Board } from "../../model/board.js";
import { bitOf, countBits, lowestDigit } from "../../model/digits.js";
import { type Candidate, type Grid, sees } from "../../model/grid.js";

/** What a solver knows at one moment: the digits placed, and the candidates that remain. */
export class Position {
  readonly grid: Grid;
  readonly values: number[];
  /** The digits that the puzzle began with, and 0 elsewhere. */
  readonly givens: readonly number[];
  /** A digit mask for each square; 0 for a filled one. */
  readonly candidates: number[];
  /** Whether the puzzle is known to have one solution, which some techniques rely on. */
  readonly isUnique: boolean;
  /** For each digit, from 1, a count that grows whenever it loses a place. */
  readonly revisions: number[] = new Array<number>(17).fill(0);
  /** Whether steps may go without their words, as when only their ratings are wanted. */
  isSilent = false;
  /** A hint is read beside the board, so its words may leave to the board what they would list. */
  isBrief = false;
  /** A count that grows with each change, and for each square its value when that square last changed. */
  #clock = 0;
  readonly #changedAt: number[];
  #places: Int32Array | undefined;
  #emptyCount: number;
  /** How many empty squares each unit has. */
  readonly emptyIn: number[];

  constructor(board: Board, isUnique = false) {
    this.grid = board.grid;
    this.values = [...board.values];
    this.givens = (board.givens ?? board).values;
    this.candidates = board.values.map((_, square) => board.legalMask(square));
    this.isUnique = isUnique;
    this.#changedAt = board.values.map(() => 0);
    this.#emptyCount = this.values.filter((digit) => digit === 0).length;
    this.emptyIn = this.grid.units.map(({ squares }) => this.emptyOf(squares).length);
  }

  get emptyCount(): number {
    return this.#emptyCount;
  }

  get isFull(): boolean {
    return this.#emptyCount === 0;
  }

  get clock(): number {
    return this.#clock;
  }

  /** Whether any of some squares has changed since the clock showed `time`. */
  hasChanged(squares: readonly number[], time: number): boolean {
    for (const square of squares) if (this.#changedAt[square] > time) return true;
    return false;
  }

  /** The digits that some squares hold or may take. */
  masksOf(squares: readonly number[]): number[] {
    return squares.map((square) => this.candidates[square] | ((1 << this.values[square]) >> 1));
  }

  emptyOf(squares: readonly number[]): number[] {
    return squares.filter((square) => this.values[square] === 0);
  }

  has(square: number, digit: number): boolean {
    return (this.candidates[square] & bitOf(digit)) !== 0;
  }

  /** Where a digit can go in a unit: bit `i` is the unit's `i`th square. */
  places(unit: number, digit: number): number {
    this.#places ??= this.#findPlaces();
    return this.#places[unit * 16 + digit - 1];
  }

  /** The digits that have just one place in a unit. */
  loneDigits(unit: number): number {
    let [once, twice] = [0, 0];
    for (const square of this.grid.units[unit].squares) {
      twice |= once & this.candidates[square];
      once |= this.candidates[square];
    }
    return once & ~twice;
  }

  /** The squares of a unit that a mask of places picks. */
  squaresAt(unit: number, places: number): number[] {
    return this.grid.units[unit].squares.filter((_, place) => (places >> place) & 1);
  }

  /** The squares of a unit in which a digit can go. */
  homes(unit: number, digit: number): number[] {
    return this.squaresAt(unit, this.places(unit, digit));
  }

  /** The squares that have exactly so many candidates. */
  squaresWith(count: number): number[] {
    const squares: number[] = [];
    for (let square = 0; square < this.grid.area; square++)
      if (countBits(this.candidates[square]) === count) squares.push(square);
    return squares;
  }

  /** The squares that have a digit as a candidate and see all of some others. */
  seeingAll(squares: readonly number[], digit: number): number[] {
    return this.grid.peers[squares[0]].filter(
      (peer) => this.has(peer, digit) && squares.every((square) => sees(this.grid, peer, square)),
    );
  }

  apply({ placements, eliminations }: Record<"placements" | "eliminations", readonly Candidate[]>): void {
    const { size, peers } = this.grid;
    for (const { row, column, digit } of eliminations) this.#remove(row * size + column, bitOf(digit));
    for (const { row, column, digit } of placements) {
      const square = row * size + column;
      if (this.values[square] === 0) {
        this.#emptyCount--;
        for (const unit of this.grid.unitsOf[square]) this.emptyIn[unit]--;
      }
      this.values[square] = digit;
      this.#remove(square, this.grid.allDigits);
      for (const peer of peers[square]) this.#remove(peer, bitOf(digit));
    }
  }

  #remove(square: number, digits: number): void {
    const gone = this.candidates[square] & digits;
    if (gone === 0) return;
    this.candidates[square] ^= gone;
    this.#changedAt[square] = ++this.#clock;
    for (let rest = gone; rest !== 0; rest &= rest - 1) this.revisions[lowestDigit(rest)]++;
    if (this.#places) this.#togglePlaces(this.#places, square, gone);
  }

  #findPlaces(): Int32Array {
    const places = new Int32Array(this.grid.units.length * 16);
    for (let square = 0; square < this.grid.area; square++) this.#togglePlaces(places, square, this.candidates[square]);
    return places;
  }

  #togglePlaces(places: Int32Array, square: number, digits: number): void {
    for (const unit of this.grid.unitsOf[square]) {
      const place = 1 << this.grid.units[unit].squares.indexOf(square);
      for (let rest = digits; rest !== 0; rest &= rest - 1) places[unit * 16 + 31 - Math.clz32(rest & -rest)] ^= place;
    }
  }
}
