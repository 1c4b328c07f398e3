// Avoidable rectangles: digits that the player placed can swap as well as notes can. Only a given pins a corner.

import { bitOf } from "../../../model/digits.js";
import type { Position } from "../position.js";
import { candidatesIn, type Step, tell } from "../step.js";
import { list, sayDigits, saySquare, saySquares } from "../words.js";
import { rectanglesOf, settledBy } from "./corners.js";
import { conclusions, sayConclusion } from "./deadly.js";

export function* avoidableRectangles(position: Position): Generator<Step> {
  const { grid, values, candidates, givens } = position;
  if (!position.isUnique) return;
  const isSettled = settledBy(position, givens);
  for (const corners of rectanglesOf(grid)) {
    if (corners.some((square) => givens[square])) continue;
    // The digit that each corner has in the pattern is that of its diagonal.
    const digits = corners.map((square, at) => values[square] || values[corners[at ^ 2]]);
    if (digits.some((digit, at) => digit === 0 || digit !== digits[at ^ 2])) continue;
    const fatal = (square: number): number => bitOf(digits[corners.indexOf(square)]);
    const open = position.emptyOf(corners);
    if (open.length === 0 || !open.every((square) => candidates[square] & fatal(square))) continue;
    const roof = open.filter((square) => candidates[square] !== fatal(square));
    if (roof.length === 0) continue;
    const extras = new Map(roof.map((square) => [square, candidates[square] ^ fatal(square)]));
    for (const conclusion of conclusions(position, extras)) {
      if (!isSettled()) return;
      yield tell(position, "avoidable rectangle", { eliminations: conclusion.eliminations }, () => {
        const pair = sayDigits(bitOf(digits[0]) | bitOf(digits[1]));
        const filled = corners.filter((square) => values[square]);
        const ways = open.map((square) => `${saySquare(position, square)} were ${sayDigits(fatal(square))}`);
        return {
          squares: corners,
          candidates: open.flatMap((square) => candidatesIn(position, [square], fatal(square))),
          where: `Look for a rectangle of ${pair} among the digits that were not given.`,
          text: `The digits in ${saySquares(position, filled)} were not given. If ${list(ways)}, the four corners could swap ${pair} for a second solution. ${sayConclusion(position, extras, conclusion)}`,
        };
      });
    }
  }
}
