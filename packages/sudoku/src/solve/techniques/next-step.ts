// The ladder of any grid, with its rules' methods among the classic ones, and the next step on it.
import { type Grid, hasRegions } from "../../model/grid.js";
import { CLASSIC_LADDER, type Method, method } from "./finders.js";
import { stepOn } from "./ladder.js";
import { lockedCandidates } from "./locked.js";
import type { Position } from "./position.js";
import { cageCombinations, cageRemainders, cageSums } from "./rules/cages.js";
import { cluesOf, perGrid } from "./rules/clues.js";
import { commonPeers, lockedInCages } from "./rules/confined.js";
import { cageConflicts } from "./rules/conflicts.js";
import { contradictions, deadEnds } from "./rules/dead-ends.js";
import { clueDeductions } from "./rules/deductions.js";
import { overOneUnit, overSeveralUnits } from "./rules/equations.js";
import { inniesAndOuties } from "./rules/innies.js";
import { lawOfLeftovers } from "./rules/leftovers.js";
import { requiredByCages, requiredByClues } from "./rules/required.js";
import { hiddenSingles, lastSquares, nakedSingles } from "./singles.js";
import type { Finder, Step } from "./step.js";
import { hiddenSubsets, nakedSubsets } from "./subsets.js";
import { RULE_TECHNIQUES } from "./table.js";

// The grades below are our own, not the Explainer's: they only order the methods and put each in the band of a level.
type Graded = readonly (readonly [number, Finder])[];

const ANY = Number.POSITIVE_INFINITY;

/** Clues are solved with notes from the start, so what notes show at a glance is easier than in a classic puzzle. */
const FOR_CLUES: Graded = [
  [1, lastSquares],
  [1.1, nakedSingles],
  [1.1, hiddenSingles],
  [1.7, lockedCandidates],
  [1.8, (position) => nakedSubsets(position, 2)],
  [2.2, (position) => hiddenSubsets(position, 2)],
];
const TRIALS: Graded = [
  [3.7, deadEnds(1)],
  [5, deadEnds(2)],
  [7.4, contradictions(4)],
  [8.4, contradictions(ANY)],
];
/** With clues, the classic methods below this rating give way to these. */
const NOTES_REACH = 3.1;

const FOR_CAGES: Graded = [
  [1, cageRemainders],
  [1.2, cageSums],
  [1.3, inniesAndOuties(overOneUnit, 1)],
  [1.3, cageCombinations(1)],
  [1.4, requiredByCages(1)],
  [1.5, cageCombinations(4)],
  [1.6, requiredByCages(ANY)],
  [1.9, inniesAndOuties(overSeveralUnits, 1)],
  [2, inniesAndOuties(overOneUnit, 2)],
  [2.3, cageCombinations(ANY)],
  [2.5, lockedInCages],
  [2.6, inniesAndOuties(overSeveralUnits, 2)],
  [2.7, inniesAndOuties(overOneUnit, 3)],
  [3, cageConflicts],
  [3.5, inniesAndOuties(overSeveralUnits, 3)],
  [4, inniesAndOuties(overOneUnit, 3, true)],
  [4.1, inniesAndOuties(overOneUnit, 4)],
  [4.3, inniesAndOuties(overSeveralUnits, 4)],
  [4.6, inniesAndOuties(overSeveralUnits, 3, true)],
  [5.7, inniesAndOuties(overOneUnit, 6)],
  [5.7, inniesAndOuties(overSeveralUnits, 6)],
  [5.8, inniesAndOuties(overOneUnit, 5, true)],
  [5.8, inniesAndOuties(overSeveralUnits, 5, true)],
];

const FOR_OTHER_CLUES: Graded = [
  [1.2, clueDeductions],
  [1.6, requiredByClues],
];

const FOR_ALL: Graded = [[2.8, commonPeers]];
const FOR_JIGSAWS: Graded = [[2.9, lawOfLeftovers]];

/** From this grade up, a trial follows all that comes of a digit. */
const FORCING_GRADE = 7.4;

function graded([rating, find]: Graded[number], isTrial: boolean): Method {
  const techniques = CLASSIC_LADDER.find((classic) => classic.find === find)?.techniques ?? RULE_TECHNIQUES;
  return method(techniques, find, {
    rating,
    kind: rating < FORCING_GRADE ? "pattern" : "forcing",
    isFixed: true,
    isTrial,
  });
}

/** The ladder of a grid with rules: their methods among the classic ones, from the easiest. */
function ladderWithRules(grid: Grid): Method[] {
  const { all, cages, others } = cluesOf(grid);
  const isJigsaw =
    hasRegions(grid) &&
    grid.unitsOf.some(
      ([region], square) => (square % grid.size) % grid.regionColumns > 0 && grid.unitsOf[square - 1][0] !== region,
    );
  const own = [
    ...(all.length > 0 ? FOR_CLUES : []),
    ...(cages.length > 0 ? FOR_CAGES : []),
    ...(others.length > 0 ? FOR_OTHER_CLUES : []),
    ...(isJigsaw ? FOR_JIGSAWS : []),
    ...FOR_ALL,
  ].map((each) => graded(each, false));
  const trials = (all.length > 0 ? TRIALS : []).map((each) => graded(each, true));
  const kept = CLASSIC_LADDER.filter(({ rating }) => all.length === 0 || rating >= NOTES_REACH);
  return [...kept, ...trials, ...own].sort((one, other) => one.rating - other.rating);
}

export const ladderOf: (grid: Grid) => readonly Method[] = perGrid((grid) =>
  grid.isClassic ? CLASSIC_LADDER : ladderWithRules(grid),
);

/** The next step, unless it would be rated above `ceiling`. */
export const nextStep = (position: Position, ceiling: number = Number.POSITIVE_INFINITY): Step | undefined =>
  stepOn(ladderOf(position.grid), position, ceiling);
