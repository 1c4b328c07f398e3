import { type Grid, NOWHERE } from "../../model/grids/grid.js";

export const NO_PIECE = -1;

/** The kept cells of a grid, in groups that touch. */
export interface Pieces {
  readonly pieceOf: Int32Array;
  readonly sizes: readonly number[];
}

export function findPieces(grid: Grid, isKept: Uint8Array): Pieces {
  const pieceOf = new Int32Array(isKept.length).fill(NO_PIECE);
  const sizes: number[] = [];
  const waiting = new Int32Array(isKept.length);
  for (let first = 0; first < isKept.length; first++) {
    if (!isKept[first] || pieceOf[first] !== NO_PIECE) continue;
    let size = 1;
    waiting[0] = first;
    pieceOf[first] = sizes.length;
    for (let at = 0; at < size; at++) {
      for (let side = 0; side < grid.sides; side++) {
        const next = grid.neighbour(waiting[at], side);
        if (next === NOWHERE || !isKept[next] || pieceOf[next] !== NO_PIECE) continue;
        pieceOf[next] = sizes.length;
        waiting[size++] = next;
      }
    }
    sizes.push(size);
  }
  return { pieceOf, sizes };
}
