import { Queue } from "./queue.js";

/**
 * What a search knows of each square, in 16 bytes, so that one read from memory brings it all:
 *
 *     costs[square << 1]       stamps[square << 2]        vias[square << 2]
 *     the cheapest way there   the search that found it   how that way arrives
 *
 * A shift needs no test for overflow. Each search has a new stamp, so that older labels need no clearing.
 */
export class Labels {
  declare readonly costs: Float64Array;
  declare readonly stamps: Int32Array;
  declare readonly vias: Int32Array;
  readonly queue = new Queue();
  #stamp = 0;

  constructor(size: number) {
    this.costs = new Float64Array(2 * size);
    this.stamps = new Int32Array(this.costs.buffer, 8);
    this.vias = new Int32Array(this.costs.buffer, 12);
  }

  /** Gives the stamp of a new search. The number after it is that search's too. */
  begin(): number {
    if (this.#stamp > 2 ** 30) {
      this.stamps.fill(0);
      this.#stamp = 0;
    }
    this.queue.clear();
    this.#stamp += 2;
    return this.#stamp;
  }
}
