// The outline and the walls of each cell.
import { type Edge, type Grid, NOWHERE, type Point } from "../model/grids/grid.js";
import { gridKindOf, gridOf } from "../model/grids/index.js";
import { INSET, TUNNEL } from "../model/grids/weave.js";
import { type Layout, noFloorIn } from "../model/maze.js";
import { isAt, polygon, towards } from "./path-data.js";

const CLOCKWISE_SIDES = [0, 2, 1, 3];

export interface CellEdges {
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

function tiled(layout: Layout): CellEdges {
  const [grid, { cells }, noFloor] = [gridOf(layout), layout, noFloorIn(layout)];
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
        return other === NOWHERE || other > cell || cells[other] === noFloor;
      }),
  };
}

function woven(layout: Layout): CellEdges {
  const [grid, { cells }] = [gridOf(layout), layout];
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

export const cellEdgesOf = (layout: Layout): CellEdges => (gridKindOf(layout).isWoven ? woven : tiled)(layout);
