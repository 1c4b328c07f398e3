// The ladder of any grid: the classic one, to which rules add their own rungs.
import type { Grid } from "../../model/grid.js";
import { CLASSIC_RUNGS } from "./classic-ladder.js";
import { type ClimbOptions, climb, lowestStep, type Rung } from "./climb.js";
import type { Position } from "./position.js";
import { perGrid } from "./rules/clues.js";
import { rungsFor } from "./rules/rungs.js";
import type { AnyStep } from "./step.js";

/** The ladder that a grid is solved by. */
export const rungsOf: (grid: Grid) => readonly Rung[] = perGrid((grid) =>
  grid.isClassic ? CLASSIC_RUNGS : rungsFor(grid, CLASSIC_RUNGS),
);

/** The next step, unless it would be rated above `ceiling`. */
export const nextStep = (position: Position, ceiling: number = Number.POSITIVE_INFINITY): AnyStep | undefined =>
  lowestStep(position, rungsOf(position.grid), ceiling);

/** Climbs by the ladder alone, for as long as no step is rated above `ceiling`. */
export const climbLadder = (
  position: Position,
  options: Omit<ClimbOptions, "next"> & { ceiling?: number },
): AnyStep[] => climb(position, { ...options, next: () => nextStep(position, options.ceiling) });
