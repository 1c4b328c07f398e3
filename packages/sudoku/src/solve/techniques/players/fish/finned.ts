// Finned, sashimi and franken fish, by name and in words.
import { bitOf, digitsOf, symbolOf } from "../../../../model/digits.js";
import type { Position } from "../../position.js";
import { type AnyStep, candidatesIn, tell } from "../../step.js";
import { list, sayRemoved, saySquares, sayUnit } from "../../words.js";
import type { Entry } from "../entry.js";
import { type Fish, findFish } from "./search.js";

const NOUNS = { 2: "X-Wing", 3: "swordfish", 4: "jellyfish" } as const;
const COUNTS = [2, 3, 4] as const;
const FINNED_RATINGS = { 2: 3.4, 3: 4.4, 4: 5.4 };
const SASHIMI_EXTRA = 0.1;
const FRANKEN_RATINGS = { 2: 5.5, 3: 6, 4: 6.8 };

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
function* stepsOf(position: Position, name: Entry["name"], rating: number, all: readonly Fish[]): Generator<AnyStep> {
  const told: Fish[] = [];
  for (const fish of all.toSorted(
    (one, other) => other.losers.length - one.losers.length || one.fins.length - other.fins.length,
  )) {
    const { digit, bases, fins, losers } = fish;
    if (told.some((other) => other.digit === digit && losers.every((square) => other.losers.includes(square))))
      continue;
    told.push(fish);
    const eliminations = candidatesIn(position, losers, bitOf(digit));
    yield tell(position, name, { rating, eliminations }, () => ({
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

function finned(count: keyof typeof NOUNS, kind: "finned" | "sashimi"): Entry {
  const name = `${kind} ${NOUNS[count]}` as const;
  const rating = FINNED_RATINGS[count] + (kind === "sashimi" ? SASHIMI_EXTRA : 0);
  const find = (position: Position): Iterable<AnyStep> => {
    const isOfKind = (fish: Fish): boolean =>
      fish.fins.length > 0 && (kind === "sashimi" ? thinnest(position, fish) === 1 : thinnest(position, fish) > 1);
    return stepsOf(position, name, rating, everyFish(position, count, false).filter(isOfKind));
  };
  return {
    name,
    aliases: kind === "sashimi" ? [`finned ${name}`, `sashimi finned ${NOUNS[count]}`] : [],
    rating,
    find,
  };
}

function franken(count: keyof typeof NOUNS): Entry {
  const [name, rating] = ["franken fish", FRANKEN_RATINGS[count]] as const;
  const find = (position: Position): Iterable<AnyStep> => {
    const { size } = position.grid;
    // A larger grid has too many sets of four units to try.
    if (count === 4 && size > 9) return [];
    const isFranken = (fish: Fish): boolean =>
      [...fish.bases, ...fish.covers].some((unit) => unit < size) && thinnest(position, fish) > 0;
    return stepsOf(position, name, rating, everyFish(position, count, true).filter(isFranken));
  };
  const aliases = ["fish", NOUNS[count]].flatMap((noun) => [`franken ${noun}`, `finned franken ${noun}`]);
  return { name, aliases, rating, find };
}

export const FISH: readonly Entry[] = /* @__PURE__ */ COUNTS.flatMap((count) => [
  finned(count, "finned"),
  finned(count, "sashimi"),
  franken(count),
]);
