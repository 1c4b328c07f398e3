// Finds a figure's outline by rolling a disc round it that is too wide for its passages.
import { clearances, STRAIGHT } from "../../model/clearance.js";
import { type Layout, SOLID, type Square, walledLayout } from "../../model/maze.js";
import { type Blob, findBlobs } from "./blobs.js";
import type { Figure } from "./figure.js";
import type { Plane } from "./paper.js";

const [WALL, FLOOR, OUTSIDE, GAP] = [1, 2, 3, 4];
/** In passages. */
const RADIUS = 1.5;

function paint({ width, values }: Plane, { runs }: Blob, value: number): void {
  for (const { y, from, to } of runs) values.fill(value, y * width + from, y * width + to);
}

/** Calls each square WALL, FLOOR or OUTSIDE. The plane has room for the disc all round. */
function markOutside(plane: Plane, radius: number): void {
  const { width, height, values } = plane;
  const fromWalls = clearances(height, width, (at) => values[at] === WALL);
  const fits = { ...plane, values: new Uint8Array(values.length).map((_, at) => +(fromWalls[at] > radius * STRAIGHT)) };
  paint(fits, findBlobs(fits, 1)[0], OUTSIDE);
  const fromOutside = clearances(height, width, (at) => fits.values[at] === OUTSIDE);
  // A little further than the disc reaches, so that no sliver of floor is left along the outer wall.
  for (let at = 0; at < values.length; at++)
    values[at] ||= fromOutside[at] <= (radius + 1) * STRAIGHT ? OUTSIDE : FLOOR;
}

/** The middle of each stretch where floor meets the outside, from the top. Cracks are left out. */
function findGaps(plane: Plane): Square[] {
  const { width, values } = plane;
  const isOutside = (at: number): boolean => values[at] === OUTSIDE;
  for (let at = 0; at < values.length; at++) {
    if (values[at] !== FLOOR) continue;
    if (isOutside(at - 1) || isOutside(at + 1) || isOutside(at - width) || isOutside(at + width)) values[at] = GAP;
  }
  const gaps = findBlobs(plane, GAP);
  const widest = gaps.reduce((most, { area }) => Math.max(most, area), 0);
  return gaps
    .filter(({ area }) => area > 0.3 * widest)
    .map(({ runs }) => {
      const squares = runs.flatMap(({ y, from, to }) => Array.from({ length: to - from }, (_, at) => [y, from + at]));
      const [row, column] = [0, 1].map((axis) => squares.reduce((sum, at) => sum + at[axis], 0) / squares.length);
      return { row, column };
    });
}

/** The floor within a figure, as blocks of `scale` pixels a side, and the gaps that lead in. All else is solid. */
export function floorWithin(figure: Figure, picture: Plane, scale: number): { layout: Layout; gaps: Square[] } {
  const layout = walledLayout(Math.ceil(picture.height / scale), Math.ceil(picture.width / scale));
  const passage = figure.passage / scale;
  const radius = Math.ceil(RADIUS * passage);
  const [top, left] = [figure.top, figure.left].map((edge) => Math.floor(edge / scale) - radius - 2);
  const width = Math.ceil(figure.right / scale) + radius + 2 - left;
  const height = Math.ceil(figure.bottom / scale) + radius + 2 - top;
  const plane = { width, height, values: new Uint8Array(width * height) };
  for (const { y, from, to } of figure.runs) {
    const offset = (Math.floor(y / scale) - top) * width - left;
    plane.values.fill(WALL, offset + Math.floor(from / scale), offset + Math.ceil(to / scale));
  }
  markOutside(plane, radius);
  // The disc misses the hollows of an uneven outline, and they are no part of the maze.
  const rooms = findBlobs(plane, FLOOR, FLOOR);
  const largest = rooms.reduce((most, { area }) => Math.max(most, area), 0);
  layout.squares.fill(SOLID);
  for (const room of rooms) {
    if (room.area < largest / 15) paint(plane, room, WALL);
    else {
      for (const { y, from, to } of room.runs) {
        const offset = (y + top) * layout.columns + left;
        layout.squares.fill(0, offset + from, offset + to);
      }
    }
  }
  return { layout, gaps: findGaps(plane).map(({ row, column }) => ({ row: row + top, column: column + left })) };
}
