import type { Board } from "@puzzlestack/sudoku";
import type { SquareLook } from "./look.js";

export interface NoteLayout {
  readonly rows: number;
  readonly columns: number;
  /** What is kept clear above the notes, and on their other three sides, as shares of the square. */
  readonly inset: { readonly top: number; readonly side: number };
  readonly placeOf: (digit: number) => { row: number; column: number };
}

/** As much of a square's look as moves its notes. */
export type Noted = Pick<SquareLook, "notes" | "clues">;

const CAGE_OUTLINE = 0.12;
const CAGE_SUM = 0.32;

/** Past 9x9, a place for every digit leaves them too small to read, so a square's notes close ranks. */
export const packsNotes = ({ size }: Board): boolean => size > 9;

/** Where a square's notes stand in it. */
export function noteLayout(board: Board, { notes, clues }: Noted): NoteLayout {
  // Below a cage's sum there is room for two rows that can be read, but not for three.
  const isBelowSum = clues?.hasSum === true && board.size > 6 && !packsNotes(board);
  const isPacked = packsNotes(board) || isBelowSum;
  const columns = isBelowSum
    ? Math.max(3, Math.ceil(notes.length / 2))
    : Math.max(2, Math.ceil(Math.sqrt(isPacked ? notes.length : board.size)));
  const side = clues?.isCaged ? CAGE_OUTLINE : 0;
  return {
    rows: Math.max(2, Math.ceil((isPacked ? notes.length : board.size) / columns)),
    columns,
    inset: { top: clues?.hasSum ? CAGE_SUM : side, side },
    placeOf(digit) {
      const index = isPacked ? notes.findIndex((note) => note.digit === digit) : digit - 1;
      return { row: Math.floor(index / columns), column: index % columns };
    },
  };
}
