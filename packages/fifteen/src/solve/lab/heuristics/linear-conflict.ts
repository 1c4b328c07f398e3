import { type Board, tileSquares } from "../../../model/board.js";
import type { Estimate } from "../problem.js";
import { manhattan } from "./manhattan.js";

/** How many of the numbers are left out of their longest increasing run, whose members need not be neighbours. */
function outOfOrder(numbers: readonly number[]): number {
  if (numbers.length < 2) return 0;
  // `ends[n]` is the least number that ends a run of n + 1.
  const ends: number[] = [];
  for (const number of numbers) {
    let length = 0;
    while (length < ends.length && ends[length] < number) length++;
    ends[length] = number;
  }
  return numbers.length - ends.length;
}

/**
 * Tiles in their home row cannot pass each other there. All but a run that is in order must step out and back, which is
 * two moves each that Manhattan does not count; and so for columns. Counting pairs would overestimate: 3 2 1 has three
 * pairs in conflict, but only two tiles need leave.
 */
export function linearConflict(goal: Board): Estimate {
  const { rows, columns } = goal;
  const homes = tileSquares(goal);
  const steps = manhattan(goal);
  return (tiles) => {
    let leaving = 0;
    for (let row = 0; row < rows; row++) {
      const places: number[] = [];
      for (let column = 0; column < columns; column++) {
        const tile = tiles[row * columns + column];
        if (tile !== 0 && homes[tile].row === row) places.push(homes[tile].column);
      }
      leaving += outOfOrder(places);
    }
    for (let column = 0; column < columns; column++) {
      const places: number[] = [];
      for (let row = 0; row < rows; row++) {
        const tile = tiles[row * columns + column];
        if (tile !== 0 && homes[tile].column === column) places.push(homes[tile].row);
      }
      leaving += outOfOrder(places);
    }
    return steps(tiles) + 2 * leaving;
  };
}
