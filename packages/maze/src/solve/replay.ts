import { History } from "@puzzlestack/stack";
import { indexOf, type Maze, type Square, squareAt } from "../model/maze.js";
import type { SolverName } from "../model/names.js";
import { type Outcome, trace } from "./solve.js";
import type { Step } from "./squares/search.js";

/** Choices for a `Replay`. */
export interface ReplayOptions {
  /** "dfs" unless given. */
  readonly algorithm?: SolverName;
  /** True unless given. Stepping back takes memory for every step. */
  readonly canStepBack?: boolean;
}

/** A step, and the place among the waiting squares at which it happened. */
interface Played {
  readonly step: Step;
  readonly place: number;
}

/** Keeps what a traced search holds and has visited, at each of its steps. */
export class SearchPlayer {
  /** What the solver keeps its waiting squares in. */
  readonly holder: "stack" | "queue" | "open list";
  readonly #maze: Maze;
  readonly #steps: Generator<Step, Outcome>;
  readonly #history: History<Played> | undefined;
  readonly #visited: Uint8Array;
  readonly #held: Uint8Array;
  /** Square indices. A queue's run from `#head`. */
  readonly #waiting: number[] = [];
  #head = 0;
  #visitedCount = 0;
  #outcome: Outcome | undefined;

  constructor(maze: Maze, { algorithm = "dfs", canStepBack = true }: ReplayOptions) {
    this.holder =
      algorithm === "astar" ? "open list" : algorithm === "dfs" || algorithm === "wall-follower" ? "stack" : "queue";
    this.#maze = maze;
    this.#steps = trace(maze, { algorithm });
    this.#history = canStepBack ? new History() : undefined;
    this.#visited = new Uint8Array(maze.squares.length);
    this.#held = new Uint8Array(maze.squares.length);
  }

  /** How the search ended, once the last step is behind. */
  get outcome(): Outcome | undefined {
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
    return indices.map((index) => squareAt(this.#maze, index));
  }

  /** What has become of a square so far. */
  stateOf(square: Square): "waiting" | "visited" | "unseen" {
    const index = indexOf(this.#maze, square);
    return this.#held[index] ? "waiting" : this.#visited[index] ? "visited" : "unseen";
  }

  /** Takes the next step and returns it; `undefined` at the end. */
  forward(): Step | undefined {
    const played = this.#history?.redo() ?? this.#playNew();
    if (played) this.#apply(played, 1);
    return played?.step;
  }

  /** Takes back the last step and returns it; `undefined` at the beginning. */
  back(): Step | undefined {
    const played = this.#history?.undo();
    if (played) this.#apply(played, -1);
    return played?.step;
  }

  #playNew(): Played | undefined {
    const next = this.#steps.next();
    if (next.done) {
      this.#outcome ??= next.value;
      return undefined;
    }
    const step = next.value;
    const isTakenFromWithin = step.action === "pop" && this.holder !== "queue";
    const played = {
      step,
      place: isTakenFromWithin ? this.#waiting.lastIndexOf(indexOf(this.#maze, step.square)) : this.#waiting.length,
    };
    this.#history?.record(played);
    return played;
  }

  #apply({ step: { action, square }, place }: Played, direction: 1 | -1): void {
    const index = indexOf(this.#maze, square);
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
