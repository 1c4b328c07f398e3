// Finned, sashimi and franken fish, by name and in words.
import { bitOf, digitsOf, symbolOf } from "../../../../model/digits.js";
import type { Position } from "../../position.js";
import { candidatesIn, type Finder, type Step, tell } from "../../step.js";
import type { Technique } from "../../table.js";
import { list, sayRemoved, saySquares, sayUnit } from "../../words.js";
import { type Fish, findFish } from "./search.js";

const NOUNS = { 2: "X-Wing", 3: "swordfish", 4: "jellyfish" } as const;

/** The fewest places that any base has besides its fins. With one, the fish is sashimi. */
const thinnest = (position: Position, { bases, digit, fins }: Fish): number =>
  Math.min(...bases.map((base) => position.homes(base, digit).filter((square) => !fins.includes(square)).length));

function reasoning(position: Position, { digit, bases, covers, fins }: Fish): string {
  const symbol = symbolOf(digit);
  const say = (units: readonly number[]): string =>
    list(units.toSorted((one, other) => one - other).map((unit) => sayUnit(position, unit)));
  const fact = `The ${symbol} must go once in each of ${say(bases)}. Its places there all lie in ${say(covers)}`;
  const usedUp = `each of the latter gets its ${symbol} from those places`;
  if (fins.length === 0) return `${fact}, which are just as many. So ${usedUp}, and`;
  const [noun, which, none] = fins.length > 1 ? ["fins", "a fin", "no fin is"] : ["fin", "the fin", "it is not"];
  const shared = fins.filter((fin) => bases.filter((base) => position.grid.unitsOf[fin].includes(base)).length > 1);
  const aside = shared.length > 0 ? ` (${saySquares(position, shared, "or")} could serve two units at once)` : "";
  return `${fact}, but for the ${noun} ${saySquares(position, fins)}${aside}. If ${which} is ${symbol}, no square that sees it is. If ${none}, ${usedUp}. Either way,`;
}

/** The fish that remove most come first, and one that only removes a part of what another does is left out. */
function* stepsOf(position: Position, name: Technique, all: readonly Fish[]): Generator<Step> {
  const told: Fish[] = [];
  for (const fish of all.toSorted(
    (one, other) => other.losers.length - one.losers.length || one.fins.length - other.fins.length,
  )) {
    const { digit, bases, fins, losers } = fish;
    if (told.some((other) => other.digit === digit && losers.every((square) => other.losers.includes(square))))
      continue;
    told.push(fish);
    const eliminations = candidatesIn(position, losers, bitOf(digit));
    yield tell(position, name, { eliminations }, () => ({
      units: bases,
      squares: fins,
      candidates: candidatesIn(
        position,
        [...new Set(bases.flatMap((base) => position.homes(base, digit)))],
        bitOf(digit),
      ),
      where: `Look at ${symbolOf(digit)} in ${sayUnit(position, bases[0])} and the units that cross it.`,
      text: `${reasoning(position, fish)} ${sayRemoved(eliminations)}.`,
    }));
  }
}

const everyFish = (position: Position, count: number, hasRegions: boolean): Fish[] =>
  digitsOf(position.grid.allDigits).flatMap((digit) => findFish(position, digit, { count, hasRegions }));

export const finnedFish =
  (kind: "finned" | "sashimi", count: keyof typeof NOUNS): Finder =>
  (position) => {
    const isOfKind = (fish: Fish): boolean =>
      fish.fins.length > 0 && (kind === "sashimi" ? thinnest(position, fish) === 1 : thinnest(position, fish) > 1);
    return stepsOf(position, `${kind} ${NOUNS[count]}`, everyFish(position, count, false).filter(isOfKind));
  };

export const frankenFish =
  (count: number): Finder =>
  (position) => {
    const { size } = position.grid;
    // A larger grid has too many sets of four units to try.
    if (count === 4 && size > 9) return [];
    const isFranken = (fish: Fish): boolean =>
      [...fish.bases, ...fish.covers].some((unit) => unit < size) && thinnest(position, fish) > 0;
    return stepsOf(position, "franken fish", everyFish(position, count, true).filter(isFranken));
  };
