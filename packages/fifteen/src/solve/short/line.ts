// The row or column that is put in order next, and what is left without it.
import type { Board } from "../../model/board.js";

export interface Line {
  /** Its squares, from the far corner on. */
  readonly squares: readonly number[];
  /** What to add to a square to step from the line into the board. */
  readonly inward: number;
}

/** The last row, or the last column if that is shorter. */
export function lastLine({ rows, columns }: Board): Line {
  const [length, step, inward] = rows >= columns ? [columns, 1, -columns] : [rows, columns, -1];
  return { squares: Array.from({ length }, (_, place) => rows * columns - 1 - place * step), inward };
}

export function withoutLastLine({ rows, columns, tiles }: Board): Board {
  if (rows >= columns) return { rows: rows - 1, columns, tiles: tiles.slice(0, -columns) };
  const rest = tiles.filter((_, square) => square % columns < columns - 1);
  return { rows, columns: columns - 1, tiles: rest.map((tile) => tile - Math.floor(tile / columns)) };
}
