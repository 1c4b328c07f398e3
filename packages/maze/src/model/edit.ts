import { checkChoice } from "@puzzlestack/stack/puzzle";
import { MazeError } from "./error.js";
import {
  type AnyLayout,
  checkEnds,
  contains,
  DIRECTIONS,
  type Direction,
  describe,
  type Ends,
  indexOf,
  insideWall,
  isFinish,
  isFloor,
  isSame,
  type Maze,
  neighbour,
  noFloorIn,
  opposite,
  SOLID,
  type Square,
  wayOf,
  waysIn,
} from "./maze.js";

/** One change to a maze. */
export type Edit =
  /** Builds the wall on one side of a square, or removes it if it stands. */
  | { readonly kind: "wall"; readonly square: Square; readonly side: Direction }
  /** Makes a square solid, or opens it if it is, on every side but those in `walls`. */
  | { readonly kind: "block"; readonly square: Square; readonly walls?: readonly Direction[] }
  /** Moves the start, or makes a square the only finish. */
  | { readonly kind: "start" | "finish"; readonly square: Square };

/** The bits that change, by their square's index. Flipping them again takes the change back. */
export type Flips = ReadonlyMap<number, number>;

/** All that an edit does to a maze. */
export interface Patch {
  readonly flips: Flips;
  readonly before: Ends;
  readonly after: Ends;
}

/** Whether a wall stood between two neighbours when both were last floor. `past` runs from old to new. */
export function hadWall(maze: AnyLayout, past: readonly Patch[], here: number, there: number, way: number): boolean {
  let [ours, theirs] = [waysIn(maze)[here], waysIn(maze)[there]];
  for (let at = past.length - 1; at >= 0 && (ours | theirs) & noFloorIn(maze); at--) {
    ours ^= past[at].flips.get(here) ?? 0;
    theirs ^= past[at].flips.get(there) ?? 0;
  }
  return !((ours | theirs) & noFloorIn(maze)) && !(ours & way);
}

export function formerWalls(maze: Maze, past: readonly Patch[], square: Square): Direction[] {
  return DIRECTIONS.filter((side) => {
    const beyond = neighbour(square, side);
    return contains(maze, beyond) && hadWall(maze, past, indexOf(maze, square), indexOf(maze, beyond), wayOf(side));
  });
}

function checkUnderEdit(maze: AnyLayout & Ends, { kind, square }: Pick<Edit, "kind" | "square">): void {
  if (!contains(maze, square)) throw new MazeError("bad-square", `${describe(square)} is outside the maze.`);
  if (kind === "wall") return;
  if (kind !== "block") throw new MazeError("bad-option", "an edit is of a wall, a block, the start or the finish.");
  if (isSame(maze.start, square)) throw insideWall("start", square);
  if (isFinish(maze, square)) throw insideWall("finish", square);
}

export const alwaysWalled = (): MazeError =>
  new MazeError("bad-square", "the outside and solid squares are always walled.");

function flipsFor(maze: Maze, change: Edit): Flips {
  const { square } = change;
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
    if (ways & SOLID || !leadsToFloor(change.side)) throw alwaysWalled();
    return toggling([change.side], 0);
  }
  const walls = change.kind === "block" ? change.walls : [];
  const opens = (side: Direction): boolean => leadsToFloor(side) && !walls?.includes(side);
  const sides = DIRECTIONS.filter((side) => (ways === SOLID ? opens(side) : ways & wayOf(side)));
  return toggling(sides, SOLID);
}

/** Works out an edit on any grid, or refuses it, without touching the maze. `flips` does so for a wall or a block. */
export function patchOf(maze: AnyLayout & Ends, change: Pick<Edit, "kind" | "square">, flips: () => Flips): Patch {
  const before = { start: maze.start, finishes: maze.finishes };
  if (change.kind !== "start" && change.kind !== "finish") {
    checkUnderEdit(maze, change);
    return { flips: flips(), before, after: before };
  }
  const after =
    change.kind === "start" ? { ...before, start: change.square } : { ...before, finishes: [change.square] };
  checkEnds({ ...maze, ...after });
  return { flips: new Map(), before, after };
}

export const patchFor = (maze: Maze, change: Edit): Patch => patchOf(maze, change, () => flipsFor(maze, change));
