// Empty rectangle: a digit's places in a region lie in one row and one column, so losing one arm puts it in the other.
import { bitOf, countBits, digitsOf, symbolOf } from "../../../model/digits.js";
import { candidateAt } from "../../../model/grid.js";
import type { Position } from "../position.js";
import { candidatesIn, type Step, tell } from "../step.js";
import { sayRegion, sayRemoved, saySquare, saySquares, sayUnit } from "../words.js";

/** A region's places for a digit: those in the line `entry`, and the rest, which are in the line `exit` across it. */
interface Cross {
  readonly region: number;
  readonly entry: number;
  readonly exit: number;
  readonly entryArm: readonly number[];
  readonly exitArm: readonly number[];
}

function* crosses(position: Position, digit: number, entryKind: number, exitKind: number): Generator<Cross> {
  const { size, unitsOf, units } = position.grid;
  for (let region = 0; region < size; region++) {
    const homes = position.homes(region, digit);
    for (const entry of new Set(homes.map((square) => unitsOf[square][entryKind]))) {
      const entryArm = homes.filter((square) => units[entry].squares.includes(square));
      const exitArm = homes.filter((square) => !entryArm.includes(square));
      if (exitArm.length === 0) continue;
      const exit = unitsOf[exitArm[0]][exitKind];
      const isInExit = (square: number): boolean => unitsOf[square][exitKind] === exit;
      if (exitArm.every(isInExit) && !entryArm.every(isInExit)) yield { region, entry, exit, entryArm, exitArm };
    }
  }
}

/** The steps that a cross makes with a line in which the digit has two places, `near` being in the cross's entry. */
function* stepsFrom(position: Position, digit: number, cross: Cross, exitKind: number): Generator<Step> {
  const { grid } = position;
  const { region, entry, exit, entryArm, exitArm } = cross;
  const symbol = symbolOf(digit);
  for (const near of position.homes(entry, digit)) {
    const line = grid.unitsOf[near][exitKind];
    if (entryArm.includes(near) || line === exit || countBits(position.places(line, digit)) !== 2) continue;
    const [far] = position.homes(line, digit).filter((square) => square !== near);
    const losers = position
      .seeingAll([far], digit)
      .filter((square) => grid.unitsOf[square][exitKind] === exit && grid.unitsOf[square][0] !== region);
    if (losers.length === 0) continue;
    const eliminations = candidatesIn(position, losers, bitOf(digit));
    const marks = [far, near, entryArm[0], exitArm[0]].map((square) => candidateAt(grid, square, digit));
    yield tell(position, "empty rectangle", { eliminations }, () => ({
      units: [region, line],
      candidates: candidatesIn(position, [far, near, ...entryArm, ...exitArm], bitOf(digit)),
      links: marks.slice(1).map((to, at) => ({ from: marks[at], to, strong: at !== 1 })),
      where: `Look at the shape that the places for ${symbol} make in ${sayUnit(position, region)}.`,
      text: `In ${sayUnit(position, region)}, the ${symbol} fits only along ${sayUnit(position, entry)} and ${sayUnit(position, exit)}. If ${saySquare(position, far)} is not ${symbol}, ${sayUnit(position, line)} has it in ${saySquare(position, near)}, which leaves the ${sayRegion(position)} only ${sayUnit(position, exit)}. So ${symbol} is in ${saySquares(position, [far, ...exitArm], "or")}, and ${sayRemoved(eliminations)}.`,
    }));
  }
}

export function* emptyRectangles(position: Position): Generator<Step> {
  for (const digit of digitsOf(position.grid.allDigits))
    for (const [entryKind, exitKind] of [
      [1, 2],
      [2, 1],
    ])
      for (const cross of crosses(position, digit, entryKind, exitKind))
        yield* stepsFrom(position, digit, cross, exitKind);
}
