import { History } from "@puzzlestack/stack";
import { indexOf, type Layout, type Square, squareAt } from "../model/maze.js";
import type { Step } from "./squares/search.js";

type Extent = Pick<Layout, "rows" | "columns">;
type Holder = "stack" | "queue" | "open list";

/** A step, and the place among the waiting squares at which it happened. */
export interface Played<Taken> {
  readonly step: Taken;
  readonly place: number;
}

/** Keeps what a traced search holds and has visited, at each of its steps. */
export class StepPlayer<Taken extends Step, Ending> {
  /** What the solver keeps its waiting squares in. */
  readonly holder: Holder;
  readonly #extent: Extent;
  readonly #steps: Generator<Taken, Ending>;
  readonly #history: History<Played<Taken>> | undefined;
  readonly #visited: Uint8Array;
  readonly #held: Uint8Array;
  /** Square indices. A queue's run from `#head`. */
  readonly #waiting: number[] = [];
  #head = 0;
  #visitedCount = 0;
  #outcome: Ending | undefined;

  constructor(extent: Extent, holder: Holder, steps: Generator<Taken, Ending>, canStepBack = true) {
    this.holder = holder;
    this.#extent = extent;
    this.#steps = steps;
    this.#history = canStepBack ? new History() : undefined;
    this.#visited = new Uint8Array(extent.rows * extent.columns);
    this.#held = new Uint8Array(extent.rows * extent.columns);
  }

  /** How the search ended, once the last step is behind. */
  get outcome(): Ending | undefined {
    return this.#history?.canRedo ? undefined : this.#outcome;
  }

  /** How many squares have been visited so far. */
  get visitedCount(): number {
    return this.#visitedCount;
  }

  /** How many squares are in the stack or queue. */
  get waitingCount(): number {
    return this.#waiting.length - this.#head;
  }

  /** Up to `most` of the waiting squares: a stack's from the top, a queue's from the front. */
  waiting(most: number): Square[] {
    const indices =
      this.holder === "queue"
        ? this.#waiting.slice(this.#head, this.#head + most)
        : this.#waiting.slice(Math.max(0, this.#waiting.length - most)).reverse();
    return indices.map((index) => squareAt(this.#extent, index));
  }

  /** What has become of a square so far. */
  stateOf(square: Square): "waiting" | "visited" | "unseen" {
    const index = indexOf(this.#extent, square);
    return this.#held[index] ? "waiting" : this.#visited[index] ? "visited" : "unseen";
  }

  /** Takes the next step and returns it; `undefined` at the end. */
  forward(): Taken | undefined {
    const played = this.#history?.redo() ?? this.#playNew();
    if (played) this.apply(played, 1);
    return played?.step;
  }

  /** Takes back the last step and returns it; `undefined` at the beginning. */
  back(): Taken | undefined {
    const played = this.#history?.undo();
    if (played) this.apply(played, -1);
    return played?.step;
  }

  #playNew(): Played<Taken> | undefined {
    const next = this.#steps.next();
    if (next.done) {
      this.#outcome ??= next.value;
      return undefined;
    }
    const played = { step: next.value, place: this.placeOf(next.value) };
    this.#history?.record(played);
    return played;
  }

  /** Where a step adds to the waiting squares, or takes from them. */
  protected placeOf({ action, square }: Taken): number {
    const isTakenFromWithin = action === "pop" && this.holder !== "queue";
    return isTakenFromWithin ? this.#waiting.lastIndexOf(indexOf(this.#extent, square)) : this.#waiting.length;
  }

  protected apply({ step: { action, square }, place }: Played<Taken>, direction: 1 | -1): void {
    const index = indexOf(this.#extent, square);
    if (action === "visit") {
      this.#visited[index] += direction;
      this.#visitedCount += direction;
      return;
    }
    const change = action === "push" ? direction : -direction;
    this.#held[index] += change;
    if (action === "pop" && this.holder === "queue") this.#head += direction;
    else if (change > 0) this.#waiting.splice(place, 0, index);
    else this.#waiting.splice(place, 1);
  }
}
