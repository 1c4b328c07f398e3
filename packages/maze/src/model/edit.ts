import { checkChoice } from "@puzzlestack/stack/puzzle";
import { MazeError } from "./error.js";
import {
  checkEnds,
  contains,
  DIRECTIONS,
  type Direction,
  describe,
  indexOf,
  isFloor,
  isOpen,
  type Maze,
  neighbour,
  opposite,
  SOLID,
  type Square,
  wayOf,
} from "./maze.js";

/** One change to a maze. */
export type Edit =
  /** Builds the wall on one side of a square, or removes it if it stands. */
  | { readonly kind: "wall"; readonly square: Square; readonly side: Direction }
  /** Makes a square solid, or opens it if it is, on every side but those in `walls`. */
  | { readonly kind: "block"; readonly square: Square; readonly walls?: readonly Direction[] }
  /** Moves the start, or makes a square the only finish. */
  | { readonly kind: "start" | "finish"; readonly square: Square };

/** The sides of a square that had a wall when they last lay between floor and floor. `past` runs from old to new. */
export function formerWalls(past: readonly Maze[], square: Square): Direction[] {
  return DIRECTIONS.filter((side) => {
    const then = past.findLast((maze) => isFloor(maze, square) && isFloor(maze, neighbour(square, side)));
    return then !== undefined && !isOpen(then, square, side);
  });
}

export function edit(maze: Maze, change: Edit): Maze {
  const { square } = change;
  if (change.kind === "start") return checkEnds({ ...maze, start: square });
  if (change.kind === "finish") return checkEnds({ ...maze, finishes: [square] });
  if (!contains(maze, square)) throw new MazeError("bad-square", `${describe(square)} is outside the maze.`);
  const squares = new Uint8Array(maze.squares);
  const index = indexOf(maze, square);
  const leadsToFloor = (side: Direction): boolean => isFloor(maze, neighbour(square, side));
  const toggle = (side: Direction): void => {
    squares[index] ^= wayOf(side);
    squares[indexOf(maze, neighbour(square, side))] ^= opposite(wayOf(side));
  };
  if (change.kind === "wall") {
    checkChoice("the side", change.side, DIRECTIONS, MazeError);
    if (squares[index] & SOLID || !leadsToFloor(change.side))
      throw new MazeError("bad-square", "the outside and solid squares are always walled.");
    toggle(change.side);
  } else if (change.kind === "block") {
    const wasSolid = squares[index] === SOLID;
    const opens = (side: Direction): boolean => leadsToFloor(side) && !change.walls?.includes(side);
    for (const side of DIRECTIONS) if (wasSolid ? opens(side) : squares[index] & wayOf(side)) toggle(side);
    squares[index] ^= SOLID;
  } else throw new MazeError("bad-option", "an edit is of a wall, a block, the start or the finish.");
  return checkEnds({ ...maze, squares });
}
