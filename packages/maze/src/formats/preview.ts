// A small picture of a game, which a save keeps beside it.
import type { GameRules } from "../model/game.js";
import { indexOf, type Maze, SOLID, squareAt } from "../model/maze.js";

/** The part of a maze around the walker. */
export interface Preview {
  readonly columns: number;
  /** Row by row, each as in a maze's `squares`, plus 32 on the trail. */
  readonly cells: number[];
}

const SIDE = 15;
const ON_TRAIL = 32;

/** The preview's width, and the index in the maze of each of its cells. */
function windowOf({ board, position }: GameRules): { columns: number; indices: number[] } {
  const [rows, columns] = [Math.min(SIDE, board.rows), Math.min(SIDE, board.columns)];
  const top = Math.max(0, Math.min(board.rows - rows, position.row - (rows >> 1)));
  const left = Math.max(0, Math.min(board.columns - columns, position.column - (columns >> 1)));
  const indices = Array.from({ length: rows * columns }, (_, at) => {
    const { row, column } = squareAt({ columns }, at);
    return indexOf(board, { row: top + row, column: left + column });
  });
  return { columns, indices };
}

export function writePreview(game: GameRules): Preview {
  const { board } = game;
  const { columns, indices } = windowOf(game);
  const cells = new Map(indices.map((index) => [index, board.squares[index]]));
  for (const square of game.trail) {
    const index = indexOf(board, square);
    if (cells.has(index)) cells.set(index, board.squares[index] | ON_TRAIL);
  }
  return { columns, cells: [...cells.values()] };
}

/**
 * A save's text may call a boxed-in square solid. Where no move shows it to be floor, the preview still can.
 * Gives the mended puzzle, or nothing if it was right.
 */
export function mendByPreview(game: GameRules, { cells }: Preview): Maze | undefined {
  const { puzzle, board } = game;
  const misread = windowOf(game).indices.filter(
    (index, at) => (board.squares[index] ^ (cells[at] ?? board.squares[index])) & puzzle.squares[index] & SOLID,
  );
  if (misread.length === 0 || puzzle.finishes.length > 1) return undefined;
  const squares = puzzle.squares.slice();
  for (const index of misread) squares[index] = 0;
  return { ...puzzle, squares };
}
