import { type Board, type Square, squareAt, tileSquares } from "../../../model/board.js";
import type { Estimate } from "../problem.js";

/** A 4x4 has 24,964 tallies, and a 5x5 some tens of millions. */
export const LONGEST_WALKING_SIDE = 4;
const BASE = LONGEST_WALKING_SIDE + 1;

/**
 * The moves between rows, if only a tile's row mattered, so that any tile of the next row could swap with the blank.
 * A position is then a tally of how many tiles in each row belong in each row, written as the digits of one number.
 * Columns go the same way.
 */
function walkingBetween(goal: Board, axis: keyof Square, lines: number): Estimate {
  const homes = tileSquares(goal).map((square) => square[axis]);
  const lineAt = goal.tiles.map((_, index) => squareAt(goal, index)[axis]);
  /** What one tile adds to a tally, by its line and its home line. */
  const worth = Array.from({ length: lines }, (_, line) =>
    Array.from({ length: lines }, (_, home) => BASE ** (line * lines + home)),
  );
  const tallyOf = (tiles: readonly number[]): number =>
    tiles.reduce((tally, tile, index) => (tile === 0 ? tally : tally + worth[lineAt[index]][homes[tile]]), 0);

  // Breadth-first from the goal.
  const queue = [{ tally: tallyOf(goal.tiles), blank: homes[0], moves: 0 }];
  const distances = new Map([[queue[0].tally, 0]]);
  for (const { tally, blank, moves } of queue) {
    for (const line of [blank - 1, blank + 1].filter((each) => each >= 0 && each < lines)) {
      for (let home = 0; home < lines; home++) {
        const hasTile = Math.floor(tally / worth[line][home]) % BASE > 0;
        const next = tally - worth[line][home] + worth[blank][home];
        if (!hasTile || distances.has(next)) continue;
        distances.set(next, moves + 1);
        queue.push({ tally: next, blank: line, moves: moves + 1 });
      }
    }
  }
  return (tiles) => distances.get(tallyOf(tiles)) as number;
}

/** Takahashi's walking distance. A move goes between rows or between columns, so the two counts add up. */
export function walkingDistance(goal: Board): Estimate {
  const upAndDown = walkingBetween(goal, "row", goal.rows);
  const sideways = walkingBetween(goal, "column", goal.columns);
  return (tiles) => upAndDown(tiles) + sideways(tiles);
}
