import type { Random } from "@puzzlestack/stack/puzzle";
import type { Clue } from "../../model/variant.js";

/** A solution, and the room that is left on it for clues. Squares are indices. */
export interface Canvas {
  readonly size: number;
  readonly solution: readonly number[];
  /** Each square's box or jigsaw region. */
  readonly regions: readonly number[];
  readonly random: Random;
  /** The part of its usual number of clues that each variant lays, so that together they do not crowd the grid. */
  readonly share: number;
  /** The squares, edges and corners that a clue is drawn on, by {@link spotBetween}. */
  readonly taken: Set<number>;
}

/** A number for the point halfway between two squares that touch, or for the middle of one. */
export function spotBetween(size: number, one: number, other = one): number {
  return (Math.floor(one / size) + Math.floor(other / size)) * 2 * size + (one % size) + (other % size);
}

export function clueOn(size: number, kind: string, squares: readonly number[], numbers: readonly number[] = []): Clue {
  return { kind, squares: squares.map((at) => ({ row: Math.floor(at / size), column: at % size })), numbers };
}
