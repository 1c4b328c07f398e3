// The start and finish as openings in the border, each with an arrow.
import type { Edge, Grid, Point } from "../model/grids/grid.js";
import { areaOf, distance, polygon, towards } from "./path-data.js";

/** The room round a drawing that has arrows. */
export const ARROW_MARGIN = 1.1;

export interface Gap {
  readonly side: number;
  readonly middle: Point;
  /** One unit long, out of the maze. */
  readonly outwards: Point;
}

/** By the cell of each end. One that is not on the border has none. */
export type Gaps = ReadonlyMap<number, Gap | undefined>;

export const middleOf = (grid: Grid): Point => ({ x: grid.width / 2, y: grid.height / 2 });

/** The point at `radius` from the middle of the grid, in line with another. */
export function atRadius(grid: Grid, point: Point, radius: number): Point {
  const middle = middleOf(grid);
  return towards(middle, point, radius / distance(middle, point));
}

export function doorIn(grid: Grid, { from, to, arc }: Edge): Point {
  const middle = towards(from, to, 0.5);
  return arc ? atRadius(grid, middle, arc.radius) : middle;
}

/** Of a cell's sides on the border, the one that most faces away from the maze. Top and bottom win a tie. */
export function gapOf(grid: Grid, cell: number, isBeyond: (other: number) => boolean): Gap | undefined {
  let [best, bestScore]: [Gap | undefined, number] = [undefined, -Infinity];
  for (let side = 0; side < grid.sides; side++) {
    const edge = grid.edgeOf(cell, side);
    if (!edge || !isBeyond(grid.neighbour(cell, side))) continue;
    const { from, to } = edge;
    const outwards = { x: (to.y - from.y) / distance(from, to), y: (from.x - to.x) / distance(from, to) };
    const middle = doorIn(grid, edge);
    const score = outwards.x * (middle.x / grid.width - 0.5) + 1.01 * outwards.y * (middle.y / grid.height - 0.5);
    if (score > bestScore) [best, bestScore] = [{ side, middle, outwards }, score];
  }
  return best;
}

/** Half an arrow, as lengths along it from its tip, and across. */
const BARB = [
  [0.32, 0.24],
  [0.32, 0.075],
  [0.64, 0.075],
];
const ARROW = [[0, 0], ...BARB, ...BARB.map(([along, across]) => [along, -across]).reverse()];

export function arrowAt({ middle, outwards: { x, y } }: Gap, isInwards: boolean): string {
  const corners = ARROW.map(([along, across]) => {
    const out = isInwards ? 0.2 + along : 0.84 - along;
    return { x: middle.x + out * x - across * y, y: middle.y + out * y + across * x };
  });
  return areaOf(polygon(corners));
}
