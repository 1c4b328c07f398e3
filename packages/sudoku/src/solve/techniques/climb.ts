// Solving by a ladder of techniques. A step is always taken from the lowest rung that has one.
import { checkIn, type ProgressOptions } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../../model/error.js";
import { levelOf } from "../levels.js";
import type { Position } from "./position.js";
import type { AnyStep, Finder } from "./step.js";

/** A finder, and a rating that none of its steps is below. With `isFixed`, they all have just that one. */
export interface Rung {
  readonly rating: number;
  readonly find: Finder;
  readonly isFixed?: boolean;
  /** Whether it supposes every candidate in turn, and follows it. */
  readonly isTrial?: boolean;
}

/** The next step, unless it would be rated above `ceiling`. */
export function lowestStep(position: Position, rungs: readonly Rung[], ceiling: number): AnyStep | undefined {
  for (const rung of rungs) {
    if (rung.rating > ceiling) break;
    for (const step of rung.find(position)) {
      const rating = rung.isFixed ? rung.rating : step.rating;
      if (rating > ceiling) return undefined;
      return position.grid.isClassic ? step : Object.assign(step, { rating, level: levelOf(rating) });
    }
  }
  return undefined;
}

export const hardestOf = (steps: readonly AnyStep[]): AnyStep | undefined =>
  steps.reduce<AnyStep | undefined>(
    (hardest, step) => (hardest && hardest.rating >= step.rating ? hardest : step),
    undefined,
  );

export interface ClimbOptions extends ProgressOptions {
  /** Without it, a step may have only its technique, its rating and what it changes. */
  readonly inWords?: boolean;
  /** Finds each step. */
  readonly next: () => AnyStep | undefined;
}

/** Takes steps until the position is full or none is left. Its progress is the empty squares that it has filled. */
export function climb(position: Position, options: ClimbOptions): AnyStep[] {
  const steps: AnyStep[] = [];
  position.isSilent = !options.inWords;
  const total = position.emptyCount;
  for (let done = 0; done < total; ) {
    checkIn(options, SudokuError, { done, total });
    const step = options.next();
    if (!step) break;
    position.apply(step);
    steps.push(step);
    done = total - position.emptyCount;
  }
  position.isSilent = false;
  return steps;
}
