// The classic ladder's finders, in the order that they are tried. Those off it are in next-step.ts and methods.ts.
import { alignedPairs } from "./aligned-pairs.js";
import { alternatingChains } from "./chains/alternating.js";
import { forcingChains } from "./chains/forcing.js";
import { fish } from "./fish.js";
import { directLocks, lockedCandidates } from "./locked.js";
import { hiddenSingles, lastSquares, nakedSingles } from "./singles.js";
import type { Finder } from "./step.js";
import { strongLinks } from "./strong-links.js";
import { directSubsets, hiddenSubsets, nakedSubsets } from "./subsets.js";
import { baseRating, type Technique } from "./table.js";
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
