// The seeded draws that every part of a training picture is made from.
import { createRandom, type Random } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../../src/model/error.js";

const STEPS = 2 ** 30;

export class Chance {
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = createRandom(seed, SudokuError);
  }

  between(low: number, high: number): number {
    return low + ((high - low) * this.#random(STEPS)) / STEPS;
  }

  /** Bell-shaped about 0, with this standard deviation. */
  spread(deviation: number): number {
    return deviation * (this.between(-1, 1) + this.between(-1, 1) + this.between(-1, 1));
  }

  /** From `low` to `high`, both included. */
  whole(low: number, high: number): number {
    return low + this.#random(high - low + 1);
  }

  happens(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.#random(items.length)];
  }
}
