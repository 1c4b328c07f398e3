// The digits on the board that a step rests on, so that a player need not take the candidates on trust.
import { digitsOf } from "../../model/digits.js";
import { type Candidate, candidateAt, type Grid, type Square, sees, squareAt, type Unit } from "../../model/grid.js";
import type { Position } from "./position.js";
import { sayUnit } from "./words.js";

/** A digit on the board that a step rests on. */
export interface Witness extends Candidate {
  /** The empty squares that it keeps its digit out of, as far as the step needs. */
  readonly rulesOut: readonly Square[];
  /** The rows, columns and regions along which it does so. */
  readonly units: readonly Unit[];
}

/** A filled square, and the empty ones that it keeps its digit out of. */
export interface Cover {
  readonly square: number;
  readonly digit: number;
  readonly covered: readonly number[];
  /** The units that it does so along. Peers by a rule, such as a knight's move, share none. */
  readonly units: readonly number[];
}

/** The fewest of some filled squares that between them see all of `open`. One of them must see its first square. */
function fewest(grid: Grid, holders: readonly number[], open: readonly number[]): number[] {
  const tries = [{ chosen: [] as number[], open }];
  for (const { chosen, open: left } of tries) {
    if (left.length === 0) return chosen;
    for (const holder of holders)
      if (sees(grid, holder, left[0]))
        tries.push({ chosen: [...chosen, holder], open: left.filter((square) => !sees(grid, holder, square)) });
  }
  return [];
}

function unitsBetween({ unitsOf }: Grid, holder: number, covered: readonly number[]): number[] {
  const [region, ...lines] = unitsOf[holder];
  const shared = (square: number): number[] => [...lines, region].filter((unit) => unitsOf[square].includes(unit));
  const forAll = shared(covered[0]).find((unit) => covered.every((square) => unitsOf[square].includes(unit)));
  return forAll === undefined ? [...new Set(covered.flatMap((square) => shared(square).slice(0, 1)))] : [forAll];
}

/** For each of some digits, the fewest on the board that keep it out of all the empty `squares` that any can. */
export function coversOf(position: Position, squares: readonly number[], digits: number): Cover[] {
  if (position.isSilent) return [];
  const { grid, values } = position;
  return digitsOf(digits).flatMap((digit) => {
    const holders = [...values.keys()].filter((square) => values[square] === digit);
    const open = position.emptyOf(squares).filter((square) => holders.some((holder) => sees(grid, holder, square)));
    return fewest(grid, holders, open).map((square) => {
      const covered = open.filter((each) => sees(grid, square, each));
      return { square, digit, covered, units: unitsBetween(grid, square, covered) };
    });
  });
}

export function witnessOf(grid: Grid, { square, digit, covered, units }: Cover): Witness {
  return {
    ...candidateAt(grid, square, digit),
    rulesOut: covered.map((each) => squareAt(grid, each)),
    units: units.flatMap((unit): Unit[] => {
      const found = grid.units[unit];
      return found.kind === "extra" ? [] : [{ kind: found.kind, index: found.index }];
    }),
  };
}

/** Where a cover's digit stands, as its covered squares see it: "in row 2", or "in reach of the anti-king rule". */
export function sayWhence(position: Position, { square, covered, units }: Cover): string[] {
  const { unitsOf, constraints } = position.grid;
  const byRule = covered
    .filter((each) => !units.some((unit) => unitsOf[each].includes(unit)))
    .flatMap(
      (each) =>
        constraints.find((one) => one.kind !== "pair" && [square, each].every((end) => one.squares.includes(end))) ??
        [],
    )
    .map(({ source: { label } }) => (label.endsWith(" rule") ? `in reach of ${label}` : `in ${label}`));
  return [...units.map((unit) => `in ${sayUnit(position, unit)}`), ...byRule];
}
