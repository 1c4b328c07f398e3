// The words between the tildes of one of Interactive Sudoku Solver's constraints.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { fail } from "../../../model/error.js";
import { type Square, squareName } from "../../../model/grid.js";
import { squareFault } from "../../../model/variant-faults.js";

const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Six bits for each character of URL-safe base 64. */
export function bitsOf(word: string, order: "low first" | "high first"): boolean[] {
  const bits: boolean[] = [];
  for (const symbol of word) {
    const value = BASE_64.indexOf(symbol);
    if (value < 0) fail(`${nameValue(symbol)} has no place in base 64. Copy the puzzle again.`);
    for (let at = 0; at < 6; at++) bits.push(((value >> (order === "low first" ? at : 5 - at)) & 1) === 1);
  }
  return bits;
}

export function numberOf(word: string, least = 0): number {
  return /^-?\d{1,9}$/.test(word) && Number(word) >= least
    ? Number(word)
    : fail(`${nameValue(word)} is not a whole number${least === 0 ? " from 0" : ""}.`);
}

/** Hands out the words in turn, each as what it must be. */
export class Arguments {
  readonly size: number;
  readonly #words: readonly string[];
  readonly #shift: Square | undefined;
  #at = 0;

  /** `shift` moves each square, as a Replicate does. */
  constructor(words: readonly string[], size: number, shift?: Square) {
    this.#words = words;
    this.size = size;
    this.#shift = shift;
  }

  get isEmpty(): boolean {
    return this.#at >= this.#words.length;
  }

  /** The next word, which stays. */
  peek(): string {
    return this.#words[this.#at] ?? "";
  }

  word(): string {
    return this.#words[this.#at++] ?? fail("it lacks an argument.");
  }

  rest(): string[] {
    const rest = this.#words.slice(this.#at);
    this.#at = this.#words.length;
    return rest;
  }

  end(): void {
    if (!this.isEmpty) fail(`it does not take ${nameValue(this.peek())}.`);
  }

  number(least?: number): number {
    return numberOf(this.word(), least);
  }

  bits(): boolean[] {
    return bitsOf(this.word(), "low first");
  }

  square(): Square {
    return this.squareOf(this.word());
  }

  squares(): Square[] {
    return this.rest().map((word) => this.squareOf(word));
  }

  digitOf(word: string): number {
    const digit = /^[1-9]\d?$/.test(word) ? Number(word) : 0;
    return digit >= 1 && digit <= this.size ? digit : fail(`${nameValue(word)} is no digit from 1 to ${this.size}.`);
  }

  /** Rows and columns from 10 on are the letters a to g. */
  squareOf(word: string): Square {
    if (!/^r[1-9a-g]c[1-9a-g]$/i.test(word)) fail(`${nameValue(word)} is not a square, such as R1C1.`);
    const square = {
      row: Number.parseInt(word[1], 17) - 1 + (this.#shift?.row ?? 0),
      column: Number.parseInt(word[3], 17) - 1 + (this.#shift?.column ?? 0),
    };
    const fault = squareFault(square, this.size);
    return fault
      ? fail(this.#shift ? `a copy of ${word} lies off the grid, at ${squareName(square)}.` : fault)
      : square;
  }

  checkUncopied(): void {
    if (this.#shift) fail("a clue outside the grid cannot be copied.");
  }

  /** A whole row or column, such as R4 or C12, from the left or the top. */
  lane(): Square[] {
    const word = this.word();
    const index = Number(/^[RC]([1-9]\d?)$/.exec(word)?.[1]) - 1;
    if (!(index < this.size)) fail(`${nameValue(word)} is no row or column of the grid, such as R1 or C1.`);
    this.checkUncopied();
    return Array.from({ length: this.size }, (_, at) =>
      word[0] === "R" ? { row: index, column: at } : { row: at, column: index },
    );
  }

  /** The squares of some words, in the parts that dashes make. */
  segmentsOf(words: readonly string[]): Square[][] {
    const segments: Square[][] = [[]];
    for (const word of words) {
      if (word === "-") segments.push([]);
      else segments[segments.length - 1].push(this.squareOf(word));
    }
    return segments;
  }
}
