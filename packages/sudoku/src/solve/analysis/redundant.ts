import { bitOf } from "../../model/digits.js";
import type { Grid } from "../../model/grid.js";

/**
 * The givens that a puzzle with one solution could lose, each alone. A given is needed just when some solution has
 * another digit in its square, and `isSolvable` tells that from the digits that each square may hold.
 */
export function redundantGivens(
  { allDigits }: Grid,
  values: readonly number[],
  isSolvable: (masks: readonly number[]) => boolean,
  marks?: readonly number[],
): number[] {
  const masks = values.map((digit, square) => (digit ? bitOf(digit) : (marks?.[square] ?? allDigits)));
  return values.flatMap((digit, square) =>
    digit && !isSolvable(masks.with(square, allDigits ^ bitOf(digit))) ? square : [],
  );
}
