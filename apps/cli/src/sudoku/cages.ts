// The cages that a terminal can outline.
import type { Board, Clue, Square } from "@puzzlestack/sudoku";

export interface Cages {
  readonly drawn: readonly Clue[];
  at(square: Square): Clue | undefined;
  /** The sum of the cage that begins at a square, or "□" if it has none. */
  labelAt(square: Square): string;
}

function isConnected({ squares }: Clue): boolean {
  const reached = new Set(squares.slice(0, 1));
  for (const { row, column } of reached)
    for (const next of squares) if (Math.abs(next.row - row) + Math.abs(next.column - column) === 1) reached.add(next);
  return reached.size === squares.length;
}

/** Those that are in one piece, and overlap none before them. */
export function cagesOf({ size, variant }: Board): Cages {
  const indexOf = ({ row, column }: Square): number => row * size + column;
  const owners = new Array<Clue | undefined>(size * size);
  const drawn: Clue[] = [];
  for (const clue of variant?.clues ?? []) {
    if (clue.kind !== "cage" || clue.squares.some((square) => owners[indexOf(square)]) || !isConnected(clue)) continue;
    for (const square of clue.squares) owners[indexOf(square)] = clue;
    drawn.push(clue);
  }
  const at = (square: Square): Clue | undefined => owners[indexOf(square)];
  const labelAt = (square: Square): string => {
    const cage = at(square);
    return cage && owners.indexOf(cage) === indexOf(square) ? String(cage.numbers[0] ?? "□") : "";
  };
  return { drawn, at, labelAt };
}
