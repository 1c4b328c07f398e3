// Which square to fill next.
import { countBits } from "../../model/digits.js";
import type { Filling } from "./filling.js";

/** "first" fills the first empty square in reading order, and "fewest" the first of those with the fewest candidates. */
export type SquareOrder = "first" | "fewest";

/** Every order that a backtracker can fill the squares in. */
export const SQUARE_ORDERS: readonly SquareOrder[] = ["first", "fewest"];

/** -1 if the board is full. */
export function nextSquare(filling: Filling, order: SquareOrder): number {
  const { values } = filling;
  if (order === "first") return values.indexOf(0);
  let [best, fewest] = [-1, Number.POSITIVE_INFINITY];
  for (let square = 0; square < values.length && fewest > 0; square++) {
    if (values[square]) continue;
    const count = countBits(filling.bitsOf(square).free);
    if (count < fewest) [best, fewest] = [square, count];
  }
  return best;
}
