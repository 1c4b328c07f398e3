// What follows, through the rules, from the few places that a digit has in a unit.
import { bitOf, countBits, digitsOf, symbolOf } from "../../../model/digits.js";
import type { Position } from "../position.js";
import { candidatesIn, type Step, tell } from "../step.js";
import { sayRemoved, saySquares, sayUnit } from "../words.js";
import { fittingSets, leftBy, placedIn, saySets } from "./cages.js";
import { cluesOf, isCage } from "./clues.js";
import { outcomeOf, sayOutcome } from "./scan.js";

interface Confined {
  readonly unit: number;
  readonly digit: number;
  readonly homes: readonly number[];
}

const MOST_HOMES = 5;

function* confined(position: Position): Generator<Confined> {
  const { units, allDigits } = position.grid;
  const digits = digitsOf(allDigits);
  for (let unit = 0; unit < units.length; unit++) {
    for (const digit of digits) {
      const count = countBits(position.places(unit, digit));
      if (count > 1 && count <= MOST_HOMES) yield { unit, digit, homes: position.homes(unit, digit) };
    }
  }
}

const sayConfined = (position: Position, { unit, digit, homes }: Confined): string =>
  `In ${sayUnit(position, unit)}, the ${symbolOf(digit)} fits only in ${saySquares(position, homes, "or")}.`;

/** A square that sees all of a digit's places in a unit, by whatever rules, cannot have it. */
export function* commonPeers(position: Position): Generator<Step> {
  for (const fact of confined(position)) {
    const { unit, digit, homes } = fact;
    const eliminations = candidatesIn(position, position.seeingAll(homes, digit), bitOf(digit));
    if (eliminations.length === 0) continue;
    yield tell(position, "common peer", { eliminations }, () => ({
      units: [unit],
      candidates: candidatesIn(position, homes, bitOf(digit)),
      where: `Look for the ${symbolOf(digit)} of ${sayUnit(position, unit)}, and at what its places see.`,
      text: `${sayConfined(position, fact)} Under this puzzle's rules, a square that sees all of those would leave it no place, so ${sayRemoved(eliminations)}.`,
    }));
  }
}

/** A cage that has all of a digit's places in a unit must use that digit. */
export function* lockedInCages(position: Position): Generator<Step> {
  const { cages, at } = cluesOf(position.grid);
  if (cages.length === 0) return;
  for (const fact of confined(position)) {
    const { unit, digit, homes } = fact;
    for (const cage of at[homes[0]]) {
      if (!isCage(cage) || !homes.every((home) => cage.squares.includes(home))) continue;
      const sets = fittingSets(position, cage).filter((set) => set & bitOf(digit));
      const outcome = outcomeOf(position, cage.squares, leftBy(position, cage, sets));
      if (!outcome) continue;
      yield tell(position, "digit locked in a cage", outcome, () => ({
        units: [unit],
        squares: cage.squares,
        candidates: candidatesIn(position, homes, bitOf(digit)),
        where: `Look for the ${symbolOf(digit)} of ${sayUnit(position, unit)}.`,
        text: `${sayConfined(position, fact)} Those all lie in ${cage.label}, which must therefore use it: its empty squares are ${saySets(sets, placedIn(position, cage))}. So ${sayOutcome(position, outcome)}.`,
      }));
    }
  }
}
