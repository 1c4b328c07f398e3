// The finders on the ladders, in the order that they are tried. Those off them are in methods.ts.
import type { Grid } from "../../model/grid.js";
import { alignedPairs } from "./aligned-pairs.js";
import { alternatingChains } from "./chains/alternating.js";
import { forcingChains } from "./chains/forcing.js";
import { fish } from "./fish.js";
import { directLocks, lockedCandidates } from "./locked.js";
import { cageCombinations, cageRemainders, cageSums } from "./rules/cages.js";
import { cluesOf } from "./rules/clues.js";
import { commonPeers, lockedInCages } from "./rules/confined.js";
import { cageConflicts } from "./rules/conflicts.js";
import { contradictions, deadEnds } from "./rules/dead-ends.js";
import { clueDeductions } from "./rules/deductions.js";
import { overOneUnit, overSeveralUnits } from "./rules/equations.js";
import { inniesAndOuties } from "./rules/innies.js";
import { lawOfLeftovers } from "./rules/leftovers.js";
import { requiredByCages, requiredByClues } from "./rules/required.js";
import { hiddenSingles, lastSquares, nakedSingles } from "./singles.js";
import type { Finder } from "./step.js";
import { strongLinks } from "./strong-links.js";
import { directSubsets, hiddenSubsets, nakedSubsets } from "./subsets.js";
import { baseRating, RULE_TECHNIQUES, type Technique } from "./table.js";
import { allPairs } from "./uniqueness/all-pairs.js";
import { uniqueLoops } from "./uniqueness/loops.js";
import { largeWings, pivotWings } from "./wings.js";

/** A finder, with what is known of its steps before it runs. */
export interface Method {
  readonly techniques: readonly Technique[];
  readonly find: Finder;
  /** None of its steps is rated lower, and a step with no rating of its own takes this one. */
  readonly rating: number;
  /** Hints for players try every pattern before a chain, and every chain before a forcing one. */
  readonly kind: "pattern" | "chain" | "forcing";
  /** Whether all its steps take its rating. */
  readonly isFixed: boolean;
  /** Whether it supposes every candidate in turn, and follows it. */
  readonly isTrial: boolean;
}

/** A pattern with the rating of its first technique, unless `rest` says otherwise. */
export const method = (techniques: readonly Technique[], find: Finder, rest?: Partial<Method>): Method => ({
  techniques,
  find,
  rating: baseRating(techniques[0]),
  kind: "pattern",
  isFixed: false,
  isTrial: false,
  ...rest,
});

const FORCING = { kind: "forcing", isTrial: true } as const;

/** Ratings and seeds rest on this order. */
export const CLASSIC_LADDER: readonly Method[] = [
  method(["last square"], lastSquares),
  method(["hidden single"], hiddenSingles),
  method(["direct pointing", "direct claiming"], directLocks),
  method(["direct hidden pair"], (position) => directSubsets(position, 2)),
  method(["naked single"], nakedSingles),
  method(["direct hidden triple"], (position) => directSubsets(position, 3)),
  method(["pointing", "claiming"], lockedCandidates),
  method(["naked pair"], (position) => nakedSubsets(position, 2)),
  method(["X-Wing"], (position) => fish(position, 2)),
  method(["hidden pair"], (position) => hiddenSubsets(position, 2)),
  method(["naked triple"], (position) => nakedSubsets(position, 3)),
  method(["swordfish"], (position) => fish(position, 3)),
  method(["hidden triple"], (position) => hiddenSubsets(position, 3)),
  method(["skyscraper", "two-string kite", "turbot fish"], (position) => strongLinks(position, 2)),
  method(["XY-Wing"], (position) => pivotWings(position, 2)),
  method(["XYZ-Wing"], (position) => pivotWings(position, 3)),
  method(["unique rectangle", "unique loop"], uniqueLoops),
  method(["naked quad"], (position) => nakedSubsets(position, 4)),
  method(["jellyfish"], (position) => fish(position, 4)),
  method(["hidden quad"], (position) => hiddenSubsets(position, 4)),
  method(["X-chain"], (position) => strongLinks(position, 3)),
  method(["WXYZ-Wing"], (position) => largeWings(position, 4)),
  method(["BUG"], allPairs),
  method(["X-chain"], (position) => strongLinks(position, 4)),
  method(["VWXYZ-Wing"], (position) => largeWings(position, 5)),
  method(["aligned pair exclusion"], alignedPairs),
  method(["UVWXYZ-Wing"], (position) => largeWings(position, 6)),
  method(["XY-cycle", "X-chain", "alternating cycle", "XY-chain", "alternating chain"], alternatingChains, {
    kind: "chain",
  }),
  method(["TUVWXYZ-Wing"], (position) => largeWings(position, 7)),
  method(["Nishio"], (position) => forcingChains(position, "Nishio"), FORCING),
  method(["multiple forcing chains"], (position) => forcingChains(position, "multiple forcing chains"), FORCING),
  method(["dynamic forcing chains"], (position) => forcingChains(position, "dynamic forcing chains"), FORCING),
];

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
export function ladderWithRules(grid: Grid): Method[] {
  const { all, cages, others } = cluesOf(grid);
  const isJigsaw = grid.unitsOf.some(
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
