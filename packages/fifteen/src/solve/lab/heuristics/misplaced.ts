import type { Board } from "../../../model/board.js";
import type { Estimate } from "../problem.js";

/** Each tile that is not at home must move at least once. */
export function misplaced(goal: Board): Estimate {
  return (tiles) =>
    tiles.reduce((count, tile, index) => (tile === 0 || tile === goal.tiles[index] ? count : count + 1), 0);
}
