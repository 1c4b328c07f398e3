// Two candidates in each empty square, and each digit twice in each unit that lacks it. Players call this a BUG.
import { bitOf, countBits } from "../../../model/digits.js";
import type { Position } from "../position.js";
import { candidatesIn, easiestFirst, makeStep, type Step } from "../step.js";
import { baseRating } from "../table.js";
import { saySquares } from "../words.js";
import { areFree, conclusions, type Extras, sayConclusion } from "./deadly.js";

/** The candidates without which the position would be all pairs, if it is that near. */
function extrasOf(position: Position): Extras | undefined {
  const { grid, candidates } = position;
  const extras = new Map<number, number>();
  const crowded: [homes: number[], digit: number][] = [];
  for (let unit = 0; unit < grid.units.length; unit++) {
    for (let digit = 1; digit <= grid.size; digit++) {
      if (position.places(unit, digit) === 0) continue;
      const homes = position.homes(unit, digit);
      crowded.push([homes, digit]);
      if (homes.length === 2) continue;
      const full = homes.filter((square) => countBits(candidates[square]) > 2);
      if (full.length === 0) return undefined;
      if (full.length === 1) extras.set(full[0], (extras.get(full[0]) ?? 0) | bitOf(digit));
    }
  }
  const rest = candidates.map((mask, square) => mask & ~(extras.get(square) ?? 0));
  const isAllPairs =
    rest.every((mask, square) => candidates[square] === 0 || countBits(mask) === 2) &&
    crowded.every(([homes, digit]) => homes.filter((square) => rest[square] & bitOf(digit)).length === 2);
  return isAllPairs && extras.size > 0 ? extras : undefined;
}

export function allPairs(position: Position): Iterable<Step> {
  const extras = position.isUnique ? extrasOf(position) : undefined;
  if (!extras || !areFree(position, position.emptyOf([...position.values.keys()]))) return [];
  const squares = [...extras.keys()];
  return easiestFirst(
    conclusions(position, extras).map((conclusion) => {
      const { kind, sizes, eliminations } = conclusion;
      const rating = baseRating("BUG") + 0.1 * (sizes?.[0] ?? (kind === "square" ? 0 : 1));
      const describe = (): Step =>
        makeStep(position, {
          technique: "BUG",
          rating,
          eliminations,
          squares,
          candidates: [...extras].flatMap(([square, mask]) => candidatesIn(position, [square], mask)),
          where: "Look at the few squares that have more than two notes.",
          text: `But for the extra notes of ${saySquares(position, squares)}, each empty square has two digits and each digit two places in a unit, which never leaves just one solution. ${sayConclusion(position, extras, conclusion)}`,
        });
      return { rating, gain: eliminations.length, describe };
    }),
  );
}
