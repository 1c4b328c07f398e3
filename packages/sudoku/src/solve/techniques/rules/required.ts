// A digit that a clue cannot do without is lost to each square that sees all its places there.
import { unionOf } from "../../../model/constraint.js";
import { bitOf, digitsOf, symbolOf } from "../../../model/digits.js";
import { type Candidate, candidateAt } from "../../../model/grid.js";
import type { Position } from "../position.js";
import { candidatesIn, type Finder, type Step, tell } from "../step.js";
import { capitalised, sayDigits, sayRemoved, saySquares } from "../words.js";
import { cagesOf, fittingSets, placedIn, sayNeed, saySets } from "./cages.js";
import { type Clue, cluesOf } from "./clues.js";
import { scan } from "./scan.js";

/** The candidates that go if some squares hold `digit` between them. */
function lostTo(position: Position, squares: readonly number[], digit: number): Candidate[] {
  const homes = squares.filter((square) => position.has(square, digit));
  return homes.length > 0 ? candidatesIn(position, position.seeingAll(homes, digit), bitOf(digit)) : [];
}

function conclude(position: Position, clue: Clue, required: number, sayWhy: () => string): Step | undefined {
  const where = `Look for a digit that ${clue.label} cannot do without.`;
  for (const digit of digitsOf(required)) {
    const homes = clue.squares.filter((square) => position.has(square, digit));
    if (homes.length !== 1) continue;
    return tell(position, "required digit", { placements: [candidateAt(position.grid, homes[0], digit)] }, () => ({
      squares: clue.squares,
      where,
      text: `${sayWhy()} Its only place for ${symbolOf(digit)} is ${saySquares(position, homes)}.`,
    }));
  }
  const eliminations = digitsOf(required).flatMap((digit) => lostTo(position, clue.squares, digit));
  if (eliminations.length === 0) return undefined;
  return tell(position, "required digit", { eliminations }, () => {
    const digits = unionOf(eliminations.map(({ digit }) => bitOf(digit)));
    const homes = clue.squares.filter((square) => position.candidates[square] & digits);
    return {
      squares: clue.squares,
      candidates: candidatesIn(position, homes, digits),
      where,
      text: `${sayWhy()} So it must hold ${sayDigits(digits)}, in ${saySquares(position, homes, homes.length > digitsOf(digits).length ? "or" : "and")}. ${digitsOf(digits).length > 1 ? "Squares that see all of a digit's places" : "Squares that see all of those"} lose it: ${sayRemoved(eliminations)}.`,
    };
  });
}

/** In cages that have at most `mostSets` sets left. */
export const requiredByCages = (mostSets: number): Finder =>
  scan(cagesOf, (position, cage) => {
    if (position.emptyOf(cage.squares).length < 2) return undefined;
    const [sets, placed] = [fittingSets(position, cage), placedIn(position, cage)];
    if (sets.length === 0 || sets.length > mostSets) return undefined;
    const sayWhy = (): string => `${sayNeed(position, cage)}, which can now only be ${saySets(sets, placed)}.`;
    return conclude(position, cage, sets.reduce((all, set) => all & set) & ~placed, sayWhy);
  });

export const requiredByClues: Finder = /* @__PURE__ */ scan(
  (grid) => cluesOf(grid).others,
  (position, clue) => {
    const masks = position.masksOf(clue.squares);
    const open = unionOf(clue.squares.map((square) => position.candidates[square]));
    const required = digitsOf(open).filter(
      (digit) =>
        !clue.squares.some((square) => position.values[square] === digit) &&
        lostTo(position, clue.squares, digit).length > 0 &&
        clue.narrow(masks.map((mask) => mask & ~bitOf(digit))).includes(0),
    );
    const digits = unionOf(required.map(bitOf));
    const sayWhy = (): string =>
      `${capitalised(clue.label)} tells us that ${clue.demand}, and its notes leave no way to do without ${sayDigits(digits, "or")}.`;
    return conclude(position, clue, digits, sayWhy);
  },
);
