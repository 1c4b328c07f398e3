import { type Board, squareAt, tileSquares } from "../../../model/board.js";
import type { Estimate } from "../problem.js";

/** Each tile must cross the rows and columns between it and its home, and a move takes one tile one step. */
export function manhattan(goal: Board): Estimate {
  const homes = tileSquares(goal);
  const squares = goal.tiles.map((_, index) => squareAt(goal, index));
  return (tiles) => {
    let steps = 0;
    for (let index = 0; index < tiles.length; index++) {
      if (tiles[index] === 0) continue;
      const at = squares[index];
      const home = homes[tiles[index]];
      steps += Math.abs(at.row - home.row) + Math.abs(at.column - home.column);
    }
    return steps;
  };
}
