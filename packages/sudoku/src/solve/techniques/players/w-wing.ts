// W-Wing: two squares of the same two digits cannot both take one of them, if that would leave a unit no place for it.
import { bitOf, digitsOf, lowestDigit, symbolOf } from "../../../model/digits.js";
import { candidateAt, sees } from "../../../model/grid.js";
import type { Position } from "../position.js";
import { candidatesIn, type Step, tell } from "../step.js";
import { sayDigits, sayRemoved, saySquares, sayUnit } from "../words.js";

/** The unit with the fewest places for a digit, of those whose places it takes both wings to see. */
function bridgeOf(
  position: Position,
  wings: readonly number[],
  digit: number,
): { unit: number; homes: number[] } | undefined {
  const { grid } = position;
  const isSeenBy = (some: readonly number[], homes: readonly number[]): boolean =>
    homes.every((home) => some.some((wing) => sees(grid, wing, home)));
  return grid.units
    .map((_, unit) => ({ unit, homes: position.homes(unit, digit) }))
    .filter(({ homes }) => isSeenBy(wings, homes) && !wings.some((wing) => isSeenBy([wing], homes)))
    .sort((one, other) => one.homes.length - other.homes.length)[0];
}

function* stepsOf(position: Position, one: number, other: number): Generator<Step> {
  const { grid } = position;
  const [wings, pair] = [[one, other], position.candidates[one]];
  for (const digit of digitsOf(pair)) {
    const sure = pair ^ bitOf(digit);
    const eliminations = candidatesIn(position, position.seeingAll(wings, lowestDigit(sure)), sure);
    const bridge = eliminations.length > 0 && bridgeOf(position, wings, digit);
    if (!bridge) continue;
    const { unit, homes } = bridge;
    const ends = [other, one].flatMap((wing) => homes.find((home) => !sees(grid, wing, home)) ?? []);
    const marks = [one, ...ends, other].map((square) => candidateAt(grid, square, digit));
    yield tell(position, "W-Wing", { eliminations }, () => ({
      units: [unit],
      squares: wings,
      candidates: [...candidatesIn(position, wings, pair), ...candidatesIn(position, homes, bitOf(digit))],
      links: marks.slice(1).map((to, at) => ({ from: marks[at], to, strong: at === 1 })),
      where: `Look at the squares whose notes are just ${sayDigits(pair)}.`,
      text: `${saySquares(position, wings)} are each ${sayDigits(pair, "or")}. If both were ${symbolOf(digit)}, ${sayUnit(position, unit)} would lose its only places for it, ${saySquares(position, homes)}. So at least one of the two is ${sayDigits(sure)}, and ${sayRemoved(eliminations)}.`,
    }));
  }
}

export function* wWings(position: Position): Generator<Step> {
  const { grid, candidates } = position;
  const pairs = position.squaresWith(2);
  for (const [at, one] of pairs.entries())
    for (const other of pairs.slice(at + 1))
      if (candidates[one] === candidates[other] && !sees(grid, one, other)) yield* stepsOf(position, one, other);
}
