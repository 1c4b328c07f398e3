/** What every game's `toJSON` gives: a start position, its moves and an undo cursor. */
export interface SavedGame<Move> {
  /** The start position, as text that its package's `parse` reads. */
  readonly puzzle: string;
  readonly moves: readonly Move[];
  /** How many of the moves stand. The rest can be redone. */
  readonly cursor: number;
}

/** Makes a save's moves again with `play`, and goes back to its cursor. Throws a `RangeError` if it does not fit. */
export function restore<Move>(saved: SavedGame<Move>, play: (move: Move) => boolean, undo: () => unknown): void {
  const { moves, cursor } = saved;
  if (!Array.isArray(moves) || !Number.isInteger(cursor) || cursor < 0 || cursor > moves.length) {
    throw new RangeError("its cursor is not among its moves.");
  }
  for (const [made, move] of moves.entries()) if (!play(move)) throw new RangeError(`move ${made + 1} cannot be made.`);
  for (let standing = moves.length; standing > cursor; standing--) undo();
}
