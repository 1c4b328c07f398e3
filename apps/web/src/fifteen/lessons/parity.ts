// The count whose evenness no slide can change.
import type { Board } from "@puzzlestack/fifteen";

export interface Parity {
  /** The pairs of tiles in which the greater is read first. */
  readonly pairs: number;
  /** The rows that lie below the blank. */
  readonly rowsBelow: number;
  /** On a board of even width, the goal with the blank last can be reached just when this holds. */
  readonly isEven: boolean;
}

export function parityOf({ tiles, rows, columns }: Board): Parity {
  const read = tiles.filter(Boolean);
  const pairs = read.flatMap((tile, at) => read.slice(at).filter((later) => later < tile)).length;
  const rowsBelow = rows - 1 - Math.floor(tiles.indexOf(0) / columns);
  return { pairs, rowsBelow, isEven: (pairs + rowsBelow) % 2 === 0 };
}

export const swapped = (board: Board, one: number, other: number): Board => ({
  ...board,
  tiles: board.tiles.map((tile) => (tile === one ? other : tile === other ? one : tile)),
});
