import type { Edit } from "./edit.js";
import { contains, type Direction, indexOf, type Maze, neighbour, SOLID, type Square } from "./maze.js";

/** A turn as it is saved: its steps as the letters U, D, L and R, or a change to the maze. */
export type SavedMove = string | Edit;

const BY_LETTER: Readonly<Record<string, Direction>> = { U: "up", D: "down", L: "left", R: "right" };

export const stepsOf = (letters: string): Direction[] => Array.from(letters, (letter) => BY_LETTER[letter]);

/**
 * The puzzle with floor wherever its moves prove that there was some. A save without "except" lines may call a
 * boxed-in square solid, but only floor can be walked on, walled, or given the start or finish.
 */
export function withProvenFloor(puzzle: Maze, moves: readonly SavedMove[]): Maze {
  const squares = new Uint8Array(puzzle.squares);
  /** The squares blocked or opened an odd number of times. */
  const flipped = new Set<number>();
  const prove = (square: Square): void => {
    const index = indexOf(puzzle, square);
    if (contains(puzzle, square) && !flipped.has(index)) squares[index] &= ~SOLID;
  };
  let { start } = puzzle;
  let walker = start;
  for (const move of moves) {
    if (typeof move === "string") {
      for (const step of stepsOf(move)) {
        walker = neighbour(walker, step);
        prove(walker);
      }
      continue;
    }
    if (move.kind !== "block") prove(move.square);
    else if (!flipped.delete(indexOf(puzzle, move.square))) flipped.add(indexOf(puzzle, move.square));
    if (move.kind === "wall") prove(neighbour(move.square, move.side));
    if (move.kind === "start") start = move.square;
    walker = start;
  }
  return { ...puzzle, squares };
}
