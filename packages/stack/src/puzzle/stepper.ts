import type { ErrorClass } from "./error.js";
import { refuse } from "./options.js";

/** An algorithm that is stepped through, forward and back, to show how it works. `Waiting` is what it holds for later. */
export abstract class Stepper<Step, Waiting> {
  /** What the algorithm keeps its waiting items in, such as "stack". Some keep none. */
  abstract readonly holder: string | undefined;
  readonly #OwnError: ErrorClass;
  readonly #canStepBack: boolean;
  #position = 0;

  protected constructor(OwnError: ErrorClass, canStepBack = true) {
    this.#OwnError = OwnError;
    this.#canStepBack = canStepBack;
  }

  /** How many steps are behind. */
  get position(): number {
    return this.#position;
  }

  /** Whether the last step is behind. */
  abstract get isDone(): boolean;

  /** The step that led here; `undefined` at the beginning. */
  abstract get last(): Step | undefined;

  /** How many items are in the holder. */
  abstract get waitingCount(): number;

  /** Up to `most` of the items that wait: a stack's from the top, a queue's from the front, a heap's from the best. */
  waiting(most: number): Waiting[] {
    return this.listWaiting(this.checkCount("most", most));
  }

  /** Takes the next step and returns it; `undefined` at the end. */
  forward(): Step | undefined {
    if (this.isDone) return undefined;
    this.takeStep();
    this.#position++;
    return this.last;
  }

  /** Takes back the last step and returns it; `undefined` at the beginning. */
  back(): Step | undefined {
    if (this.#position === 0 || !this.#canStepBack) return undefined;
    const { last } = this;
    this.undoStep();
    this.#position--;
    return last;
  }

  /** Goes forward or back until so many steps are behind, or as near as it can. `Infinity` is the end. */
  goTo(position: number): void {
    this.checkCount("position", position);
    for (; this.#position < position && !this.isDone; this.#position++) this.takeStep();
    for (; this.#position > position && this.#canStepBack; this.#position--) this.undoStep();
  }

  protected checkCount(name: string, count: number): number {
    const isCount = typeof count === "number" && count >= 0 && Math.floor(count) === count;
    return isCount ? count : refuse(name, "a whole number from 0", count, this.#OwnError);
  }

  /** Called only while there is a step to take, and before `position` changes. */
  protected abstract takeStep(): void;
  /** Called only while there is a step to take back, and before `position` changes. */
  protected abstract undoStep(): void;
  protected abstract listWaiting(most: number): Waiting[];
}
