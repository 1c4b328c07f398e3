// Generators that make one row after another.
import { carve, DOWN, RIGHT, UP } from "../maze.js";
import type { Random } from "../random.js";
import type { Carver } from "./carver.js";

/** One random number serves 30 tosses. */
function createCoin(random: Random): () => boolean {
  let bits = 1;
  return () => {
    if (bits === 1) bits = random(1 << 30) | (1 << 30);
    const isHeads = (bits & 1) === 1;
    bits >>= 1;
    return isHeads;
  };
}

/** Opens each square either upwards or to the right. */
export const binaryTree: Carver = (layout, random, report) => {
  const { rows, columns } = layout;
  const toss = createCoin(random);
  for (let row = 0, index = 0; row < rows; row++, report(index)) {
    for (let column = 0; column < columns; column++, index++) {
      if (column < columns - 1 && (row === 0 || toss())) carve(layout, index, RIGHT);
      else if (row > 0) carve(layout, index, UP);
    }
  }
};

/** Cuts each row into runs, and opens one square of each run upwards. */
export const sidewinder: Carver = (layout, random, report) => {
  const { rows, columns } = layout;
  const toss = createCoin(random);
  for (let row = 0, index = 0; row < rows; row++, report(index)) {
    for (let column = 0, run = 1; column < columns; column++, index++, run++) {
      if (column < columns - 1 && (row === 0 || toss())) carve(layout, index, RIGHT);
      else if (row > 0) {
        carve(layout, index - (run > 1 ? random(run) : 0), UP);
        run = 0;
      }
    }
  }
};

/**
 * Remembers only which squares of the current row are joined already. Each such set is a ring in left-to-right order.
 * Sets never cross, so two neighbours are in the same one exactly when they follow each other in its ring.
 */
export const eller: Carver = (layout, random, report) => {
  const { rows, columns } = layout;
  const toss = createCoin(random);
  const next = Int32Array.from({ length: columns }, (_, column) => column);
  const previous = next.slice();
  for (let row = 0, index = 0; row < rows; row++, report(index)) {
    const isLast = row === rows - 1;
    for (let column = 0; column < columns; column++, index++) {
      if (column < columns - 1 && next[column] !== column + 1 && (isLast || toss())) {
        next[previous[column + 1]] = next[column];
        previous[next[column]] = previous[column + 1];
        next[column] = column + 1;
        previous[column + 1] = column;
        carve(layout, index, RIGHT);
      }
      if (isLast) continue;
      // The last square of a set must go down, or the set would be cut off.
      if (next[column] === column || toss()) carve(layout, index, DOWN);
      else {
        next[previous[column]] = next[column];
        previous[next[column]] = previous[column];
        next[column] = column;
        previous[column] = column;
      }
    }
  }
};
