import type { Board, Size } from "./board.js";

/** The tiles in order clockwise from the top left, winding inwards to the blank. */
export function spiralBoard({ rows, columns }: Size): Board {
  const tiles = new Array<number>(rows * columns).fill(0);
  let [row, column, down, across] = [0, 0, 0, 1];
  for (let tile = 1; tile < tiles.length; tile++) {
    tiles[row * columns + column] = tile;
    const isOpen =
      column + across >= 0 && column + across < columns && tiles[(row + down) * columns + column + across] === 0;
    if (!isOpen) [down, across] = [across, -down];
    [row, column] = [row + down, column + across];
  }
  return { rows, columns, tiles };
}
