// A small picture of a game, which a save keeps beside it.
import type { GameRules } from "../model/game.js";
import { indexOf, type Maze, SOLID, squareAt } from "../model/maze.js";

/** The part of a maze around the walker. */
export interface Preview {
  readonly columns: number;
  /** Row by row, each as in a plain maze's `cells`, plus 32 on the trail. Empty on any other maze. */
  readonly cells: number[];
  /** On any other maze, the trail and the walls as paths, and the left, top, width and height to show of them. */
  readonly shapes?: { kind: "path"; role: string; d: string }[];
  readonly frame?: [number, number, number, number];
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
  const cells = new Map(indices.map((index) => [index, board.cells[index]]));
  for (const square of game.trail) {
    const index = indexOf(board, square);
    if (cells.has(index)) cells.set(index, board.cells[index] | ON_TRAIL);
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
    (index, at) => (board.cells[index] ^ (cells[at] ?? board.cells[index])) & puzzle.cells[index] & SOLID,
  );
  if (misread.length === 0 || puzzle.finishes.length > 1) return undefined;
  const mended = puzzle.cells.slice();
  for (const index of misread) mended[index] = 0;
  return { ...puzzle, cells: mended };
}
