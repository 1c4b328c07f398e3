// Singles are a beginner's first hints, so they spell out each place and say what rules out the rest.
import { bitOf, isSingle, lowestDigit, maskOf, symbolOf } from "../../model/digits.js";
import { candidateAt } from "../../model/grid.js";
import type { Position } from "./position.js";
import { type Step, tell } from "./step.js";
import { baseRating } from "./table.js";
import { type Cover, coversOf, sayWhence } from "./witnesses.js";
import { capitalised, list, sayDigits, saySquare, sayUnit, speltOut } from "./words.js";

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
        text: speltOut(
          `${capitalised(sayUnit(position, unit))} lacks only its ${symbolOf(digit)}, which goes in its one empty square: ${saySquare(position, square)}.`,
        ),
      }),
    );
  }
}

/** Why a digit fits in none of the `others` of a unit, as a clause. */
function sayCovered(position: Position, others: readonly number[], covers: readonly Cover[]): string {
  const empty = position.emptyOf(others);
  const { length } = empty.filter((square) => !covers.some(({ covered }) => covered.includes(square)));
  if (covers.length === 0) return length > 0 ? "It is already ruled out of the other squares" : "The rest is full";
  const places = [...new Set(covers.flatMap((cover) => sayWhence(position, cover)))].sort();
  const rest =
    length > 0 ? `, and it is ruled out of ${length > 1 ? `${length} more squares` : "one more square"}` : "";
  return `There is one already ${list(places)}${rest}`;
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
        () => {
          const others = grid.units[unit].squares.filter((each) => each !== square);
          const covers = coversOf(position, others, bitOf(digit));
          return {
            units: [unit],
            covers,
            where: `Look at ${sayUnit(position, unit)}.`,
            text: speltOut(
              `${capitalised(sayUnit(position, unit))} needs its ${symbolOf(digit)}. ${sayCovered(position, others, covers)}, so the ${symbolOf(digit)} fits only in ${saySquare(position, square)}.`,
            ),
          };
        },
      );
    }
  }
}

/** Why a square can take none of the digits in `lost`, as a sentence or two. */
function saySeen(position: Position, square: number, lost: number, covers: readonly Cover[]): string {
  const byPlace = new Map<string, number>();
  for (const cover of covers) {
    const [place] = sayWhence(position, cover);
    byPlace.set(place, (byPlace.get(place) ?? 0) | bitOf(cover.digit));
  }
  const subject = `The square at ${saySquare(position, square)}`;
  const seen = [...byPlace].map(
    ([place, digits]) => `${sayDigits(digits, "or")}, which ${isSingle(digits) ? "is" : "are"} ${place}`,
  );
  const rest = lost & ~maskOf(covers.map(({ digit }) => digit));
  if (seen.length === 0) return `${subject} has had every other digit ruled out.`;
  const earlier = rest ? ` We know already that it is not ${sayDigits(rest, "or")}.` : "";
  return `${subject} cannot be ${seen.join(", nor ")}.${earlier}`;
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
      () => {
        const lost = grid.allDigits & ~bitOf(digit);
        const covers = coversOf(position, [square], lost);
        return {
          squares: [square],
          covers,
          where: `Look at the square at ${saySquare(position, square)}.`,
          text: speltOut(`${saySeen(position, square, lost, covers)} Only ${symbolOf(digit)} is left.`),
        };
      },
    );
  }
}
