// Aligned pair exclusion: two squares cannot take the two digits of a square that sees them both.
import { bitOf, digitsOf, symbolOf } from "../../model/digits.js";
import { candidateAt, sees } from "../../model/grid.js";
import type { Position } from "./position.js";
import { candidatesIn, makeStep, type Step } from "./step.js";
import { list, saySquare } from "./words.js";

export function* alignedPairs(position: Position): Generator<Step> {
  const { grid, candidates } = position;
  const pairs = position.squaresWith(2);
  for (let square = 0; square < grid.area; square++) {
    if (candidates[square] === 0) continue;
    const nearPairs = pairs.filter((pair) => sees(grid, square, pair));
    for (const digit of digitsOf(candidates[square])) {
      const threatened = nearPairs.filter((pair) => position.has(pair, digit));
      if (threatened.length < 2) continue;
      for (let partner = 0; partner < grid.area; partner++) {
        if (partner === square || candidates[partner] === 0) continue;
        const isAligned = sees(grid, square, partner);
        let left = candidates[partner] & ~(isAligned ? bitOf(digit) : 0);
        const emptied: number[] = [];
        for (const pair of threatened) {
          const other = candidates[pair] ^ bitOf(digit);
          if (!(left & other) || !sees(grid, pair, partner)) continue;
          left ^= other;
          emptied.push(pair);
        }
        if (left !== 0) continue;
        const [name, symbol] = [saySquare(position, square), symbolOf(digit)];
        const reasons = emptied.map(
          (pair) =>
            `${symbolOf(digitsOf(candidates[pair] ^ bitOf(digit))[0])} would leave ${saySquare(position, pair)} empty`,
        );
        if (isAligned && position.has(partner, digit)) reasons.push(`${symbol} would clash`);
        yield makeStep(position, {
          technique: "aligned pair exclusion",
          eliminations: [candidateAt(grid, square, digit)],
          squares: [square, partner],
          candidates: candidatesIn(position, [partner, ...emptied], grid.allDigits),
          where: `Look at the digits that ${name} and ${saySquare(position, partner)} could take together.`,
          text: `If ${name} is ${symbol}, nothing fits in ${saySquare(position, partner)}: ${list(reasons)}. So ${name} cannot be ${symbol}.`,
        });
      }
    }
  }
}
