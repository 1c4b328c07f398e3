// The outline and the walls of each cell.

import { type Edge, type Grid, NOWHERE, type Point } from "../model/grids/grid.js";
import { TUNNEL } from "../model/grids/weave.js";
import type { Cells } from "../model/maze.js";
import { type Layout, OUTSIDE } from "../model/maze.js";
import { isAt, polygon, towards } from "./path-data.js";

/** How far a woven maze's corridors stand back from the edges of their cells. */
export const INSET = 1 / 6;
const CLOCKWISE_SIDES = [0, 2, 1, 3];

export interface Figure {
  /** Round its floor, in order. */
  outlineOf(cell: number): Edge[];
  /** A wall between two cells belongs to one of them. Side `gap` is left open. */
  wallsOf(cell: number, gap?: number): Edge[];
}

export function edgesOf(grid: Grid, cell: number, isWanted: (side: number) => boolean): Edge[] {
  const edges: Edge[] = [];
  for (let side = 0; side < grid.sides; side++) {
    const edge = isWanted(side) && grid.edgeOf(cell, side);
    if (edge) edges.push(edge);
  }
  return edges;
}

function tiled(grid: Grid, cells: Cells): Figure {
  return {
    outlineOf(cell) {
      const edges = edgesOf(grid, cell, () => true);
      let last = edges[0];
      return edges.map(() => (last = edges.find(({ from }) => isAt(from, last.to)) ?? last));
    },
    wallsOf: (cell, gap) =>
      edgesOf(grid, cell, (side) => {
        if (side === gap || cells[cell] & (1 << side)) return false;
        const other = grid.neighbour(cell, side);
        return other === NOWHERE || other > cell || cells[other] === OUTSIDE;
      }),
  };
}

function woven(grid: Grid, cells: Cells): Figure {
  /** The corners along a side: two for a wall, and four for a corridor, which a tunnel takes up to its bridge. */
  const cornersOf = (cell: number, side: number, gap?: number): Point[] => {
    const { from, to } = grid.edgeOf(cell, side) as Edge;
    const [first, last] = [from, to].map((corner) => towards(corner, grid.centreOf(cell), 2 * INSET));
    const reach =
      cells[cell] & (1 << (side + TUNNEL)) ? 2 * INSET : side === gap || cells[cell] & (1 << side) ? INSET : 0;
    const outer = ({ x, y }: Point): Point => ({ x: x + reach * (to.y - from.y), y: y - reach * (to.x - from.x) });
    return reach ? [first, outer(first), outer(last), last] : [first, last];
  };
  return {
    outlineOf: (cell) => polygon(CLOCKWISE_SIDES.flatMap((side) => cornersOf(cell, side).slice(1))),
    wallsOf: (cell, gap) =>
      CLOCKWISE_SIDES.flatMap((side) => polygon(cornersOf(cell, side, gap)).filter((_, at) => at % 2 === 0)),
  };
}

export const figureOf = (grid: Grid, layout: Layout): Figure =>
  (layout.grid === "weave" ? woven : tiled)(grid, layout.cells);
