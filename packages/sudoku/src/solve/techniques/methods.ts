// The players' finders beside the ladder's, for `steps`, hints and practice. Ratings and the generator load none of this.
import type { Grid } from "../../model/grid.js";
import { levelOf } from "../levels.js";
import { alternatingChains, everyAlternatingChain } from "./chains/alternating.js";
import { CLASSIC_LADDER, type Method, method } from "./finders.js";
import { ladderOf } from "./next-step.js";
import { alignedTriplets } from "./players/almost-locked/aligned-triplets.js";
import { alsChains, alsXyWings, alsXz } from "./players/almost-locked/chains.js";
import { deathBlossoms } from "./players/almost-locked/death-blossom.js";
import { sueDeCoqs } from "./players/almost-locked/sue-de-coq.js";
import { multiColouring, simpleColouring } from "./players/colouring.js";
import { emptyRectangles } from "./players/empty-rectangle.js";
import { finnedFish, frankenFish } from "./players/fish/finned.js";
import { groupedChains } from "./players/grouped-chains.js";
import { medusas } from "./players/medusa.js";
import { remotePairs } from "./players/remote-pair.js";
import { wWings } from "./players/w-wing.js";
import type { Position } from "./position.js";
import type { Step } from "./step.js";
import type { Technique } from "./table.js";
import { avoidableRectangles } from "./uniqueness/avoidable.js";
import { hiddenRectangles, incompleteRectangles } from "./uniqueness/rectangles.js";

/** The techniques off the ladder, and more forms of one that is on it. Each yields all its steps, easier ones or not. */
export const PLAYERS_METHODS: readonly Method[] = [
  method(["finned X-Wing"], finnedFish("finned", 2)),
  method(["sashimi X-Wing"], finnedFish("sashimi", 2)),
  method(["empty rectangle"], emptyRectangles),
  method(["remote pair"], remotePairs),
  method(["finned swordfish"], finnedFish("finned", 3)),
  method(["W-Wing"], wWings),
  method(["sashimi swordfish"], finnedFish("sashimi", 3)),
  method(["unique rectangle"], incompleteRectangles, { rating: 4.7 }),
  method(["avoidable rectangle"], avoidableRectangles),
  method(["hidden rectangle"], hiddenRectangles),
  method(["simple colouring"], simpleColouring),
  method(["finned jellyfish"], finnedFish("finned", 4)),
  method(["franken fish"], frankenFish(2)),
  method(["sashimi jellyfish"], finnedFish("sashimi", 4)),
  method(["Sue de Coq"], sueDeCoqs),
  method(["multi-colouring"], multiColouring),
  method(["franken fish"], frankenFish(3), { rating: 6 }),
  method(["ALS-XZ"], alsXz),
  method(["3D Medusa"], medusas),
  method(["franken fish"], frankenFish(4), { rating: 6.8 }),
  method(["ALS-XY-Wing"], alsXyWings),
  method(["grouped chain"], groupedChains, { kind: "chain" }),
  method(["death blossom"], deathBlossoms),
  method(["aligned triplet exclusion"], alignedTriplets),
  method(["ALS chain"], alsChains, { kind: "chain" }),
];

/** All that there is for a grid: the patterns, the chains and then the forcing chains, each from the easiest. */
export function allMethods(grid: Grid): Method[] {
  const rank = ({ kind }: Method): number => ["pattern", "chain", "forcing"].indexOf(kind);
  const ladder = ladderOf(grid).map((each) =>
    each.find === alternatingChains ? { ...each, find: everyAlternatingChain } : each,
  );
  return [...ladder, ...PLAYERS_METHODS].sort((one, other) => rank(one) - rank(other) || one.rating - other.rating);
}

/** The methods that find a technique, even one that the grid's ladder does without. */
export function methodsFor(grid: Grid, technique: Technique): Method[] {
  const finds = ({ techniques }: Method): boolean => techniques.includes(technique);
  const own = allMethods(grid).filter(finds);
  return own.length > 0 ? own : CLASSIC_LADDER.filter(finds);
}

/** A method's steps, graded as their grid's are. */
export function* stepsBy(chosen: Method, position: Position): Generator<Step> {
  for (const step of chosen.find(position)) {
    const rating = chosen.isFixed ? chosen.rating : step.rating || chosen.rating;
    yield position.grid.isClassic ? { ...step, rating } : { ...step, rating, level: levelOf(rating) };
  }
}
