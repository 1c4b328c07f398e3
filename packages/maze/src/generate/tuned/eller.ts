import { DOWN, LEFT, RIGHT, UP } from "../../model/maze.js";
import type { RectangleCarver } from "../builder.js";

/**
 * Eller's method on squares remembers only which squares of the current row are joined already. Each such set is a ring
 * in left-to-right order. Sets never cross, so two neighbours are in the same one exactly when they follow each other
 * in its ring.
 */
export const eller: RectangleCarver = ({ rows, columns, cells }, random, report) => {
  const next = Int32Array.from({ length: columns + 1 }, (_, column) => column);
  const previous = next.slice();
  let tosses = 1;
  // Each choice is a mask of all ones or none, since no processor can predict a branch on a coin.
  for (let row = 0, index = 0; row < rows; row++, report(index)) {
    const isLast = row === rows - 1 ? -1 : 0;
    for (let column = 0; column < columns; column++, index++, tosses >>= 2) {
      if (tosses === 1) tosses = random(1 << 30) | (1 << 30);
      const right = column + 1;
      const after = next[column];
      const before = previous[right];
      const joins = ((right - columns) >> 31) & (-(after ^ right) >> 31) & (isLast | -(tosses & 1));
      next[before] ^= (right ^ after) & joins;
      previous[after] ^= (column ^ before) & joins;
      next[column] ^= (after ^ right) & joins;
      previous[right] ^= (before ^ column) & joins;
      cells[index] |= RIGHT & joins;
      cells[index - joins] |= LEFT & joins;
      if (isLast) continue;
      // The last square of a set must go down, or the set would be cut off.
      const following = next[column];
      const preceding = previous[column];
      const leaves = (-(following ^ column) >> 31) & -((tosses >> 1) & 1);
      next[preceding] ^= (column ^ following) & leaves;
      previous[following] ^= (column ^ preceding) & leaves;
      next[column] ^= (following ^ column) & leaves;
      previous[column] ^= (preceding ^ column) & leaves;
      cells[index] |= DOWN & ~leaves;
      cells[index + columns] = UP & ~leaves;
    }
  }
};
