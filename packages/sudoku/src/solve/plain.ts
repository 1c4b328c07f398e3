/*
 * The plain solver, for every size. Sudoku is an exact cover: each square needs one digit, and each unit needs each
 * digit once. An option (a digit in a square) meets four such needs. A need with one option left takes it; when none
 * is forced, the search tries an option of the tightest need, and on coming back rules that option out.
 */
import { Int32Stack } from "@puzzlestack/stack";
import { symbolOf } from "../model/digits.js";
import { type Grid, gridOf } from "../model/grid.js";

export interface Tally {
  readonly count: number;
  /** The first solution found, on one line. */
  readonly solution: string | undefined;
}

interface Cover {
  /** The four needs of each option; an option is `square * size + digit - 1`. */
  readonly needsOf: Int16Array;
  /** The `size` options of each need. */
  readonly optionsOf: Int16Array;
}

const [OUT, OPEN, TAKEN] = [0, 1, 2];
const GUESSES_PER_CHECK = 32;
const covers = new Map<Grid, Cover>();

function coverOf(grid: Grid): Cover {
  const known = covers.get(grid);
  if (known) return known;
  const { size, area, unitsOf } = grid;
  const cover = { needsOf: new Int16Array(4 * area * size), optionsOf: new Int16Array(4 * area * size) };
  const filled = new Uint8Array(4 * area);
  for (let option = 0; option < area * size; option++) {
    const square = Math.floor(option / size);
    const needs = [square, ...unitsOf[square].map((unit) => area + unit * size + (option % size))];
    cover.needsOf.set(needs, 4 * option);
    for (const need of needs) cover.optionsOf[need * size + filled[need]++] = option;
  }
  covers.set(grid, cover);
  return cover;
}

class Search {
  readonly #size: number;
  readonly #cover: Cover;
  readonly #states: Uint8Array;
  readonly #left: Uint8Array;
  /** How often each need has run out of options. Trying those first keeps a search out of hopeless corners. */
  readonly #failures: Float64Array;
  readonly #forced = new Int32Stack();
  /** Every option that has left the OPEN state, so that a guess can be taken back. */
  readonly #trail = new Int32Stack();
  #failed = false;

  constructor(masks: readonly number[]) {
    const grid = gridOf(Math.sqrt(masks.length));
    this.#size = grid.size;
    this.#cover = coverOf(grid);
    this.#states = new Uint8Array(grid.area * grid.size).fill(OPEN);
    this.#left = new Uint8Array(4 * grid.area).fill(grid.size);
    this.#failures = new Float64Array(4 * grid.area).fill(1);
    masks.forEach((allowed, square) => {
      for (let digit = 0; digit < grid.size; digit++)
        if (!((allowed >> digit) & 1)) this.#ruleOut(square * grid.size + digit);
    });
  }

  run(limit: number, onWork?: (count: number) => void): Tally {
    /** Pairs of a guessed option and the trail's size before it. */
    const guesses = new Int32Stack();
    let count = 0;
    let solution: string | undefined;
    for (let round = 1; ; round++) {
      if (round % GUESSES_PER_CHECK === 0) onWork?.(count);
      if (this.#propagate()) {
        const need = this.#tightestNeed();
        if (need >= 0) {
          const option = this.#firstOption(need);
          guesses.push(option);
          guesses.push(this.#trail.size);
          this.#take(option);
          continue;
        }
        solution ??= this.#solution();
        count++;
      }
      if (count >= limit || guesses.isEmpty()) return { count, solution };
      this.#rewind(guesses.pop());
      this.#ruleOut(guesses.pop());
    }
  }

  #ruleOut(option: number): void {
    this.#states[option] = OUT;
    this.#trail.push(option);
    for (let slot = 4 * option; slot < 4 * option + 4; slot++) {
      const need = this.#cover.needsOf[slot];
      const left = --this.#left[need];
      if (left === 1) this.#forced.push(need);
      if (left === 0) {
        this.#failed = true;
        this.#failures[need]++;
      }
    }
  }

  #take(option: number): void {
    const { needsOf, optionsOf } = this.#cover;
    this.#states[option] = TAKEN;
    this.#trail.push(option);
    for (let slot = 4 * option; slot < 4 * option + 4; slot++) {
      const first = needsOf[slot] * this.#size;
      for (let at = first; at < first + this.#size; at++) {
        if (this.#states[optionsOf[at]] === OPEN) this.#ruleOut(optionsOf[at]);
      }
    }
  }

  #propagate(): boolean {
    while (!this.#failed && !this.#forced.isEmpty()) {
      const option = this.#firstOption(this.#forced.pop());
      if (this.#states[option] === OPEN) this.#take(option);
    }
    return !this.#failed;
  }

  #rewind(trailSize: number): void {
    this.#failed = false;
    this.#forced.clear();
    while (this.#trail.size > trailSize) {
      const option = this.#trail.pop();
      if (this.#states[option] === OUT) {
        for (let slot = 4 * option; slot < 4 * option + 4; slot++) this.#left[this.#cover.needsOf[slot]]++;
      }
      this.#states[option] = OPEN;
    }
  }

  #firstOption(need: number): number {
    let at = need * this.#size;
    while (this.#states[this.#cover.optionsOf[at]] === OUT) at++;
    return this.#cover.optionsOf[at];
  }

  /** -1 when every need is met. */
  #tightestNeed(): number {
    let tightest = -1;
    let least = Number.POSITIVE_INFINITY;
    for (let need = 0; need < this.#left.length; need++) {
      const left = this.#left[need];
      if (left > 1 && left < least * this.#failures[need]) {
        least = left / this.#failures[need];
        tightest = need;
      }
    }
    return tightest;
  }

  #solution(): string {
    const digitIn = (square: number): number => (this.#firstOption(square) % this.#size) + 1;
    return Array.from({ length: this.#size ** 2 }, (_, square) => symbolOf(digitIn(square))).join("");
  }
}

/** `masks` has the digits that each square may hold. `onWork` is called now and then with the count so far. */
export function searchPlainly(masks: readonly number[], limit: number, onWork?: (count: number) => void): Tally {
  return new Search(masks).run(limit, onWork);
}
