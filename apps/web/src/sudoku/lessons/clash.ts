import type { Board, Candidate, Square, Unit } from "@puzzlestack/sudoku";

export const unitsOf = (board: Board, square: Square): Unit[] => [
  { kind: "row", index: square.row },
  { kind: "column", index: square.column },
  { kind: "region", index: board.regionOf(square) },
];

/** The digit on the board that rules a candidate out, if any, and how to tell a beginner. */
export function clashOf(
  board: Board,
  candidate: Candidate,
  preferred: readonly Unit[] = [],
): { square: Square; text: string } | undefined {
  for (const unit of [...preferred, ...unitsOf(board, candidate)]) {
    const square = board.squaresOf(unit).find((each) => board.at(each) === candidate.digit);
    const name = unit.kind === "region" ? "box" : unit.kind;
    if (square) return { square, text: `This ${name} has its ${candidate.digit} already.` };
  }
  return undefined;
}
