// The ladder's finders and the players' as one list, from which `steps` and hints choose.
import type { Grid } from "../../model/grid.js";
import { levelOf } from "../levels.js";
import { alternatingChains, everyAlternatingChain } from "./chains/alternating.js";
import { LADDER } from "./classic-ladder.js";
import type { Rung } from "./climb.js";
import { rungsOf } from "./ladder.js";
import { baseRating, type Technique } from "./names.js";
import { PLAYERS } from "./players/list.js";
import type { Position } from "./position.js";
import { type AnyTechnique, RULE_TECHNIQUES } from "./rules/names.js";
import type { AnyStep } from "./step.js";

export interface Method extends Rung {
  /** The techniques that its steps may have. */
  readonly names: readonly AnyTechnique[];
  readonly kind: "pattern" | "chain" | "forcing";
}

/** The techniques that a rung finds besides the one that it is named after. */
const FOUND_WITH: { readonly [Name in Technique]?: readonly Technique[] } = {
  "direct pointing": ["direct claiming"],
  pointing: ["claiming"],
  skyscraper: ["two-string kite", "turbot fish"],
  "unique rectangle": ["unique loop"],
  "XY-cycle": ["X-chain", "alternating cycle", "XY-chain", "alternating chain"],
};

/** From this rating up, a rung tries a digit and follows all that comes of it. */
const FORCING = 7.4;

function methodOf(rung: Rung): Method {
  const [name] = LADDER.find(([, find]) => find === rung.find) ?? [];
  const names = name ? [name, ...(FOUND_WITH[name] ?? [])] : RULE_TECHNIQUES;
  const isForcing = rung.rating >= FORCING && name !== "TUVWXYZ-Wing";
  return { ...rung, names, kind: isForcing ? "forcing" : name === "XY-cycle" ? "chain" : "pattern" };
}

/** A grid's ladder, in its own order. */
export const ladderMethods = (grid: Grid): Method[] => rungsOf(grid).map(methodOf);

/** All that there is for a grid: the patterns, the chains and then the forcing chains, each from the easiest. */
export function allMethods(grid: Grid): Method[] {
  const players = PLAYERS.map(
    ({ name, rating, find, isChain }): Method => ({ names: [name], rating, find, kind: isChain ? "chain" : "pattern" }),
  );
  const rank = ({ kind }: Method): number => ["pattern", "chain", "forcing"].indexOf(kind);
  const ladder = ladderMethods(grid).map((method) =>
    method.find === alternatingChains ? { ...method, find: everyAlternatingChain } : method,
  );
  return [...ladder, ...players].sort((one, other) => rank(one) - rank(other) || one.rating - other.rating);
}

/** The methods that find a technique, even one that the grid's ladder does without. */
export function methodsFor(grid: Grid, technique: AnyTechnique): Method[] {
  const finds = ({ names }: Method): boolean => names.includes(technique);
  const own = allMethods(grid).filter(finds);
  return own.length > 0
    ? own
    : LADDER.map(([name, find]) => methodOf({ rating: baseRating(name), find })).filter(finds);
}

/** A method's steps, graded as their grid's are. */
export function* stepsBy(method: Method, position: Position): Generator<AnyStep> {
  for (const step of method.find(position)) {
    const rating = method.isFixed ? method.rating : step.rating || method.rating;
    yield position.grid.isClassic ? { ...step, rating } : { ...step, rating, level: levelOf(rating) };
  }
}
