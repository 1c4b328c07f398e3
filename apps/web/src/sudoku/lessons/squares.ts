import type { Board, Candidate, Square } from "@puzzlestack/sudoku";

export const isAt = (one: Square, other: Square): boolean => one.row === other.row && one.column === other.column;

export const isSame = (one: Candidate, other: Candidate): boolean => isAt(one, other) && one.digit === other.digit;

/** The digit on the board that rules a candidate out, if any, and how to tell a beginner. */
export function clashOf(board: Board, candidate: Candidate): { square: Square; text: string } | undefined {
  const { row, column, digit } = candidate;
  const square = board.peers({ row, column }).find((peer) => board.at(peer) === digit);
  if (!square) return undefined;
  const unit = square.row === row ? "row" : square.column === column ? "column" : "box";
  return { square, text: `This ${unit} has its ${digit} already.` };
}
