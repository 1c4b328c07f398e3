/*
 * A deadly pattern is a set of candidates that has no solution or several. A puzzle with one solution cannot come down
 * to it, so at least one of the extra candidates in its squares is true. This file draws the conclusions.
 */
import { bitOf, countBits, digitsOf, isSingle, lowestDigit, symbolOf } from "../../../model/digits.js";
import type { Candidate } from "../../../model/grid.js";
import { combinations } from "../combinations.js";
import type { Position } from "../position.js";
import { candidatesIn } from "../step.js";
import { list, type OnGrid, sayDigits, sayRemoved, saySquare, saySquares, sayUnit } from "../words.js";

/** The squares that have extra candidates, each with their mask. */
export type Extras = ReadonlyMap<number, number>;

export interface Conclusion {
  /** One square has extras; all extras are one digit; they complete a naked subset; or a digit is locked in two squares. */
  readonly kind: "square" | "digit" | "subset" | "lock";
  /** For a subset: its digits, and the unit's other digits. */
  readonly sizes?: readonly [number, number];
  readonly eliminations: readonly Candidate[];
  readonly reason: string;
}

/** Whether only units bind some squares. A cage, a line or a knight's move could tell two ways to fill them apart. */
export const areFree = ({ grid }: OnGrid, squares: readonly number[]): boolean =>
  !grid.constraints.some((constraint) => constraint.squares.some((square) => squares.includes(square)));

const LARGEST_SUBSET = 6;

function* inUnit(position: Position, extras: Extras, unit: number, extraDigits: number): Generator<Conclusion> {
  const { candidates, grid } = position;
  const squares = [...extras.keys()];
  if (squares.length === 2) {
    for (const digit of digitsOf(candidates[squares[0]] & candidates[squares[1]] & ~extraDigits)) {
      if (countBits(position.places(unit, digit)) !== 2) continue;
      const eliminations = [...extras].flatMap(([square, mask]) =>
        candidatesIn(position, [square], ~(mask | bitOf(digit))),
      );
      yield {
        kind: "lock",
        eliminations,
        reason: ` The other of the two is then the ${symbolOf(digit)} of ${sayUnit(position, unit)}.`,
      };
    }
  }
  const others = grid.units[unit].squares.filter((square) => candidates[square] !== 0 && !extras.has(square));
  const masks = others.map((square) => candidates[square] | extraDigits);
  for (let size = Math.max(2, countBits(extraDigits)); size <= Math.min(others.length, LARGEST_SUBSET); size++) {
    for (const { members, union } of combinations(masks, size - 1, size)) {
      const [inside, outside] = [1, 0].map((flag) => others.filter((_, at) => ((members >> at) & 1) === flag));
      yield {
        kind: "subset",
        sizes: [size, others.length + squares.length - size],
        eliminations: candidatesIn(position, outside, union),
        reason: ` With ${saySquares(position, inside)}, that uses up ${sayDigits(union)} in ${sayUnit(position, unit)}.`,
      };
    }
  }
}

export function conclusions(position: Position, extras: Extras): Conclusion[] {
  const squares = [...extras.keys()];
  const digits = [...extras.values()].reduce((all, mask) => all | mask, 0);
  const { unitsOf } = position.grid;
  let found: Conclusion[];
  if (squares.length === 1)
    found = [{ kind: "square", eliminations: candidatesIn(position, squares, ~digits), reason: "" }];
  else {
    const shared = unitsOf[squares[0]].filter((unit) => squares.every((square) => unitsOf[square].includes(unit)));
    found = shared.flatMap((unit) => [...inUnit(position, extras, unit, digits)]);
    if (isSingle(digits)) {
      found.unshift({
        kind: "digit",
        eliminations: candidatesIn(position, position.seeingAll(squares, lowestDigit(digits)), digits),
        reason: "",
      });
    }
  }
  return found.filter(({ eliminations }) => eliminations.length > 0);
}

export function sayConclusion(position: Position, extras: Extras, { reason, eliminations }: Conclusion): string {
  const ways = [...extras].map(([square, mask]) => `${saySquare(position, square)} is ${sayDigits(mask, "or")}`);
  return `The puzzle has one solution, so ${list(ways, "or")}.${reason} So ${sayRemoved(eliminations)}.`;
}
