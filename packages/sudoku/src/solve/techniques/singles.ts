import { isSingle, lowestDigit, symbolOf } from "../../model/digits.js";
import { candidateAt } from "../../model/grid.js";
import { baseRating } from "./names.js";
import type { Position } from "./position.js";
import { type Step, tell } from "./step.js";
import { capitalised, saySquare, sayUnit } from "./words.js";

export function* lastSquares(position: Position): Generator<Step> {
  const { grid, values, candidates } = position;
  for (let unit = 0; unit < grid.units.length; unit++) {
    let [square, empty] = [-1, 0];
    for (const other of grid.units[unit].squares) {
      if (values[other] !== 0) continue;
      square = other;
      empty++;
    }
    if (empty !== 1 || !isSingle(candidates[square])) continue;
    const digit = lowestDigit(candidates[square]);
    yield tell(
      position,
      "last square",
      { rating: baseRating("last square"), placements: [candidateAt(grid, square, digit)] },
      () => ({
        units: [unit],
        where: `Look at ${sayUnit(position, unit)}.`,
        text: `${capitalised(sayUnit(position, unit))} has one empty square, ${saySquare(position, square)}, and lacks only ${symbolOf(digit)}.`,
      }),
    );
  }
}

export function* hiddenSingles(position: Position): Generator<Step> {
  const { grid } = position;
  for (let unit = 0; unit < grid.units.length; unit++) {
    for (let digit = 1; digit <= grid.size; digit++) {
      if (!isSingle(position.places(unit, digit))) continue;
      const [square] = position.homes(unit, digit);
      yield tell(
        position,
        "hidden single",
        { rating: grid.units[unit].kind === "region" ? 1.2 : 1.5, placements: [candidateAt(grid, square, digit)] },
        () => ({
          units: [unit],
          where: `Look at ${sayUnit(position, unit)}.`,
          text: `In ${sayUnit(position, unit)}, the ${symbolOf(digit)} fits only in ${saySquare(position, square)}.`,
        }),
      );
    }
  }
}

export function* nakedSingles(position: Position): Generator<Step> {
  const { grid, candidates } = position;
  for (let square = 0; square < grid.area; square++) {
    if (!isSingle(candidates[square])) continue;
    const digit = lowestDigit(candidates[square]);
    yield tell(
      position,
      "naked single",
      { rating: baseRating("naked single"), placements: [candidateAt(grid, square, digit)] },
      () => ({
        squares: [square],
        where: `Look at ${saySquare(position, square)}.`,
        text: `Every digit but ${symbolOf(digit)} is ruled out of ${saySquare(position, square)}.`,
      }),
    );
  }
}
