import { alwaysWalled, type Flips, hadWall, type Patch, patchOf } from "./edit.js";
import { MazeError } from "./error.js";
import type { GridMaze } from "./grid-maze.js";
import { type Grid, NOWHERE, sidesOf, sideTo } from "./grids/grid.js";
import { gridOf } from "./grids/index.js";
import { isBridgeOver, TUNNEL } from "./grids/weave.js";
import { describe, indexOf, isFloor, isSame, OUTSIDE, type Square, squareAt } from "./maze.js";
import { tunnelFault } from "./soundness.js";

/** One change to a maze on any grid. In a weave, a tunnel closes when a change takes its bridge away. */
export type GridEdit =
  /** Builds the wall between two cells, or removes it if it stands. In a weave they may be a tunnel's two ends. */
  | { readonly kind: "wall"; readonly square: Square; readonly neighbour: Square }
  /** Takes a cell out of the maze, or puts it back, open to every neighbour but those in `walls`. */
  | { readonly kind: "block"; readonly square: Square; readonly walls?: readonly Square[] }
  /** Moves the start, or makes a cell the only finish. */
  | { readonly kind: "start" | "finish"; readonly square: Square };

/** The sides at which a cell touches another. A tunnel is not one. */
const innerSides = (grid: Grid, cell: number): number[] =>
  sidesOf(grid).filter((side) => grid.neighbour(cell, side) !== NOWHERE && grid.edgeOf(cell, side));

/** The neighbours that a cell was walled off from, before it or they were taken out. */
export function formerNeighbours(maze: GridMaze, past: readonly Patch[], square: Square): Square[] {
  const [grid, cell] = [gridOf(maze), indexOf(maze, square)];
  return innerSides(grid, cell)
    .filter((side) => hadWall(maze, past, cell, grid.neighbour(cell, side), 1 << side))
    .map((side) => squareAt(maze, grid.neighbour(cell, side)));
}

function sideBetween(maze: GridMaze, grid: Grid, square: Square, neighbour: Square): number {
  if (!isFloor(maze, square) || !isFloor(maze, neighbour)) throw alwaysWalled();
  const cell = indexOf(maze, square);
  const side = sideTo(grid, cell, indexOf(maze, neighbour));
  if (side === NOWHERE) throw new MazeError("bad-square", `${describe(square)} is not next to ${describe(neighbour)}.`);
  const fault = tunnelFault(maze, grid, cell, side);
  if (fault) throw new MazeError("bad-square", `${fault}.`);
  return side;
}

function sidesOfBlock(maze: GridMaze, grid: Grid, square: Square, walls: readonly Square[]): number[] {
  const cell = indexOf(maze, square);
  if (square.column >= grid.lengthOf(square.row))
    throw new MazeError("bad-square", `${describe(square)} is outside the maze.`);
  if (maze.cells[cell] !== OUTSIDE) return sidesOf(grid, maze.cells[cell]);
  return innerSides(grid, cell).filter((side) => {
    const beyond = squareAt(maze, grid.neighbour(cell, side));
    return isFloor(maze, beyond) && !walls.some((wall) => isSame(wall, beyond));
  });
}

function flipsFor(maze: GridMaze, change: GridEdit): Flips {
  const [grid, changed] = [gridOf(maze), indexOf(maze, change.square)];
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
  if (change.kind === "wall") toggle(changed, sideBetween(maze, grid, change.square, change.neighbour));
  if (change.kind === "block") {
    flip(changed, OUTSIDE);
    for (const side of sidesOfBlock(maze, grid, change.square, change.walls ?? [])) toggle(changed, side);
  }
  // The ends of a tunnel that closes may be bridges themselves, so the list grows as it is read.
  for (const bridge of maze.grid === "weave" ? touched : []) {
    for (const side of innerSides(grid, bridge)) {
      const mouth = grid.neighbour(bridge, side);
      const under = sideTo(grid, mouth, bridge) + TUNNEL;
      if (waysAt(mouth) & (1 << under) && !isBridgeOver(under, waysAt(bridge))) toggle(mouth, under);
    }
  }
  return flips;
}

export const gridPatchFor = (maze: GridMaze, change: GridEdit): Patch =>
  patchOf(maze, change, () => flipsFor(maze, change));
