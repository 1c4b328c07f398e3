import { drawRules, type Game } from "@puzzlestack/sudoku/play";
import type { Preview } from "../shared/storage/format.js";
import { hasRules } from "./board/has-rules.js";

export function previewSudoku({ board, seen: puzzle }: Game): Preview {
  const digits = {
    columns: board.size,
    cells: board.values.map((digit, square) => (digit === puzzle.values[square] ? digit : digit + 32)),
  };
  if (!hasRules(puzzle)) return digits;
  // A clue's numbers are too small to read in a thumbnail.
  const shapes = drawRules(puzzle).shapes.filter((shape) => shape.kind !== "text");
  const regions = puzzle.hasRegions ? puzzle.variant?.regions?.slice() : puzzle.values.map(() => 0);
  return { ...digits, regions, shapes };
}
