import { Stepper } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { checkSquare, indexOf, type Layout, type Square, squareAt } from "../model/maze.js";
import type { Step } from "./search.js";

type Extent = Pick<Layout, "rows" | "columns">;
type Holder = "stack" | "queue" | "open list";

/** A step, and the place among the waiting squares at which it happened. */
export interface Played<Taken> {
  readonly step: Taken;
  readonly place: number;
}

/** Keeps what a traced search holds and has visited, at each of its steps. */
export abstract class TraceStepper<Taken extends Step, Ending> extends Stepper<Taken, Square> {
  /** What the solver keeps its waiting squares in. */
  readonly holder: Holder;
  readonly #extent: Extent;
  readonly #steps: Generator<Taken, Ending>;
  /** The steps that the search has made. One that cannot step back keeps only the latest. */
  readonly #played: Played<Taken>[] = [];
  readonly #canStepBack: boolean;
  readonly #visited: Uint8Array;
  readonly #held: Uint8Array;
  /** Square indices. A queue's run from `#head`. */
  readonly #waiting: number[] = [];
  #head = 0;
  #visitedCount = 0;
  /** What follows the steps played, once it has been asked for. */
  #next: IteratorResult<Taken, Ending> | undefined;

  protected constructor(extent: Extent, holder: Holder, steps: Generator<Taken, Ending>, canStepBack = true) {
    super(MazeError, canStepBack);
    this.holder = holder;
    this.#extent = extent;
    this.#steps = steps;
    this.#canStepBack = canStepBack;
    this.#visited = new Uint8Array(extent.rows * extent.columns);
    this.#held = new Uint8Array(extent.rows * extent.columns);
  }

  /** How the search ended, once the last step is behind. */
  get outcome(): Ending | undefined {
    const next = this.#peek();
    return next?.done ? next.value : undefined;
  }

  get isDone(): boolean {
    return this.#peek()?.done === true;
  }

  get last(): Taken | undefined {
    return this.#played[this.#canStepBack ? this.position - 1 : 0]?.step;
  }

  /** How many squares have been visited so far. */
  get visitedCount(): number {
    return this.#visitedCount;
  }

  get waitingCount(): number {
    return this.#waiting.length - this.#head;
  }

  protected listWaiting(most: number): Square[] {
    const indices =
      this.holder === "queue"
        ? this.#waiting.slice(this.#head, this.#head + most)
        : this.#waiting.slice(Math.max(0, this.#waiting.length - most)).reverse();
    return indices.map((index) => squareAt(this.#extent, index));
  }

  /** What has become of a square so far. */
  stateOf(square: Square): "waiting" | "visited" | "unseen" {
    const index = indexOf(this.#extent, checkSquare("square", square));
    return this.#held[index] ? "waiting" : this.#visited[index] ? "visited" : "unseen";
  }

  protected takeStep(): void {
    const next = this.#peek();
    const at = this.#canStepBack ? this.position : 0;
    if (next && !next.done) {
      this.#played[at] = { step: next.value, place: this.placeOf(next.value) };
      this.#next = undefined;
    }
    this.apply(this.#played[at], 1);
  }

  protected undoStep(): void {
    this.apply(this.#played[this.position - 1], -1);
  }

  /** The search's next step or its end; nothing while there are steps to play again. */
  #peek(): IteratorResult<Taken, Ending> | undefined {
    if (this.position < this.#played.length) return undefined;
    this.#next ??= this.#steps.next();
    return this.#next;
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
