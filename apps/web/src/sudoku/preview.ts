import type { Game } from "@puzzlestack/sudoku";

export const previewSudoku = ({ board, puzzle }: Game): { columns: number; cells: number[] } => ({
  columns: board.size,
  cells: board.values.map((digit, square) => (digit === puzzle.values[square] ? digit : digit + 32)),
});
