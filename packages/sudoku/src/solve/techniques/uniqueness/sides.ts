// The sides of a rectangle, and a digit that is locked in them: it has no other place in their lines.
import { bitOf, symbolOf } from "../../../model/digits.js";
import type { Position } from "../position.js";
import { candidatesIn, type Link } from "../step.js";
import { sayUnit } from "../words.js";
import type { Corners } from "./corners.js";

/** A side, and the row or column that it lies in. */
interface Side {
  readonly unit: number;
  readonly ends: readonly number[];
}

/** The side from a corner to the next. */
export function sideAt({ grid }: Position, corners: Corners, at: number): Side {
  return { unit: grid.unitsOf[corners[at % 4]][1 + (at % 2)], ends: [corners[at % 4], corners[(at + 1) % 4]] };
}

export const areLocked = (position: Position, sides: readonly Side[], digit: number): boolean =>
  sides.every(({ unit, ends }) => position.homes(unit, digit).every((square) => ends.includes(square)));

export const sayLocked = (position: Position, [one, other]: readonly Side[], digit: number): string =>
  `In ${sayUnit(position, one.unit)} and ${sayUnit(position, other.unit)}, ${symbolOf(digit)} fits only in these corners.`;

export function linksAlong(position: Position, sides: readonly Side[], digit: number): Link[] {
  return sides.flatMap(({ ends }) => {
    const [from, to] = candidatesIn(position, ends, bitOf(digit));
    return to ? [{ from, to, strong: true }] : [];
  });
}
