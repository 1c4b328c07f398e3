// Unique rectangles and loops: squares of the same two digits, two in each unit that they touch, could swap them.
import { countBits } from "../../../model/digits.js";
import type { Position } from "../position.js";
import { candidatesIn, easiestFirst, type Find, makeStep, type Step } from "../step.js";
import { baseRating } from "../table.js";
import { sayDigits, saySquares } from "../words.js";
import { areFree, type Conclusion, conclusions, sayConclusion } from "./deadly.js";

const LONGEST_LOOP = 14;

/** The loops whose first square of just two digits is `start`. Extras are in at most two squares, or all one digit. */
function loopsFrom({ grid, candidates }: Position, start: number): number[][] {
  const pair = candidates[start];
  const loops = new Map<string, number[]>();
  const path: number[] = [];
  /** For each unit, bit 0 and bit 1 say that it has a square at an even and an odd place in the path. */
  const turns = new Uint8Array(grid.units.length);
  const extend = (square: number, extraSquares: number, extraDigits: number): void => {
    const turn = 1 << (path.length & 1);
    const units = grid.unitsOf[square];
    if (units.some((unit) => turns[unit] & turn)) return;
    path.push(square);
    for (const unit of units) turns[unit] |= turn;
    if (path.length >= 4 && turns.every((both) => both === 0 || both === 3))
      loops.set(String(path.toSorted()), [...path]);
    else if (path.length < LONGEST_LOOP) {
      for (const unit of units) {
        if (turns[unit] === 3) continue;
        for (const next of grid.units[unit].squares) {
          const extra = candidates[next] ^ pair;
          if (extra & pair || (extra === 0 && next < start) || path.includes(next)) continue;
          const count = extraSquares + (extra ? 1 : 0);
          if (count <= 2 || countBits(extraDigits | extra) === 1) extend(next, count, extraDigits | extra);
        }
      }
    }
    for (const unit of units) turns[unit] ^= turn;
    path.pop();
  };
  extend(start, 0, 0);
  return [...loops.values()];
}

function rate({ length }: readonly number[], { sizes }: Conclusion): number {
  const forLength = length >= 10 ? 0.5 : (length - 4) / 20;
  return baseRating("unique rectangle") + forLength + (sizes ? 0.1 * (Math.min(...sizes) - 1) : 0);
}

export function uniqueLoops(position: Position): Iterable<Step> {
  if (!position.isUnique) return [];
  const { candidates } = position;
  const finds: Find[] = [];
  for (const start of position.squaresWith(2)) {
    const pair = candidates[start];
    for (const loop of loopsFrom(position, start)) {
      if (!areFree(position, loop)) continue;
      const extras = new Map(
        loop.filter((square) => candidates[square] !== pair).map((square) => [square, candidates[square] ^ pair]),
      );
      for (const conclusion of conclusions(position, extras)) {
        const { eliminations } = conclusion;
        const rating = rate(loop, conclusion);
        const describe = (): Step =>
          makeStep(position, {
            technique: loop.length === 4 ? "unique rectangle" : "unique loop",
            rating,
            eliminations,
            squares: loop,
            candidates: candidatesIn(position, loop, pair),
            where: `Look at the squares that have both ${sayDigits(pair)}.`,
            text: `If ${saySquares(position, loop)} held only ${sayDigits(pair)}, the two could swap for a second solution. ${sayConclusion(position, extras, conclusion)}`,
          });
        finds.push({ rating, gain: eliminations.length, describe });
      }
    }
  }
  return easiestFirst(finds);
}
