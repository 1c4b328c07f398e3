import { format, Game } from "@puzzlestack/maze";
import type { Preview } from "../shared/storage/format.js";

const SIDE = 15;
const SOLID = 16;

function windowOf({ board, position }: Game): { top: number; left: number; rows: number; columns: number } {
  const [rows, columns] = [Math.min(SIDE, board.rows), Math.min(SIDE, board.columns)];
  const top = Math.max(0, Math.min(board.rows - rows, position.row - (rows >> 1)));
  const left = Math.max(0, Math.min(board.columns - columns, position.column - (columns >> 1)));
  return { top, left, rows, columns };
}

/** The part of the maze around the walker. */
export function previewMaze(game: Game): Preview {
  const { board, trail } = game;
  const { top, left, rows, columns } = windowOf(game);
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

/** A save's text may call a boxed-in square solid. Where no move shows it to be floor, the preview still can. */
export function reviveMaze(saved: ReturnType<Game["toJSON"]>, preview?: Preview): Game {
  const game = Game.fromJSON(saved);
  const { puzzle } = game;
  const { top, left, columns } = windowOf(game);
  const misread = previewMaze(game).cells.flatMap((cell, at) => {
    const index = (top + Math.floor(at / columns)) * puzzle.columns + left + (at % columns);
    return (cell ^ (preview?.cells[at] ?? cell)) & puzzle.squares[index] & SOLID ? [index] : [];
  });
  if (misread.length === 0 || puzzle.finishes.length > 1) return game;
  const squares = puzzle.squares.slice();
  for (const index of misread) squares[index] = 0;
  return Game.fromJSON({ ...saved, puzzle: format({ ...puzzle, squares }) });
}
