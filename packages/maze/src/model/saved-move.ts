import { type Edit, wallOf } from "./edit.js";
import { contains, DIRECTIONS, indexOf, isPlain, type Maze, neighbour, SOLID, type Square } from "./maze.js";

/** A turn as it is saved: a change to the maze, or its steps. A step is U, D, L or R on a plain maze, and else its side's digit. */
export type SavedMove = string | Edit;

/** The letter that a step through each side is saved as. */
export const lettersOf = (maze: Maze): string => (isPlain(maze) ? "UDRL" : "01234567");

/** The sides of a saved walk, with -1 for a letter that is none. */
export const sidesIn = (maze: Maze, walk: string): number[] =>
  Array.from(walk, (letter) => lettersOf(maze).indexOf(letter));

/**
 * The puzzle with floor wherever its moves prove that there was some. A save without "except" lines may call a
 * boxed-in square solid, but only floor can be walked on, walled, or given the start or finish.
 */
export function withProvenFloor(puzzle: Maze, moves: readonly SavedMove[]): Maze {
  if (!isPlain(puzzle)) return puzzle;
  const cells = new Uint8Array(puzzle.cells);
  /** The squares blocked or opened an odd number of times. */
  const flipped = new Set<number>();
  const prove = (square: Square): void => {
    const index = indexOf(puzzle, square);
    if (contains(puzzle, square) && !flipped.has(index)) cells[index] &= ~SOLID;
  };
  let { start } = puzzle;
  let walker = start;
  for (const move of moves) {
    if (typeof move === "string") {
      for (const side of sidesIn(puzzle, move)) {
        walker = neighbour(walker, DIRECTIONS[side]);
        prove(walker);
      }
      continue;
    }
    if (move.kind === "cost") continue;
    if (move.kind !== "block") prove(move.square);
    else if (!flipped.delete(indexOf(puzzle, move.square))) flipped.add(indexOf(puzzle, move.square));
    if (move.kind === "wall") {
      const wall = wallOf(move);
      prove(typeof wall === "string" ? neighbour(move.square, wall) : wall);
    }
    if (move.kind === "start") start = move.square;
    walker = start;
  }
  return { ...puzzle, cells };
}
