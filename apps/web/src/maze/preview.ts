import type { Game } from "@puzzlestack/maze";

const SIDE = 15;

/** The part of the maze around the walker. */
export function previewMaze({ board, position, trail }: Game): { columns: number; cells: number[] } {
  const [rows, columns] = [Math.min(SIDE, board.rows), Math.min(SIDE, board.columns)];
  const top = Math.max(0, Math.min(board.rows - rows, position.row - (rows >> 1)));
  const left = Math.max(0, Math.min(board.columns - columns, position.column - (columns >> 1)));
  const cells = Array.from(
    { length: rows * columns },
    (_, at) => board.squares[(top + Math.floor(at / columns)) * board.columns + left + (at % columns)],
  );
  for (const { row, column } of trail) {
    if (row >= top && row < top + rows && column >= left && column < left + columns)
      cells[(row - top) * columns + column - left] |= 32;
  }
  return { columns, cells };
}
