import { countBits } from "../../../../model/digits.js";
import type { Position } from "../../position.js";

/** Some squares, and the digits that they have between them. */
export interface Choice {
  readonly squares: readonly number[];
  readonly digits: number;
}

/** Above 9x9 a unit has too many subsets to try them all. */
const MOST_SQUARES_ON_LARGE_GRIDS = 4;

/** Every choice among some squares that has at most `spare` more digits than squares. */
export function choices({ grid, candidates }: Position, among: readonly number[], spare: number): Choice[] {
  const most = grid.size > 9 ? MOST_SQUARES_ON_LARGE_GRIDS : grid.size - 1;
  const found: Choice[] = [];
  const chosen: number[] = [];
  const extend = (from: number, union: number): void => {
    for (let next = from; next < among.length; next++) {
      const digits = union | candidates[among[next]];
      const excess = countBits(digits) - chosen.push(among[next]);
      if (excess <= spare) found.push({ squares: [...chosen], digits });
      const room = Math.min(most - chosen.length, among.length - next - 1);
      if (room > 0 && excess - room <= spare) extend(next + 1, digits);
      chosen.pop();
    }
  };
  extend(0, 0);
  return found;
}
