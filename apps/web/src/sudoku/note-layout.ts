import type { Board } from "@puzzlestack/sudoku";

export interface NoteLayout {
  readonly rows: number;
  readonly columns: number;
  readonly placeOf: (digit: number) => { row: number; column: number };
}

/** Past 9x9, a place for every digit leaves them too small to read, so a square's notes close ranks. */
export const packsNotes = ({ size }: Board): boolean => size > 9;

/** Where a square's notes stand in it. */
export function noteLayout(board: Board, notes: readonly { readonly digit: number }[]): NoteLayout {
  const isPacked = packsNotes(board);
  const columns = isPacked ? Math.max(2, Math.ceil(Math.sqrt(notes.length))) : board.region.columns;
  return {
    rows: isPacked ? Math.max(2, Math.ceil(notes.length / columns)) : board.region.rows,
    columns,
    placeOf(digit) {
      const index = isPacked ? notes.findIndex((note) => note.digit === digit) : digit - 1;
      return { row: Math.floor(index / columns), column: index % columns };
    },
  };
}
