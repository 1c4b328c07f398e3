import { Queue } from "./queue.js";

/**
 * What a search knows of each square, in 16 bytes, so that one read from memory brings it all:
 *
 *     costs[2 * square]       marks[4 * square + STAMP]   marks[4 * square + VIA]
 *     the cheapest way there  the search that found it    how that way arrives
 *
 * Each search has a new stamp, so that older labels mean nothing and need no clearing.
 */
export class Labels {
  readonly costs: Float64Array;
  readonly marks: Int32Array;
  readonly queue = new Queue();
  #stamp = 0;

  constructor(size: number) {
    this.costs = new Float64Array(2 * size);
    this.marks = new Int32Array(this.costs.buffer);
  }

  /** Gives the stamp of a new search. The number after it is that search's too. */
  begin(): number {
    if (this.#stamp > 2 ** 30) {
      this.marks.fill(0);
      this.#stamp = 0;
    }
    this.queue.clear();
    this.#stamp += 2;
    return this.#stamp;
  }
}

export const STAMP = 2;
export const VIA = 3;
