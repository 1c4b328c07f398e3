import { DOWN, type Layout, LEFT, RIGHT, UP, WAYS } from "../../model/maze.js";
import type { Network } from "./network.js";

/** By a heading, which is a step's bit number: how far it goes down and across. */
export const DOWN_BY = Int8Array.of(-1, 1, 0, 0, -1, -1, 1, 1);
export const ACROSS_BY = Int8Array.of(0, 0, 1, -1, 1, -1, 1, -1);
export const FIRST_DIAGONAL = 4;

/** √2 to 32 binary places. Sums of it are exact, so ways of one length tie, whatever the order of their steps. */
export const DIAGONAL = Math.round(Math.SQRT2 * 2 ** 32) / 2 ** 32;

export const lowestHeading = (steps: number): number => 31 - Math.clz32(steps & -steps);

/** The diagonals that are open from a square. */
export function diagonalsAt(ways: Uint8Array, columns: number, cell: number): number {
  const here = ways[cell];
  const above = here & UP ? ways[cell - columns] : 0;
  const below = here & DOWN ? ways[cell + columns] : 0;
  const right = here & RIGHT ? ways[cell + 1] : 0;
  const left = here & LEFT ? ways[cell - 1] : 0;
  return (
    (above & RIGHT && right & UP ? 16 : 0) |
    (above & LEFT && left & UP ? 32 : 0) |
    (below & RIGHT && right & DOWN ? 64 : 0) |
    (below & LEFT && left & DOWN ? 128 : 0)
  );
}

export class SquareNetwork implements Network {
  readonly size: number;
  readonly columns: number;
  readonly hasDiagonals: boolean;
  readonly steps: Uint8Array;
  /** What each heading adds to a square's index. */
  readonly offsets: Int32Array;

  constructor({ columns, cells }: Layout, hasDiagonals: boolean) {
    this.size = cells.length;
    this.columns = columns;
    this.hasDiagonals = hasDiagonals;
    this.offsets = Int32Array.from(DOWN_BY, (down, heading) => down * columns + ACROSS_BY[heading]);
    this.steps = new Uint8Array(this.size);
    const { steps } = this;
    for (let cell = 0; cell < steps.length; cell++) steps[cell] = cells[cell] & WAYS;
    if (hasDiagonals) for (let cell = 0; cell < steps.length; cell++) steps[cell] |= diagonalsAt(steps, columns, cell);
  }

  eachStep(cell: number, onStep: (next: number, length: number) => void): void {
    for (let steps = this.steps[cell]; steps !== 0; steps &= steps - 1) {
      const heading = lowestHeading(steps);
      onStep(cell + this.offsets[heading], heading < FIRST_DIAGONAL ? 1 : DIAGONAL);
    }
  }

  isDiagonal(from: number, to: number): boolean {
    return Math.abs(to - from) !== this.columns && this.yOf(from) !== this.yOf(to);
  }

  xOf(cell: number): number {
    return cell % this.columns;
  }

  yOf(cell: number): number {
    return (cell / this.columns) | 0;
  }

  span(across: number, down: number): number {
    return this.hasDiagonals ? Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down) : across + down;
  }
}
