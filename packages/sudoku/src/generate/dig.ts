// Makes a full classic grid, and takes givens out of it for as long as one solution remains.
import { permutation, type Random } from "@puzzlestack/stack/puzzle";
import { bitOf, digitsOf } from "../model/digits.js";
import type { Grid } from "../model/grid.js";
import { searchClassic } from "../solve/kernel.js";
import type { Tally } from "../solve/plain.js";

/** Proving a sparse 16x16 unique can take minutes, and no person could solve it. Such a given just stays. */
const TOO_SLOW = Symbol("too slow");

function searchBriefly(masks: readonly number[], limit: number, checks: number): Tally | undefined {
  let left = checks;
  try {
    return searchClassic(masks, limit, () => {
      if (masks.length > 81 && --left === 0) throw TOO_SLOW;
    });
  } catch (error) {
    if (error !== TOO_SLOW) throw error;
    return undefined;
  }
}

/** Scatters a few digits, solves, and renames the digits, since the solvers favour low ones. */
export function randomSolution(grid: Grid, random: Random): number[] {
  for (;;) {
    const masks = new Array<number>(grid.area).fill(grid.allDigits);
    for (const square of permutation(grid.area, random).slice(0, grid.area / 5)) {
      const digits = digitsOf(masks[square]);
      if (digits.length === 0) break;
      masks[square] = bitOf(digits[random(digits.length)]);
      for (const peer of grid.peers[square]) masks[peer] &= ~masks[square];
    }
    const solution = masks.includes(0) ? undefined : searchBriefly(masks, 1, 50)?.solution;
    if (solution === undefined) continue;
    const names = permutation(grid.size, random);
    return Array.from(solution, (symbol) => names[Number.parseInt(symbol, 17) - 1] + 1);
  }
}

/** The orbits that could be emptied, in the random order that they were. */
export function dig(grid: Grid, solution: readonly number[], orbits: readonly number[][], random: Random): number[][] {
  const masks = solution.map(bitOf);
  const holes: number[][] = [];
  for (const index of permutation(orbits.length, random)) {
    const orbit = orbits[index];
    for (const square of orbit) masks[square] = grid.allDigits;
    if (searchBriefly(masks, 2, 1)?.count === 1) holes.push(orbit);
    else for (const square of orbit) masks[square] = bitOf(solution[square]);
  }
  return holes;
}
