/*
 * Fish of any shape. Some base units each need a digit, and its places in them lie in as many cover units, but for the
 * fins. Either a fin holds the digit or the covers get theirs from the bases, so a square of a cover that is in no base
 * and sees every fin loses it. A place that two bases share could serve both, so it is a fin wherever it lies.
 */
import { countBits } from "../../../../model/digits.js";
import { sees } from "../../../../model/grid.js";
import type { Position } from "../../position.js";
import { squaresInNoTemplate } from "./templates.js";

export interface Fish {
  readonly digit: number;
  readonly bases: readonly number[];
  readonly covers: readonly number[];
  readonly fins: readonly number[];
  readonly losers: readonly number[];
}

/** How many bases there are, and whether regions may stand for lines. */
export interface Shape {
  readonly count: number;
  readonly hasRegions: boolean;
}

/** Where a square's units stand in `unitsOf`. */
const [REGION, ROW, COLUMN] = [0, 1, 2];

/** Adds to `found` each way to cover the homes of some bases by units of some kinds. */
function cover(
  position: Position,
  start: Fish,
  homes: readonly number[],
  kinds: readonly number[],
  found: Fish[],
): void {
  const { grid } = position;
  const { bases } = start;
  const [covers, fins]: number[][] = [[], []];
  const isCovered = (square: number): boolean => kinds.some((kind) => covers.includes(grid.unitsOf[square][kind]));
  const extend = (from: number, victims: readonly number[]): void => {
    let at = from;
    while (at < homes.length && isCovered(homes[at])) at++;
    if (at === homes.length) {
      const losers = covers.length === bases.length ? victims.filter(isCovered) : [];
      if (losers.length > 0) found.push({ ...start, covers: [...covers], fins: [...start.fins, ...fins], losers });
      return;
    }
    const square = homes[at];
    for (const kind of covers.length < bases.length ? kinds : []) {
      const unit = grid.unitsOf[square][kind];
      if (bases.includes(unit) || fins.some((fin) => grid.unitsOf[fin][kind] === unit)) continue;
      covers.push(unit);
      extend(at + 1, victims);
      covers.pop();
    }
    const seeing = victims.filter((victim) => sees(grid, victim, square));
    if (seeing.length === 0) return;
    fins.push(square);
    extend(at + 1, seeing);
    fins.pop();
  };
  extend(0, start.losers);
}

/** Every fish of a digit and a shape that removes something. */
export function findFish(position: Position, digit: number, { count, hasRegions }: Shape): Fish[] {
  const { size } = position.grid;
  const removable = squaresInNoTemplate(position, digit);
  const found: Fish[] = [];
  if (removable.length === 0) return found;
  for (const [baseKind, coverKind] of [
    [ROW, COLUMN],
    [COLUMN, ROW],
  ]) {
    const withRegions = (kind: number): number[] => (hasRegions ? [kind, REGION] : [kind]);
    const choices = withRegions(baseKind)
      .flatMap((kind) => Array.from({ length: size }, (_, index) => kind * size + index))
      .filter((unit) => countBits(position.places(unit, digit)) > 1)
      .map((unit) => ({ unit, own: position.homes(unit, digit) }));
    const choose = (
      from: number,
      bases: number[],
      homes: number[],
      fins: number[],
      losers: readonly number[],
    ): void => {
      if (bases.length === count) {
        cover(position, { digit, bases, covers: [], fins, losers }, homes, withRegions(coverKind), found);
        return;
      }
      for (let next = from; next < choices.length; next++) {
        const { unit, own } = choices[next];
        const shared = own.filter((square) => homes.includes(square));
        const left = losers.filter(
          (loser) => !own.includes(loser) && shared.every((fin) => sees(position.grid, loser, fin)),
        );
        if (left.length === 0) continue;
        const unshared = [...homes, ...own].filter((square) => !shared.includes(square));
        choose(next + 1, [...bases, unit], unshared, [...fins, ...shared], left);
      }
    };
    choose(0, [], [], [], removable);
  }
  return found;
}
