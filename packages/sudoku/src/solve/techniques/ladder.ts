// The ordered list of techniques, to which rules add their own. A step is always taken from the lowest rung that has one.
import { checkIn, type Watch } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import { levelOf } from "../levels.js";
import { alignedPairs } from "./aligned-pairs.js";
import { alternatingChains } from "./chains/alternating.js";
import { forcingChains } from "./chains/forcing.js";
import { fish } from "./fish.js";
import { directLocks, lockedCandidates } from "./locked.js";
import { baseRating, type Technique } from "./names.js";
import type { Position } from "./position.js";
import { perGrid } from "./rules/clues.js";
import { type Rung, rungsFor } from "./rules/rungs.js";
import { hiddenSingles, lastSquares, nakedSingles } from "./singles.js";
import type { AnyStep, Finder } from "./step.js";
import { strongLinks } from "./strong-links.js";
import { directSubsets, hiddenSubsets, nakedSubsets } from "./subsets.js";
import { allPairs } from "./uniqueness/all-pairs.js";
import { uniqueLoops } from "./uniqueness/loops.js";
import { largeWings, pivotWings } from "./wings.js";

/** Each rung is a finder, with a technique whose base rating none of its steps is below. */
export const LADDER: readonly (readonly [Technique, Finder])[] = [
  ["last square", lastSquares],
  ["hidden single", hiddenSingles],
  ["direct pointing", directLocks],
  ["direct hidden pair", (position) => directSubsets(position, 2)],
  ["naked single", nakedSingles],
  ["direct hidden triple", (position) => directSubsets(position, 3)],
  ["pointing", lockedCandidates],
  ["naked pair", (position) => nakedSubsets(position, 2)],
  ["X-Wing", (position) => fish(position, 2)],
  ["hidden pair", (position) => hiddenSubsets(position, 2)],
  ["naked triple", (position) => nakedSubsets(position, 3)],
  ["swordfish", (position) => fish(position, 3)],
  ["hidden triple", (position) => hiddenSubsets(position, 3)],
  ["skyscraper", (position) => strongLinks(position, 2)],
  ["XY-Wing", (position) => pivotWings(position, 2)],
  ["XYZ-Wing", (position) => pivotWings(position, 3)],
  ["unique rectangle", uniqueLoops],
  ["naked quad", (position) => nakedSubsets(position, 4)],
  ["jellyfish", (position) => fish(position, 4)],
  ["hidden quad", (position) => hiddenSubsets(position, 4)],
  ["X-chain", (position) => strongLinks(position, 3)],
  ["WXYZ-Wing", (position) => largeWings(position, 4)],
  ["BUG", allPairs],
  ["X-chain", (position) => strongLinks(position, 4)],
  ["VWXYZ-Wing", (position) => largeWings(position, 5)],
  ["aligned pair exclusion", alignedPairs],
  ["UVWXYZ-Wing", (position) => largeWings(position, 6)],
  ["XY-cycle", alternatingChains],
  ["TUVWXYZ-Wing", (position) => largeWings(position, 7)],
  ["Nishio", (position) => forcingChains(position, "Nishio")],
  ["multiple forcing chains", (position) => forcingChains(position, "multiple forcing chains")],
  ["dynamic forcing chains", (position) => forcingChains(position, "dynamic forcing chains")],
];

const CLASSIC_RUNGS = LADDER.map(([easiest, find]): Rung => ({ rating: baseRating(easiest), find }));

/** The ladder that a grid is solved by. */
export const rungsOf: (grid: Grid) => readonly Rung[] = perGrid((grid) =>
  grid.isClassic ? CLASSIC_RUNGS : rungsFor(grid, CLASSIC_RUNGS),
);

/** The next step, unless it would be rated above `ceiling`. */
export function nextStep(position: Position, ceiling: number = Number.POSITIVE_INFINITY): AnyStep | undefined {
  for (const rung of rungsOf(position.grid)) {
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

interface ClimbOptions extends Watch {
  readonly ceiling?: number;
  /** Without it, a step may have only its technique, its rating and what it changes. */
  readonly inWords?: boolean;
  /** Finds each step, in place of the ladder alone. */
  readonly next?: () => AnyStep | undefined;
}

/** Takes steps until the position is full or none is left. Its progress is the empty squares that it has filled. */
export function climb(position: Position, options: ClimbOptions): AnyStep[] {
  const steps: AnyStep[] = [];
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
