import type { Game } from "@puzzlestack/fifteen";

export const previewFifteen = ({ board }: Game): { columns: number; cells: number[] } => ({
  columns: board.columns,
  cells: [...board.tiles],
});
