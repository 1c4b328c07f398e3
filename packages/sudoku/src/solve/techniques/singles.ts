import { isSingle, lowestDigit, symbolOf } from "../../model/digits.js";
import { candidateAt } from "../../model/grid.js";
import type { Position } from "./position.js";
import { type Step, tell } from "./step.js";
import { baseRating } from "./table.js";
import { capitalised, saySquare, sayUnit } from "./words.js";

export function* lastSquares(position: Position): Generator<Step> {
  const { grid, emptyIn, candidates } = position;
  for (let unit = emptyIn.indexOf(1); unit >= 0; unit = emptyIn.indexOf(1, unit + 1)) {
    const [square] = position.emptyOf(grid.units[unit].squares);
    if (!isSingle(candidates[square])) continue;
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
    for (let lone = position.loneDigits(unit); lone !== 0; lone &= lone - 1) {
      const digit = lowestDigit(lone);
      const [square] = grid.units[unit].squares.filter((each) => position.has(each, digit));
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
