// How much work one puzzle may take. It is counted, never timed, so a seed gives the same result on any machine.
import { checkIn, type ProgressOptions } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../../model/error.js";
import type { Order } from "./order.js";

/** A try is one quick search of a classic 9x9. Slower work counts as several. */
const TRIES = 3_000_000;
const TRIES_PER_REPORT = 2000;

export class Budget {
  readonly #order: Order;
  readonly #options: ProgressOptions;
  #spent = 0;
  #nextReport = 0;

  constructor(order: Order, options: ProgressOptions) {
    this.#order = order;
    this.#options = options;
  }

  readonly shouldStop = (): boolean => Boolean(this.#options.shouldStop?.());

  /** Throws once it is all spent, or the caller asks to stop. */
  spend(tries: number): void {
    this.#spent += tries;
    if (this.#spent >= TRIES) {
      const { description, target, isMinimal, clues } = this.#order;
      const changes = [
        "another seed",
        clues !== undefined && (isMinimal || target ? "other clues" : "more clues"),
        target && "another level",
      ];
      throw new SudokuError(
        "not-found",
        `found no ${description} in ${TRIES.toLocaleString("en")} tries. Try ${changes.filter(Boolean).join(" or ")}.`,
      );
    }
    if (this.#spent < this.#nextReport) return;
    this.#nextReport = this.#spent + TRIES_PER_REPORT;
    checkIn(this.#options, SudokuError, { done: Math.floor(this.#spent), total: TRIES });
  }
}
