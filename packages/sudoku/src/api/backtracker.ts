/*
 * Plain backtracking: guess the lowest digit that a square has not tried, and when it has none, take back the last guess.
 * It needs no record to run backwards. The board decides the square and its candidates, so the way back is the same
 * walk with the digits in falling order, and the stack is all the memory that either way takes.
 */
import { LinkedStack } from "@puzzlestack/stack";
import { readOptions, Stepper } from "@puzzlestack/stack/puzzle";
import { digitsOf } from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import { type Candidate, candidateAt, type Grid, type Square, squareAt } from "../model/grid.js";
import { type CandidateBits, Filling, nextSquare, SQUARE_ORDERS, type SquareOrder } from "../solve/filling.js";
import { type PuzzleInput, toGivens } from "./input.js";

/** A digit that is written on trial, or taken back. */
export interface BacktrackStep extends Candidate {
  readonly action: "guess" | "back-up";
}

/** A guess that stands on the board. */
export interface Guess extends Candidate {
  /** The digits that its square will try if this one fails. */
  readonly untried: readonly number[];
}

/** The empty square that is in hand. */
export interface OpenSquare extends Square {
  readonly bits: CandidateBits;
  /** Its candidates that have not failed yet. With none, the next step backs up. */
  readonly untried: readonly number[];
}

interface Choice {
  /** -1 on a full board. */
  readonly square: number;
  readonly candidates: readonly number[];
  /** How many of them have failed. On the stack, the one after those is on the board. */
  failed: number;
}

/** Choices for a backtracker. */
export interface BacktrackerOptions {
  /** "first" unless given. */
  readonly order?: SquareOrder;
}

/** Plain backtracking from a puzzle's givens, a step at a time and either way. It is for watching: `solve` is far faster. */
export class Backtracker extends Stepper<BacktrackStep, Guess> {
  readonly holder = "stack";
  readonly #grid: Grid;
  readonly #order: SquareOrder;
  readonly #filling: Filling;
  readonly #givensClash: boolean;
  readonly #stack = new LinkedStack<Choice>();
  #choice: Choice;

  constructor(input: PuzzleInput, options?: BacktrackerOptions) {
    super(SudokuError);
    const { order = "first" } = readOptions(
      options,
      { order: { type: "choice", choices: SQUARE_ORDERS } },
      SudokuError,
    );
    const puzzle = toGivens(input);
    this.#grid = puzzle.grid;
    this.#order = order;
    this.#filling = new Filling(puzzle);
    this.#givensClash = puzzle.clashes().length > 0;
    this.#choice = this.#choose();
  }

  protected takeStep(): void {
    if (this.#choice.failed < this.#choice.candidates.length) this.#guess();
    else {
      this.#takeBack();
      this.#choice.failed++;
    }
  }

  protected undoStep(): void {
    if (this.#choice.failed === 0) this.#takeBack();
    else {
      this.#choice.failed--;
      this.#guess();
      // That guess failed because every digit after it did.
      this.#choice.failed = this.#choice.candidates.length;
    }
  }

  protected listWaiting(most: number): Guess[] {
    return this.stack.reverse().slice(0, most);
  }

  #choose(): Choice {
    const square = nextSquare(this.#filling, this.#order);
    return { square, candidates: square < 0 ? [] : digitsOf(this.#filling.bitsOf(square).free), failed: 0 };
  }

  #guess(): void {
    const { square, candidates, failed } = this.#choice;
    this.#filling.write(square, candidates[failed]);
    this.#stack.push(this.#choice);
    this.#choice = this.#choose();
  }

  #takeBack(): void {
    this.#choice = this.#stack.pop();
    this.#filling.erase(this.#choice.square);
  }

  /** It stops at the first solution, and so cannot tell whether there are more. */
  get status(): "searching" | "solved" | "none" {
    const { square, candidates, failed } = this.#choice;
    if (this.#givensClash) return "none";
    if (square < 0) return "solved";
    return this.#stack.isEmpty() && failed === candidates.length ? "none" : "searching";
  }

  get isDone(): boolean {
    return this.status !== "searching";
  }

  get waitingCount(): number {
    return this.#stack.size;
  }

  /** The guesses and the back-ups together, which is the `position`. */
  get steps(): number {
    return this.position;
  }

  /** Every digit written counts, even a square's only candidate. */
  get guesses(): number {
    return this.backUps + this.#stack.size;
  }

  /** The guesses that were taken back. */
  get backUps(): number {
    return (this.position - this.#stack.size) / 2;
  }

  /** The givens and the guesses row by row, with 0 for an empty square. */
  get values(): number[] {
    return [...this.#filling.values];
  }

  /** The guesses that stand, from the first to the latest. */
  get stack(): Guess[] {
    return Array.from(this.#stack, ({ square, candidates, failed }) => ({
      ...candidateAt(this.#grid, square, candidates[failed]),
      untried: candidates.slice(failed + 1),
    }));
  }

  /** A full board has none. */
  get current(): OpenSquare | undefined {
    const { square, candidates, failed } = this.#choice;
    if (square < 0) return undefined;
    return { ...squareAt(this.#grid, square), bits: this.#filling.bitsOf(square), untried: candidates.slice(failed) };
  }

  get last(): BacktrackStep | undefined {
    if (this.position === 0) return undefined;
    const hasBackedUp = this.#choice.failed > 0;
    const { square, candidates, failed } = hasBackedUp ? this.#choice : this.#stack.peek();
    const digit = candidates[hasBackedUp ? failed - 1 : failed];
    return { action: hasBackedUp ? "back-up" : "guess", ...candidateAt(this.#grid, square, digit) };
  }
}
