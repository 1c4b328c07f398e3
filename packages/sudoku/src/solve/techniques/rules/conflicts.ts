// A set of digits that a cage cannot use, because a square or another cage beside it would be left with nothing.
import { withinSet } from "../../../model/constraint.js";
import { bitOf, digitsOf } from "../../../model/digits.js";
import type { Position } from "../position.js";
import { type Step, tell } from "../step.js";
import { sayDigits, saySquare } from "../words.js";
import { fittingSets, leftBy, placedIn, sayNeed, saySets } from "./cages.js";
import { type Cage, cluesOf, isCage } from "./clues.js";
import { outcomeOf, sayOutcome } from "./scan.js";

const MOST_SETS = 6;

/** The square, or else the cage, that has nothing left if `cage` holds `set`. */
function victimOf(position: Position, cage: Cage, set: number): number | Cage | undefined {
  const way = withinSet(position.masksOf(cage.squares), set) ?? [];
  const lost = new Map<number, number>();
  for (const digit of digitsOf(set & ~placedIn(position, cage))) {
    const homes = cage.squares.filter((_, at) => way[at] & bitOf(digit));
    // Hidden singles can take all of a digit's places in a set that seems to fit.
    if (homes.length === 0) continue;
    for (const square of position.seeingAll(homes, digit))
      if (!cage.squares.includes(square)) lost.set(square, (lost.get(square) ?? 0) | bitOf(digit));
  }
  for (const [square, digits] of lost) if (position.candidates[square] === digits) return square;
  const near = new Set([...lost.keys()].flatMap((square) => cluesOf(position.grid).at[square].filter(isCage)));
  return [...near].find(({ squares, sets }) => {
    const masks = position.masksOf(squares).map((mask, at) => mask & ~(lost.get(squares[at]) ?? 0));
    return !sets.some((other) => withinSet(masks, other));
  });
}

function sayVictim(position: Position, victim: number | Cage): string {
  return typeof victim === "number"
    ? `${saySquare(position, victim)}, which is ${sayDigits(position.candidates[victim], "or")}`
    : `${victim.label}, which needs ${saySets(fittingSets(position, victim), placedIn(position, victim))}`;
}

export function* cageConflicts(position: Position): Generator<Step> {
  for (const cage of cluesOf(position.grid).cages) {
    const sets = fittingSets(position, cage);
    if (sets.length < 2 || sets.length > MOST_SETS) continue;
    const conflicts = sets.flatMap((set) => {
      const victim = victimOf(position, cage, set);
      return victim === undefined ? [] : { set, victim };
    });
    if (conflicts.length === 0) continue;
    const kept = sets.filter((set) => !conflicts.some((conflict) => conflict.set === set));
    const outcome = outcomeOf(position, cage.squares, leftBy(position, cage, kept));
    if (!outcome) continue;
    yield tell(position, "cage conflict", outcome, () => {
      const placed = placedIn(position, cage);
      const reasons = conflicts.map(
        ({ set, victim }) => `${saySets([set], placed)} would leave nothing for ${sayVictim(position, victim)}.`,
      );
      const victims = conflicts.flatMap(({ victim }) => (typeof victim === "number" ? victim : victim.squares));
      return {
        squares: [...new Set([...cage.squares, ...victims])],
        where: `Look at what ${cage.label} would take from the squares around it.`,
        text: `${sayNeed(position, cage)}. Using ${reasons.join(" Using ")} That leaves ${saySets(kept, placed)}, so ${sayOutcome(position, outcome)}.`,
      };
    });
  }
}
