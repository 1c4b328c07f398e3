// The sets of digits that make a cage's sum.
import { sumOf } from "../../../model/combinations.js";
import { unionOf, withinSet } from "../../../model/constraint.js";
import { bitOf, digitsOf, symbolOf } from "../../../model/digits.js";
import { candidateAt, type Grid } from "../../../model/grid.js";
import type { Position } from "../position.js";
import { type Finder, tell } from "../step.js";
import { capitalised, list, sayDigits, saySquare } from "../words.js";
import { type Cage, cluesOf } from "./clues.js";
import { outcomeOf, sayOutcome, scan } from "./scan.js";

/** More sets than this are counted, and not spelt out. */
const MOST_NAMED = 6;

export const cagesOf = (grid: Grid): readonly Cage[] => cluesOf(grid).cages;

export const placedIn = ({ values }: Position, { squares }: Cage): number =>
  squares.reduce((mask, square) => mask | ((1 << values[square]) >> 1), 0);

/** The sets that the candidates still allow. */
export function fittingSets(position: Position, { squares, sets }: Cage): number[] {
  const masks = position.masksOf(squares);
  return sets.filter((set) => withinSet(masks, set));
}

/** What some of a cage's sets leave of its squares. */
export function leftBy(position: Position, { squares }: Cage, sets: readonly number[]): number[] {
  const masks = position.masksOf(squares);
  const left = masks.map(() => 0);
  for (const set of sets) {
    const way = withinSet(masks, set);
    for (let at = 0; way && at < left.length; at++) left[at] |= way[at];
  }
  return left;
}

/** "1+8, 2+7 or 3+6", without the digits that are placed. */
export function saySets(sets: readonly number[], placed: number): string {
  if (sets.length > MOST_NAMED) return `${sets.length} sets`;
  const spelt = sets.map((set) =>
    digitsOf(set & ~placed)
      .map(symbolOf)
      .join("+"),
  );
  return list(spelt.sort(), "or");
}

/** "The 15 cage at r1c1 has its 6, and needs 9 more from 2 squares" */
export function sayNeed(position: Position, cage: Cage): string {
  const placed = placedIn(position, cage);
  const { length } = position.emptyOf(cage.squares);
  return placed === 0
    ? `${capitalised(cage.label)} needs ${length} different digits`
    : `${capitalised(cage.label)} has its ${sayDigits(placed)}, and needs ${cage.total - sumOf(placed)} more from ${length} square${length > 1 ? "s" : ""}`;
}

export const cageRemainders: Finder = /* @__PURE__ */ scan(cagesOf, (position, cage) => {
  const empty = position.emptyOf(cage.squares);
  if (empty.length !== 1) return undefined;
  const placed = placedIn(position, cage);
  const digit = cage.total - sumOf(placed);
  if (digit < 1 || digit > position.grid.size || !(position.candidates[empty[0]] & bitOf(digit))) return undefined;
  return tell(position, "cage remainder", { placements: [candidateAt(position.grid, empty[0], digit)] }, () => ({
    squares: cage.squares,
    where: `Look at ${cage.label}.`,
    text: `${capitalised(cage.label)} has ${placed ? `its ${sayDigits(placed)}` : "just one square"}, so ${saySquare(position, empty[0])} is ${placed ? `${cage.total} − ${sumOf(placed)} = ` : ""}${symbolOf(digit)}.`,
  }));
});

/** The digits that are in no way to make the sum, whatever the notes say. */
export const cageSums: Finder = /* @__PURE__ */ scan(cagesOf, (position, cage) => {
  const placed = placedIn(position, cage);
  const sets = cage.sets.filter((set) => (set & placed) === placed);
  const digits = unionOf(sets);
  const outcome = outcomeOf(position, cage.squares, new Array<number>(cage.squares.length).fill(digits));
  if (!outcome) return undefined;
  return tell(position, "cage combinations", outcome, () => ({
    squares: cage.squares,
    where: `Look at the ways to make ${cage.label}.`,
    text: `${sayNeed(position, cage)}, ${sets.length > MOST_NAMED ? `and none of the ${sets.length} ways to make that uses ${sayDigits(position.grid.allDigits & ~digits, "or")}` : `which can only be ${saySets(sets, placed)}`}. So ${sayOutcome(position, outcome)}.`,
  }));
});

/** The sets that the notes allow, in a cage of two empty squares or with at most `mostSets` of them. */
export const cageCombinations = (mostSets: number): Finder =>
  scan(cagesOf, (position, cage) => {
    const empty = position.emptyOf(cage.squares);
    if (empty.length === 0) return undefined;
    const sets = fittingSets(position, cage);
    if (empty.length > 2 && sets.length > mostSets) return undefined;
    const outcome = outcomeOf(position, cage.squares, leftBy(position, cage, sets));
    if (!outcome) return undefined;
    return tell(position, "cage combinations", outcome, () => ({
      squares: cage.squares,
      where: `Look at what still fits in ${cage.label}.`,
      text: `${sayNeed(position, cage)}. With what its squares can still take, that is ${sets.length > MOST_NAMED ? "one of " : ""}${saySets(sets, placedIn(position, cage))}. Whichever way round, ${sayOutcome(position, outcome)}.`,
    }));
  });
