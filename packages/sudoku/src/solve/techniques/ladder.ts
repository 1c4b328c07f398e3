// Solving by a ladder: a list of methods from the easiest, of which the first that has a step is always taken.
import { checkIn, type ProgressOptions } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../../model/error.js";
import { levelOf } from "../levels.js";
import type { Method } from "./finders.js";
import type { Position } from "./position.js";
import type { Step } from "./step.js";

/**
 * The methods that are worth trying. With several solutions no step can finish the puzzle, and most candidates belong to
 * some solution, so trials of them all come to nothing. Only a small classic grid can afford them then.
 */
export function worthTrying(
  { grid, isUnique }: Pick<Position, "grid" | "isUnique">,
  methods: readonly Method[],
): readonly Method[] {
  return isUnique || (grid.isClassic && grid.size <= 9) ? methods : methods.filter(({ isTrial }) => !isTrial);
}

/** A ladder's next step, unless it would be rated above `ceiling`. */
export function stepOn(ladder: readonly Method[], position: Position, ceiling: number): Step | undefined {
  for (const method of worthTrying(position, ladder)) {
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
  /** Finds each step. */
  readonly next: () => Step | undefined;
}

/** Takes steps until the position is full or none is left. Its progress is the empty squares that it has filled. */
export function takeSteps(position: Position, options: StepTaking): Step[] {
  const steps: Step[] = [];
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
