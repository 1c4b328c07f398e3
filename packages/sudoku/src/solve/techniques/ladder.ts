// Solving by a ladder: a list of methods from the easiest, of which the first that has a step is always taken.
import { checkIn, type ProgressOptions } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import { levelOf } from "../levels.js";
import { CLASSIC_LADDER, ladderWithRules, type Method } from "./finders.js";
import type { Position } from "./position.js";
import { perGrid } from "./rules/clues.js";
import type { Step } from "./step.js";

export const ladderOf: (grid: Grid) => readonly Method[] = perGrid((grid) =>
  grid.isClassic ? CLASSIC_LADDER : ladderWithRules(grid),
);

/**
 * The methods that are worth trying. With several solutions no step can finish the puzzle, and most candidates belong to
 * some solution, so trials of them all come to nothing. Only a small classic grid can afford them then.
 */
export function worthTrying({ grid, isUnique }: Position, methods: readonly Method[]): readonly Method[] {
  return isUnique || (grid.isClassic && grid.size <= 9) ? methods : methods.filter(({ isTrial }) => !isTrial);
}

/** The next step, unless it would be rated above `ceiling`. */
export function nextStep(position: Position, ceiling: number = Number.POSITIVE_INFINITY): Step | undefined {
  for (const method of worthTrying(position, ladderOf(position.grid))) {
    if (method.rating > ceiling) break;
    for (const step of method.find(position)) {
      const rating = method.isFixed ? method.rating : step.rating;
      if (rating > ceiling) return undefined;
      return position.grid.isClassic ? step : Object.assign(step, { rating, level: levelOf(rating) });
    }
  }
  return undefined;
}

export const hardestOf = (steps: readonly Step[]): Step | undefined =>
  steps.reduce<Step | undefined>(
    (hardest, step) => (hardest && hardest.rating >= step.rating ? hardest : step),
    undefined,
  );

interface StepTaking extends ProgressOptions {
  /** Without it, a step may have only its technique, its rating and what it changes. */
  readonly inWords?: boolean;
  /** The highest rating that a step of the ladder may have. */
  readonly ceiling?: number;
  /** Finds each step, in place of the ladder. */
  readonly next?: () => Step | undefined;
}

/** Takes steps until the position is full or none is left. Its progress is the empty squares that it has filled. */
export function takeSteps(position: Position, options: StepTaking): Step[] {
  const steps: Step[] = [];
  position.isSilent = !options.inWords;
  const total = position.emptyCount;
  for (let done = 0; done < total; ) {
    checkIn(options, SudokuError, { done, total });
    const step = options.next ? options.next() : nextStep(position, options.ceiling);
    if (!step) break;
    position.apply(step);
    steps.push(step);
    done = total - position.emptyCount;
  }
  position.isSilent = false;
  return steps;
}
