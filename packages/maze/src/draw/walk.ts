import { type Edge, NOWHERE, type Point, sideTo } from "../model/grids/grid.js";
import { gridKindOf, gridOf } from "../model/grids/index.js";
import type { Layout } from "../model/maze.js";
import { atRadius, doorIn, middleOf } from "./gaps.js";
import { distance, isAt, towards, turn } from "./path-data.js";

/** A walk's line. It follows a circle's rings, and breaks off under a bridge. It may begin and end at a door. */
export function walkOf(
  layout: Layout,
  cells: readonly number[],
  [entrance, exit]: readonly (Point | undefined)[] = [],
  stopsAtDoors = false,
): Edge[] {
  if (cells.length === 0) return [];
  const [grid, { isRound, isWoven }] = [gridOf(layout), gridKindOf(layout)];
  const edges: Edge[] = [];
  const middle = middleOf(grid);
  let pen = entrance ?? grid.centreOf(cells[0]);
  const lineTo = (to: Point, arc?: Edge["arc"]): void => {
    if (!isAt(pen, to)) edges.push({ from: pen, to, arc });
    pen = to;
  };
  /** From the door at which the pen stands to another. */
  const cross = (cell: number, door: Point): void => {
    const centre = grid.centreOf(cell);
    const radius = isRound ? distance(middle, centre) : 0;
    if (radius > 0) {
      lineTo(atRadius(grid, pen, radius));
      lineTo(atRadius(grid, door, radius), { radius, isClockwise: turn(middle, pen, door) > 0 });
    } else lineTo(centre);
    lineTo(door);
  };
  // Elsewhere a door lies on the line between two centres, and need not be found.
  const findsDoors = stopsAtDoors || isRound || isWoven;
  for (let at = 1; at < cells.length; at++) {
    const cell = cells[at - 1];
    const side = findsDoors ? sideTo(grid, cell, cells[at]) : NOWHERE;
    const [centre, next] = [grid.centreOf(cell), grid.centreOf(cells[at])];
    if (side === NOWHERE) {
      cross(cell, centre);
      lineTo(next);
      continue;
    }
    const edge = grid.edgeOf(cell, side);
    cross(cell, edge ? doorIn(grid, edge) : towards(centre, next, 0.25));
    if (!edge) pen = towards(centre, next, 0.75);
  }
  const last = cells[cells.length - 1];
  cross(last, exit ?? grid.centreOf(last));
  return edges;
}
