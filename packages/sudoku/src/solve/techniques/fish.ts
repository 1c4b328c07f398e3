// Fish: when a digit's places in n rows lie in n columns, those columns have their digit in those rows. Or the reverse.
import { bitOf, digitsOf, symbolOf } from "../../model/digits.js";
import { combinations } from "./combinations.js";
import type { Position } from "./position.js";
import { candidatesIn, makeStep, type Step } from "./step.js";
import { list, sayRemoved } from "./words.js";

const NAMES = { 2: "X-Wing", 3: "swordfish", 4: "jellyfish" } as const;

export function* fish(position: Position, count: 2 | 3 | 4): Generator<Step> {
  const { size, units, allDigits } = position.grid;
  const numbers = digitsOf(allDigits);
  for (const [firstBase, firstCover] of [
    [size, 2 * size],
    [2 * size, size],
  ]) {
    const unitsAt = (first: number, lines: number): number[] => digitsOf(lines).map((line) => first + line - 1);
    const say = (first: number, lines: number): string => `${units[first].kind}s ${list(digitsOf(lines).map(String))}`;
    for (const digit of numbers) {
      const masks = numbers.map((line) => position.places(firstBase + line - 1, digit));
      for (const { members, union } of combinations(masks, count)) {
        const covers = unitsAt(firstCover, union);
        if (!covers.some((cover) => position.places(cover, digit) & ~members)) continue;
        const within = (lines: number): number[] => covers.flatMap((cover) => position.squaresAt(cover, lines));
        const eliminations = candidatesIn(position, within(~members), bitOf(digit));
        yield makeStep(position, {
          technique: NAMES[count],
          eliminations,
          units: unitsAt(firstBase, members),
          candidates: candidatesIn(position, within(members), bitOf(digit)),
          where: `Look at ${symbolOf(digit)} in the ${units[firstBase].kind}s.`,
          text: `In ${say(firstBase, members)}, the ${symbolOf(digit)} fits only in ${say(firstCover, union)}. Each of those ${units[firstCover].kind}s gets its ${symbolOf(digit)} there, so ${sayRemoved(eliminations)}.`,
        });
      }
    }
  }
}
