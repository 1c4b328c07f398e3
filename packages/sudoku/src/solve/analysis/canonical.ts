import type { Board } from "../../model/board.js";
import { bitOf, symbolOf } from "../../model/digits.js";
import { leastLine } from "./least-line.js";

/** A canonical form, or why there is none. */
export type Form = { readonly canonical: string } | { readonly canonical: null; readonly reason: string };

/** A full 9x9 takes some 30,000 forks. Only a 12x12 or 16x16 with most of each row given takes this many. */
const MOST_FORKS = 3_000_000;

const none = (reason: string): Form => ({ canonical: null, reason });

/** Whether pencil marks rule out a digit that the givens allow. */
export function hasTellingMarks({ marks, values, grid }: Board): boolean {
  const tells = (mask: number, square: number): boolean =>
    values[square] === 0 &&
    grid.peers[square].reduce((all, peer) => all | ((1 << values[peer]) >> 1), mask) !== grid.allDigits;
  return marks?.some(tells) === true;
}

function hasClash({ values, grid }: Board): boolean {
  return grid.units.some(({ squares }) => {
    let seen = 0;
    for (const square of squares) {
      if (values[square] === 0) continue;
      if (seen & bitOf(values[square])) return true;
      seen |= bitOf(values[square]);
    }
    return false;
  });
}

export function formOf(board: Board): Form {
  if (!board.grid.isClassic) return none("its rules do not survive reordering rows or renaming digits");
  if (hasTellingMarks(board)) return none("a line cannot hold its pencil marks");
  if (hasClash(board)) return none("its givens clash");
  const line = leastLine(board.grid, board.values, MOST_FORKS);
  return line
    ? { canonical: line.map(symbolOf).join("") }
    : none(`a ${board.size}x${board.size} this full has too many equivalents to compare`);
}
