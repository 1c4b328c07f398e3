import { checkChoice } from "@puzzlestack/stack/puzzle";
import { checkRouteSize } from "./costs.js";
import { MazeError } from "./error.js";
import { type Grid, NOWHERE, sidesOf, sideTo } from "./grids/grid.js";
import { gridKindOf, gridOf } from "./grids/index.js";
import { isBridgeOver, TUNNEL } from "./grids/weave.js";
import {
  checkEnd,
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
  noFloorIn,
  type Square,
  squareAt,
} from "./maze.js";
import { tunnelFault } from "./soundness.js";

/** One change to a maze. In a weave, a tunnel closes when a change takes its bridge away. */
export type Edit =
  /** Builds the wall on the side of a square that has this name, or removes it if it stands. */
  | { readonly kind: "wall"; readonly square: Square; readonly side: Direction }
  /** The same for the wall between two cells, on any grid. In a weave they may be a tunnel's two ends. */
  | { readonly kind: "wall"; readonly square: Square; readonly neighbour: Square }
  /** Takes a cell's floor away, or puts it back, open to every side or neighbour but those in `walls`. */
  | { readonly kind: "block"; readonly square: Square; readonly walls?: readonly (Direction | Square)[] }
  /** Moves the start, or makes a square the only finish. */
  | { readonly kind: "start" | "finish"; readonly square: Square }
  /** Sets what it costs to enter a square: above 0, up to a billion. It is 1 at first, and again after a block. */
  | { readonly kind: "cost"; readonly square: Square; readonly cost: number }
  /** The same for many squares, as one change. */
  | { readonly kind: "cost"; readonly squares: readonly Square[]; readonly cost: number };

type EditOf<Kind> = Extract<Edit, { kind: Kind }>;

/** The fields of each kind of edit, beside its kind and its place. */
const FIELDS = { wall: ["side", "neighbour"], block: ["walls"], start: [], finish: [], cost: ["cost"] };

/** Refuses a field that would be ignored, such as an `open` on a block, which may then do the opposite. */
export function checkFields(change: Edit): Edit {
  checkChoice("the edit's kind", change?.kind, Object.keys(FIELDS), MazeError);
  const fields = ["kind", change.kind === "cost" && "squares" in change ? "squares" : "square", ...FIELDS[change.kind]];
  for (const name in change) checkChoice("the edit's field", name, fields, MazeError);
  return change;
}

/** The bits that change, by their cell. Flipping them again takes the change back. */
export type Flips = ReadonlyMap<number, number>;

/** All that an edit does to a maze. */
export interface Patch {
  readonly flips: Flips;
  /** The costs that change, by their cell. */
  readonly costs: ReadonlyMap<number, { readonly before: number; readonly after: number }>;
  readonly before: Ends;
  readonly after: Ends;
}

/** The sides at which a cell touches another. A tunnel is not one. */
const innerSides = (grid: Grid, cell: number): number[] =>
  sidesOf(grid).filter((side) => grid.neighbour(cell, side) !== NOWHERE && grid.edgeOf(cell, side));

/** Whether a wall stood on a side of a cell when it and its neighbour were last floor. `past` runs from old to new. */
function hadWall(maze: Maze, past: readonly Patch[], here: number, there: number, side: number): boolean {
  let [ours, theirs] = [maze.cells[here], maze.cells[there]];
  for (let at = past.length - 1; at >= 0 && (ours | theirs) & noFloorIn(maze); at--) {
    ours ^= past[at].flips.get(here) ?? 0;
    theirs ^= past[at].flips.get(there) ?? 0;
  }
  return !((ours | theirs) & noFloorIn(maze)) && !(ours & (1 << side));
}

/** The walls that a cell had before it or its neighbours lost their floor, as a block's `walls`. */
export function formerWalls(maze: Maze, past: readonly Patch[], square: Square): (Direction | Square)[] {
  const [grid, cell] = [gridOf(maze), indexOf(maze, square)];
  return innerSides(grid, cell)
    .filter((side) => hadWall(maze, past, cell, grid.neighbour(cell, side), side))
    .map((side) => (gridKindOf(maze).isSquare ? DIRECTIONS[side] : squareAt(maze, grid.neighbour(cell, side))));
}

/** What a wall edit names: a side, if it gives a direction, and otherwise a neighbour. */
export function wallOf(change: EditOf<"wall">): Direction | Square {
  const { side, neighbour = side } = change as { side: Direction; neighbour?: Square };
  return typeof side === "string" ? side : neighbour;
}

function sideOfWall(maze: Maze, grid: Grid, square: Square, wall: Direction | Square): number {
  const cell = indexOf(maze, square);
  const alwaysWalled = (): MazeError => new MazeError("bad-square", "the outside and solid squares are always walled.");
  const isNamed = typeof wall === "string";
  if (!isFloor(maze, square) || !(isNamed || isFloor(maze, wall))) throw alwaysWalled();
  const side = isNamed ? sideNamed(grid, cell, wall) : sideTo(grid, cell, indexOf(maze, wall));
  if (side === NOWHERE) {
    const fault = isNamed ? `has no side "${wall}". Give the wall's neighbour` : `is not next to ${describe(wall)}`;
    throw new MazeError("bad-square", `${describe(square)} ${fault}.`);
  }
  if (!isFloor(maze, squareAt(maze, grid.neighbour(cell, side)))) throw alwaysWalled();
  const fault = tunnelFault(maze, grid, cell, side);
  if (fault) throw new MazeError("bad-square", `${fault}.`);
  return side;
}

/** The side of a cell that a direction names, or -1. */
export const sideNamed = (grid: Grid, cell: number, name: Direction): number =>
  sidesOf(grid).findIndex((side) => grid.nameOf(cell, side) === name);

function sidesOfBlock(maze: Maze, grid: Grid, { square, walls = [] }: EditOf<"block">): number[] {
  const cell = indexOf(maze, square);
  if (isFloor(maze, square)) return sidesOf(grid, maze.cells[cell]);
  return innerSides(grid, cell).filter((side) => {
    const beyond = squareAt(maze, grid.neighbour(cell, side));
    const isThere = (wall: Direction | Square): boolean =>
      typeof wall === "string" ? wall === grid.nameOf(cell, side) : isSame(wall, beyond);
    return isFloor(maze, beyond) && !walls.some(isThere);
  });
}

function flipsFor(maze: Maze, grid: Grid, change: EditOf<"wall" | "block">): Flips {
  const changed = indexOf(maze, change.square);
  const flips = new Map<number, number>();
  const waysAt = (cell: number): number => maze.cells[cell] ^ (flips.get(cell) ?? 0);
  const touched: number[] = [];
  const flip = (cell: number, bits: number): void => {
    flips.set(cell, (flips.get(cell) ?? 0) ^ bits);
    touched.push(cell);
  };
  const toggle = (cell: number, side: number): void => {
    const other = grid.neighbour(cell, side);
    flip(cell, 1 << side);
    flip(other, 1 << sideTo(grid, other, cell));
  };
  if (change.kind === "wall") toggle(changed, sideOfWall(maze, grid, change.square, wallOf(change)));
  else {
    flip(changed, noFloorIn(maze));
    for (const side of sidesOfBlock(maze, grid, change)) toggle(changed, side);
  }
  // The ends of a tunnel that closes may be bridges themselves, so the list grows as it is read.
  for (const bridge of gridKindOf(maze).isWoven ? touched : []) {
    for (const side of innerSides(grid, bridge)) {
      const mouth = grid.neighbour(bridge, side);
      const under = sideTo(grid, mouth, bridge) + TUNNEL;
      if (waysAt(mouth) & (1 << under) && !isBridgeOver(under, waysAt(bridge))) toggle(mouth, under);
    }
  }
  return flips;
}

/** The squares that a cost edit names. */
export const squaresIn = (change: EditOf<"cost">): readonly Square[] =>
  "squares" in change ? change.squares : [change.square];

function costChanges(maze: Maze, squares: readonly Square[], after: number): Patch["costs"] {
  const changes = squares
    .map((square) => indexOf(maze, square))
    .map((cell) => [cell, { before: maze.costs?.[cell] ?? 1, after }] as const);
  return new Map(changes.filter(([, { before }]) => before !== after));
}

/** Works out an edit, or refuses it, without touching the maze. With `mayShutEnds` the result may be no proper maze. */
export function patchFor(maze: Maze, change: Edit, mayShutEnds = false): Patch {
  const before = { start: maze.start, finishes: maze.finishes };
  const unchanged = { flips: new Map(), costs: new Map(), before, after: before };
  if (change.kind === "cost") {
    checkRouteSize(maze.rows, maze.columns);
    for (const square of squaresIn(change)) checkEnd(maze, "cost's square", square);
    return { ...unchanged, costs: costChanges(maze, squaresIn(change), change.cost) };
  }
  const { square } = change;
  if (change.kind !== "wall" && change.kind !== "block") {
    const after = change.kind === "start" ? { ...before, start: square } : { ...before, finishes: [square] };
    checkEnd(maze, change.kind, square);
    return { ...unchanged, after };
  }
  const grid = gridOf(maze);
  if (!contains(maze, square) || square.column >= grid.lengthOf(square.row))
    throw new MazeError("bad-square", `${describe(square)} is outside the maze.`);
  if (change.kind === "block" && !mayShutEnds) {
    if (isSame(maze.start, square)) throw insideWall("start", square);
    if (isFinish(maze, square)) throw insideWall("finish", square);
  }
  const costs = costChanges(maze, change.kind === "block" ? [square] : [], 1);
  return { ...unchanged, flips: flipsFor(maze, grid, change), costs };
}
