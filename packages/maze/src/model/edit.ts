import { checkChoice } from "@puzzlestack/stack/puzzle";
import { MazeError } from "./error.js";
import {
  checkEnds,
  contains,
  DIRECTIONS,
  type Direction,
  describe,
  indexOf,
  insideWall,
  isFloor,
  isSame,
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

type Ends = Pick<Maze, "start" | "finishes">;

/** The bits that change, by their square's index. Flipping them again takes the change back. */
export type Flips = ReadonlyMap<number, number>;

/** All that an edit does to a maze. */
export interface Patch {
  readonly flips: Flips;
  readonly before: Ends;
  readonly after: Ends;
}

/** The sides of a square that had a wall when they last lay between floor and floor. `past` runs from old to new. */
export function formerWalls(maze: Maze, past: readonly Patch[], square: Square): Direction[] {
  return DIRECTIONS.filter((side) => {
    if (!contains(maze, neighbour(square, side))) return false;
    const [here, there] = [indexOf(maze, square), indexOf(maze, neighbour(square, side))];
    let [ours, theirs] = [maze.squares[here], maze.squares[there]];
    for (let at = past.length - 1; at >= 0 && (ours | theirs) & SOLID; at--) {
      ours ^= past[at].flips.get(here) ?? 0;
      theirs ^= past[at].flips.get(there) ?? 0;
    }
    return !((ours | theirs) & SOLID) && !(ours & wayOf(side));
  });
}

function flipsFor(maze: Maze, change: Edit): Flips {
  const { square } = change;
  if (!contains(maze, square)) throw new MazeError("bad-square", `${describe(square)} is outside the maze.`);
  const index = indexOf(maze, square);
  const ways = maze.squares[index];
  const leadsToFloor = (side: Direction): boolean => isFloor(maze, neighbour(square, side));
  const toggling = (sides: Direction[], solid: number): Flips =>
    new Map([
      [index, sides.reduce((bits, side) => bits | wayOf(side), solid)],
      ...sides.map((side) => [indexOf(maze, neighbour(square, side)), opposite(wayOf(side))] as const),
    ]);
  if (change.kind === "wall") {
    checkChoice("the side", change.side, DIRECTIONS, MazeError);
    if (ways & SOLID || !leadsToFloor(change.side))
      throw new MazeError("bad-square", "the outside and solid squares are always walled.");
    return toggling([change.side], 0);
  }
  if (change.kind !== "block")
    throw new MazeError("bad-option", "an edit is of a wall, a block, the start or the finish.");
  if (isSame(maze.start, square)) throw insideWall("start", square);
  if (maze.finishes.some((finish) => isSame(finish, square))) throw insideWall("finish", square);
  const opens = (side: Direction): boolean => leadsToFloor(side) && !change.walls?.includes(side);
  const sides = DIRECTIONS.filter((side) => (ways === SOLID ? opens(side) : ways & wayOf(side)));
  return toggling(sides, SOLID);
}

/** Works out an edit, or refuses it, without touching the maze. */
export function patchFor(maze: Maze, change: Edit): Patch {
  const before = { start: maze.start, finishes: maze.finishes };
  if (change.kind !== "start" && change.kind !== "finish")
    return { flips: flipsFor(maze, change), before, after: before };
  const after =
    change.kind === "start" ? { ...before, start: change.square } : { ...before, finishes: [change.square] };
  checkEnds({ ...maze, ...after });
  return { flips: new Map(), before, after };
}
