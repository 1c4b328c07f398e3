/*
 * A heading is the number of a step's bit:   5 0 4
 *                                            3 · 2
 *                                            7 1 6
 *
 * Of all the cheapest ways across open floor, a search need follow only the one that sweeps first and then runs
 * straight, and turns off a run only where a wall forces it to. A sweep is a diagonal or, without those, up or down.
 */
import { type Cells, DOWN, type Layout, LEFT, RIGHT, UP, WAYS } from "../../model/maze.js";
import type { Network } from "./network.js";

/** By heading: how far a step goes down and across. */
export const DOWN_BY = [-1, 1, 0, 0, -1, -1, 1, 1];
export const ACROSS_BY = [0, 0, 1, -1, 1, -1, 1, -1];
export const FIRST_DIAGONAL = 4;

/** √2 to 32 binary places. Sums of it are exact, so ways of one length tie, whatever the order of their steps. */
export const DIAGONAL = Math.round(Math.SQRT2 * 2 ** 32) / 2 ** 32;

const HEADINGS = [5, 0, 4, 3, 0, 2, 7, 1, 6];
/** By heading: the straight steps that it is made of. */
const PARTS = [UP, DOWN, RIGHT, LEFT, UP | RIGHT, UP | LEFT, DOWN | RIGHT, DOWN | LEFT];

export const headingOf = (across: number, down: number): number =>
  HEADINGS[4 + 3 * Math.sign(down) + Math.sign(across)];

export const lowestHeading = (steps: number): number => 31 - Math.clz32(steps & -steps);

export class SquareNetwork implements Network {
  // With `declare` a field is not first set to undefined, which costs bytes in the light entry.
  declare readonly size: number;
  declare readonly columns: number;
  /** The steps that a walker may take, as bits. */
  declare readonly allowed: number;
  /** The steps that no wall bars, by square. Diagonals are there even if not allowed, as they tell of corners. */
  declare readonly steps: Uint8Array;
  /** What each heading adds to a square's index. */
  declare readonly offsets: readonly number[];
  /** By heading: the straight runs that branch off a sweep, or 0 if it is no sweep. */
  declare readonly branches: readonly number[];
  /** At `256 * heading + steps`: the steps worth taking next, after that heading from a square with those steps. */
  readonly #onward = new Uint8Array(8 * 256);
  /** What a diagonal saves on each of the two steps that it replaces. */
  readonly #saving: number;

  constructor({ columns, cells }: Layout, hasDiagonals: boolean) {
    this.size = cells.length;
    this.columns = columns;
    this.allowed = hasDiagonals ? 255 : WAYS;
    this.#saving = hasDiagonals ? 1 - DIAGONAL / 2 : 0;
    this.offsets = DOWN_BY.map((down, heading) => (down * columns + ACROSS_BY[heading]) | 0);
    this.branches = PARTS.map((parts, heading) =>
      heading >= FIRST_DIAGONAL ? parts : !hasDiagonals && DOWN_BY[heading] ? RIGHT | LEFT : 0,
    );
    this.steps = new Uint8Array(this.size);
    for (let cell = 0; cell < this.size; cell++) this.#read(cells, cell);
    for (let at = 0; at < 8 * 256; at++) {
      const ahead = 1 << (at >> 8);
      let onward = ahead | this.branches[at >> 8];
      // A run must turn here towards a side that it could not have leant to a step earlier.
      if (onward === ahead)
        for (let leaning = FIRST_DIAGONAL; leaning < 8; leaning++)
          if (PARTS[leaning] & ahead && !(at & (1 << leaning))) onward |= PARTS[leaning] | (1 << leaning);
      this.#onward[at] = onward & this.allowed;
    }
  }

  /** The steps worth taking from a square that was entered by a heading. */
  onwardFrom(cell: number, heading: number): number {
    return this.#onward[(heading << 8) | this.steps[cell - this.offsets[heading]]] & this.steps[cell];
  }

  eachStep(cell: number, onStep: (next: number, length: number) => void): void {
    for (let steps = this.steps[cell] & this.allowed; steps !== 0; steps &= steps - 1) {
      const heading = lowestHeading(steps);
      onStep(cell + this.offsets[heading], heading < FIRST_DIAGONAL ? 1 : DIAGONAL);
    }
  }

  isDiagonal(from: number, to: number): boolean {
    return this.xOf(from) !== this.xOf(to) && this.yOf(from) !== this.yOf(to);
  }

  xOf(cell: number): number {
    return cell % this.columns;
  }

  yOf(cell: number): number {
    return (cell / this.columns) | 0;
  }

  span(across: number, down: number): number {
    // This is twice the lesser, with no branch to mispredict.
    const shared = across + down - Math.abs(across - down);
    return across + down - this.#saving * shared;
  }

  repair(cells: Cells, changed: readonly number[]): number[] {
    const around = changed.flatMap((cell) => [0, ...this.offsets].map((offset) => cell + offset));
    return around.filter((cell) => cell in cells && this.steps[cell] !== this.#read(cells, cell));
  }

  #read(cells: Cells, cell: number): number {
    const here = cells[cell] & WAYS;
    const above = here & UP ? cells[cell - this.columns] : 0;
    const below = here & DOWN ? cells[cell + this.columns] : 0;
    const right = here & RIGHT ? cells[cell + 1] : 0;
    const left = here & LEFT ? cells[cell - 1] : 0;
    this.steps[cell] =
      here |
      (above & RIGHT && right & UP ? 16 : 0) |
      (above & LEFT && left & UP ? 32 : 0) |
      (below & RIGHT && right & DOWN ? 64 : 0) |
      (below & LEFT && left & DOWN ? 128 : 0);
    return this.steps[cell];
  }
}
