// A measure of how far a board is from its goal. It guides the beam, and need not be a lower bound.
import type { Board } from "../../model/board.js";

export interface Disorder {
  /** That of the board given, which is 0 only at the goal. */
  readonly whole: number;
  /** What sliding a tile adds, on the board that begins at `tiles[first]`. */
  change(tiles: Uint16Array, first: number, from: number, to: number): number;
}

// The weights of a step from home, of its square, which brings far tiles in first, and of a pair out of order.
const STEP = 4;
const STRAY = 3;
const CONFLICT = 8;

export function createDisorder({ rows, columns, tiles }: Board): Disorder {
  const rowOf = Uint8Array.from(tiles, (_, square) => square / columns);
  const columnOf = Uint8Array.from(tiles, (_, square) => square % columns);
  const costs = Int32Array.from(tiles, (_, apart) => {
    const [down, across] = [rowOf[apart], columnOf[apart]];
    return STEP * (down + across) + STRAY * (down * down + across * across);
  });
  const cost = (tile: number, square: number): number =>
    costs[Math.abs(rowOf[tile] - rowOf[square]) * columns + Math.abs(columnOf[tile] - columnOf[square])];

  /** How many tiles that also belong in this line of squares would have to pass a tile on `square`. */
  function conflicts(board: ArrayLike<number>, first: number, tile: number, square: number, isRow: boolean): number {
    const lineOf = isRow ? rowOf : columnOf;
    const line = lineOf[square];
    if (lineOf[tile] !== line) return 0;
    const step = isRow ? 1 : columns;
    let found = 0;
    for (let at = isRow ? line * columns : line, left = isRow ? columns : rows; left > 0; at += step, left--) {
      const other = board[first + at];
      if (lineOf[other] === line && other !== 0 && other !== tile && other < tile !== at < square) found++;
    }
    return found;
  }

  const shareOf = (tile: number, square: number): number =>
    cost(tile, square) +
    (CONFLICT / 2) * (conflicts(tiles, 0, tile, square, true) + conflicts(tiles, 0, tile, square, false));
  return {
    whole: tiles.reduce((sum, tile, square) => (tile === 0 ? sum : sum + shareOf(tile, square)), 0),
    change(board, first, from, to) {
      const tile = board[first + from];
      const isRow = rowOf[from] !== rowOf[to];
      const crossed = conflicts(board, first, tile, to, isRow) - conflicts(board, first, tile, from, isRow);
      return cost(tile, to) - cost(tile, from) + CONFLICT * crossed;
    },
  };
}
