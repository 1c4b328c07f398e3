import { comesFirst, readOptions, refuse } from "@puzzlestack/stack/puzzle";
import { MazeError } from "../model/error.js";
import { checkSquare, indexOf, type Layout, type Square } from "../model/maze.js";
import type { SolverName } from "../model/names.js";
import type { RouteStep } from "../solve/routes/frontier.js";
import type { Route, RouteOptions } from "../solve/routes/route.js";
import type { Step } from "../solve/search.js";
import type { Outcome } from "../solve/solve.js";
import { type Played, TraceStepper } from "../solve/trace-stepper.js";
import { type MazeInput, toMaze } from "./input.js";
import { REPLAY_OPTIONS } from "./options.js";
import { ROUTE_OPTIONS, Router } from "./routes.js";
import { trace } from "./solve.js";

/** Choices for a `Replay`. */
export interface ReplayOptions {
  /** "dfs" unless given. */
  readonly algorithm?: SolverName;
  /** True unless given. Stepping back takes memory for every step. */
  readonly canStepBack?: boolean;
}

/** A search that is stepped forward and back, for showing how a solver thinks. */
export class Replay extends TraceStepper<Step, Outcome> {
  constructor(input: MazeInput, options?: ReplayOptions) {
    const maze = toMaze(input);
    const { algorithm = "dfs", canStepBack } = readOptions(options, REPLAY_OPTIONS, MazeError);
    const holder =
      algorithm === "astar" ? "open list" : algorithm === "dfs" || algorithm === "wall-follower" ? "stack" : "queue";
    super(maze, holder, trace(maze, { algorithm }), canStepBack);
  }
}

/** A {@link Router}'s search that is stepped as a `Replay` is, with its open list in order and each square's g, h and f. */
export class RouteReplay extends TraceStepper<RouteStep, Route> {
  readonly #extent: Pick<Layout, "rows" | "columns">;
  /** The pushes that wait, with the next at the end. */
  readonly #open: RouteStep[] = [];
  /** The pushes that stand, by square. */
  readonly #pushes = new Map<number, RouteStep[]>();

  constructor(router: Router, options?: RouteOptions & Pick<ReplayOptions, "canStepBack">) {
    if (!(router instanceof Router)) refuse("the router", "a Router from @puzzlestack/maze", router, MazeError);
    const table = { ...ROUTE_OPTIONS, canStepBack: REPLAY_OPTIONS.canStepBack };
    const { canStepBack, ...query } = readOptions(options, table, MazeError);
    super(router.maze, "open list", router.trace(query), canStepBack);
    this.#extent = router.maze;
  }

  /** Up to `most` of the open list's entries, the next first. */
  openList(most: number): RouteStep[] {
    return this.#open.slice(Math.max(0, this.#open.length - this.checkCount("most", most))).reverse();
  }

  /** The latest push of a square, which holds its g, h and f. */
  scoreOf(square: Square): RouteStep | undefined {
    return this.#pushes.get(indexOf(this.#extent, checkSquare("square", square)))?.at(-1);
  }

  protected override placeOf({ action, square, f, g, from }: RouteStep): number {
    if (action !== "push") return this.#open.length - 1;
    const cell = indexOf(this.#extent, square);
    let [low, high] = [0, this.#open.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const other = this.#open[middle];
      const otherCell = indexOf(this.#extent, other.square);
      const isTie = f === other.f && g === other.g && cell === otherCell;
      if (isTie ? from === "start" : comesFirst(f, g, cell, other.f, other.g, otherCell)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  protected override apply(played: Played<RouteStep>, direction: 1 | -1): void {
    super.apply(played, direction);
    const { step, place } = played;
    if (step.action === "visit") return;
    if ((step.action === "push") === direction > 0) this.#open.splice(place, 0, { ...step, action: "push" });
    else this.#open.splice(place, 1);
    if (step.action === "pop") return;
    const cell = indexOf(this.#extent, step.square);
    const earlier = this.#pushes.get(cell) ?? [];
    this.#pushes.set(cell, direction > 0 ? [...earlier, step] : earlier.slice(0, -1));
  }
}
