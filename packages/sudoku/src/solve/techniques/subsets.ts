// Subsets: when n squares of a unit and n digits have only each other, they are shut off from the rest of the unit.
import { bitOf, digitsOf, isSingle, symbolOf } from "../../model/digits.js";
import { candidateAt } from "../../model/grid.js";
import { combinations } from "./combinations.js";
import type { Position } from "./position.js";
import { candidatesIn, type Draft, makeStep, type Step } from "./step.js";
import { coversOf } from "./witnesses.js";
import { sayDigits, sayRemoved, saySquare, saySquares, sayUnit } from "./words.js";

const NOUNS = { 2: "pair", 3: "triple", 4: "quad" } as const;

export function* nakedSubsets(position: Position, count: 2 | 3 | 4): Generator<Step> {
  for (const [unit, { squares: all }] of position.grid.units.entries()) {
    const masks = all.map((square) => position.candidates[square]);
    for (const { members, union } of combinations(masks, count)) {
      const eliminations = candidatesIn(position, position.squaresAt(unit, ~members), union);
      if (eliminations.length === 0) continue;
      const squares = position.squaresAt(unit, members);
      yield makeStep(position, {
        technique: `naked ${NOUNS[count]}`,
        eliminations,
        units: [unit],
        squares,
        candidates: candidatesIn(position, squares, union),
        where: `Look at the notes in ${sayUnit(position, unit)}.`,
        text: `${saySquares(position, squares)} can hold only ${sayDigits(union)}, so they use those digits up for ${sayUnit(position, unit)}, and ${sayRemoved(eliminations)}.`,
      });
    }
  }
}

interface Hidden {
  readonly unit: number;
  readonly digits: number;
  readonly places: number;
}

function* hidden(position: Position, count: number): Generator<Hidden> {
  const everyDigit = digitsOf(position.grid.allDigits);
  for (let unit = 0; unit < position.grid.units.length; unit++) {
    const masks = everyDigit.map((digit) => position.places(unit, digit));
    for (const { members, union } of combinations(masks, count)) yield { unit, digits: members, places: union };
  }
}

/** What a hidden subset takes out of its squares, as far as the digits in `lost` go. */
function describe(position: Position, { unit, digits, places }: Hidden, lost: number): Omit<Draft, "technique"> {
  const squares = position.squaresAt(unit, places);
  const eliminations = candidatesIn(position, squares, lost);
  return {
    eliminations,
    units: [unit],
    squares,
    candidates: candidatesIn(position, squares, digits),
    covers: coversOf(position, position.squaresAt(unit, ~places), digits),
    where: `Look at where digits can go in ${sayUnit(position, unit)}.`,
    text: `In ${sayUnit(position, unit)}, the digits ${sayDigits(digits)} fit only in ${saySquares(position, squares)}. They fill those squares, so ${sayRemoved(eliminations)}.`,
  };
}

export function* hiddenSubsets(position: Position, count: 2 | 3 | 4): Generator<Step> {
  for (const subset of hidden(position, count)) {
    if (!position.squaresAt(subset.unit, subset.places).some((square) => position.candidates[square] & ~subset.digits))
      continue;
    yield makeStep(position, { technique: `hidden ${NOUNS[count]}`, ...describe(position, subset, ~subset.digits) });
  }
}

/** A hidden subset that at once leaves another digit one place in its unit. */
export function* directSubsets(position: Position, count: 2 | 3): Generator<Step> {
  for (const subset of hidden(position, count)) {
    for (const digit of digitsOf(position.grid.allDigits & ~subset.digits)) {
      const places = position.places(subset.unit, digit);
      if (isSingle(places) || !isSingle(places & ~subset.places)) continue;
      const [square] = position.squaresAt(subset.unit, places & ~subset.places);
      const draft = describe(position, subset, bitOf(digit));
      yield makeStep(position, {
        ...draft,
        technique: `direct hidden ${NOUNS[count]}`,
        placements: [candidateAt(position.grid, square, digit)],
        covers: [
          ...(draft.covers ?? []),
          ...coversOf(position, position.squaresAt(subset.unit, ~(places | subset.places)), bitOf(digit)),
        ],
        text: `${draft.text} That leaves ${saySquare(position, square)} for ${symbolOf(digit)}.`,
      });
    }
  }
}
