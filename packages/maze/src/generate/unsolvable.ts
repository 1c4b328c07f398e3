// Walls off a maze's finish far from both ends, so that it takes a search to see that there is no way.
import { sidesOf } from "../model/grids/grid.js";
import { gridKindOf, gridOf } from "../model/grids/index.js";
import { TUNNEL } from "../model/grids/weave.js";
import { indexOf, type Maze } from "../model/maze.js";
import { passagesFrom, unlink } from "../model/passages.js";

/** A maze in two parts. `balance` is the smaller part's share of the cells, up to a half. */
export interface Parted {
  readonly maze: Maze;
  readonly balance: number;
}

/** The cuts to try in a weave, where one may not touch a bridge. */
const MOST_CUTS = 8;

/** Cuts the middle half of the shortest way, and any loop round that cut. Nothing if the maze has no place for it. */
export function part(maze: Maze): Parted | undefined {
  const [grid, { cells }, start] = [gridOf(maze), maze, indexOf(maze, maze.start)];
  // The tree of shortest ways from the start, and how many cells hang from each cell.
  const parents = new Int32Array(cells.length).fill(-1);
  const queue = new Int32Array(cells.length);
  let count = 1;
  queue[0] = parents[start] = start;
  for (let at = 0; at < count; at++)
    for (const next of passagesFrom(grid, cells, queue[at]))
      if (parents[next] < 0) {
        parents[next] = queue[at];
        queue[count++] = next;
      }
  const order = queue.subarray(1, count);
  const sizes = new Int32Array(cells.length).fill(1);
  for (let at = order.length - 1; at >= 0; at--) sizes[parents[order[at]]] += sizes[order[at]];

  const way: number[] = [];
  for (let cell = indexOf(maze, maze.finishes[0]); cell !== start; cell = parents[cell]) way.push(cell);
  const balanceAt = (cell: number): number => Math.min(sizes[cell], count - sizes[cell]) / count;
  const margin = Math.floor(way.length / 4);
  const cuts = way.slice(margin, way.length - margin).sort((one, other) => balanceAt(other) - balanceAt(one));

  const bridges = new Set<number>();
  if (gridKindOf(maze).isWoven)
    for (let cell = 0; cell < cells.length; cell++)
      for (const side of sidesOf(grid, cells[cell]))
        if (side >= TUNNEL) bridges.add(grid.neighbour(cell, side - TUNNEL));

  for (const cut of cuts.slice(0, MOST_CUTS)) {
    const isBeyond = new Uint8Array(cells.length);
    const walled = cells.slice();
    for (const cell of order) isBeyond[cell] = cell === cut ? 1 : isBeyond[parents[cell]];
    for (const cell of order)
      for (let side = 0; isBeyond[cell] && side < grid.sides; side++)
        if (cells[cell] & (1 << side) && !isBeyond[grid.neighbour(cell, side)]) unlink(grid, walled, cell, side);
    if ([...bridges].every((cell) => walled[cell] === cells[cell]))
      return { maze: { ...maze, cells: walled }, balance: balanceAt(cut) };
  }
  return undefined;
}
