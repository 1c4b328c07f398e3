import { comesFirst } from "@puzzlestack/stack/puzzle";
import { indexOf, type Layout, type Square } from "../../model/maze.js";
import { type Played, StepPlayer } from "../step-player.js";
import type { RouteStep } from "./frontier.js";
import type { Route } from "./router.js";

/** Steps through a search by cost, with its open list in order and each square's g, h and f. */
export class RoutePlayer extends StepPlayer<RouteStep, Route> {
  readonly #extent: Pick<Layout, "rows" | "columns">;
  /** The pushes that wait, with the next at the end. */
  readonly #open: RouteStep[] = [];
  /** The pushes that stand, by square. */
  readonly #pushes = new Map<number, RouteStep[]>();

  constructor(extent: Pick<Layout, "rows" | "columns">, steps: Generator<RouteStep, Route>, canStepBack?: boolean) {
    super(extent, "open list", steps, canStepBack);
    this.#extent = extent;
  }

  /** Up to `most` of the open list's entries, the next first. */
  openList(most: number): RouteStep[] {
    return this.#open.slice(Math.max(0, this.#open.length - most)).reverse();
  }

  /** The latest push of a square, which holds its g, h and f. */
  scoreOf(square: Square): RouteStep | undefined {
    return this.#pushes.get(indexOf(this.#extent, square))?.at(-1);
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
