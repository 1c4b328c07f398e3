// Finds a figure's outline by rolling a disc round it that is too wide for its passages.
import { clearances, STRAIGHT } from "../../model/clearance.js";
import { type Layout, SOLID, type Square, walledLayout } from "../../model/maze.js";
import { type Blob, centreOf, findBlobs, heightOf, widthOf } from "./blobs.js";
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

export interface Floor {
  readonly layout: Layout;
  /** The middle of each gap that leads in. */
  readonly gaps: Square[];
  /** A 1 for each block that lies inside the outline, and not on it. */
  readonly inside: Uint8Array;
  /** In blocks: all the floor, with rooms too small to keep, and that of the two largest rooms. */
  readonly floorArea: number;
  readonly largestRooms: number;
  readonly isRound: boolean;
}

function isRound(figure: Figure): boolean {
  const { x, y } = centreOf(figure);
  const reach = 0.58 * Math.min(widthOf(figure), heightOf(figure));
  return figure.runs.every((run) => Math.hypot(Math.max(x - run.from, run.to - x), run.y - y) < reach);
}

/** The floor within a figure, as blocks of `scale` pixels a side. All else is solid. */
export function floorWithin(figure: Figure, picture: Plane, scale: number): Floor {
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
  const areas = rooms.map(({ area }) => area).sort((a, b) => b - a);
  const [largest = 0, second = 0] = areas;
  layout.cells.fill(SOLID);
  for (const room of rooms) {
    if (room.area < Math.min(largest / 15, 3 * passage ** 2)) paint(plane, room, WALL);
    else {
      for (const { y, from, to } of room.runs) {
        const offset = (y + top) * layout.columns + left;
        layout.cells.fill(0, offset + from, offset + to);
      }
    }
  }
  const inside = new Uint8Array(layout.cells).map((ways) => +(ways !== SOLID));
  const neighbours = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * width + across));
  for (let y = Math.max(0, top + 1); y < Math.min(layout.rows, top + height - 1); y++) {
    for (let x = Math.max(0, left + 1); x < Math.min(layout.columns, left + width - 1); x++) {
      const at = (y - top) * width + x - left;
      inside[y * layout.columns + x] ||= +neighbours.every((step) => plane.values[at + step] !== OUTSIDE);
    }
  }
  const gaps = findGaps(plane).map(({ row, column }) => ({ row: row + top, column: column + left }));
  const floorArea = areas.reduce((sum, area) => sum + area, 0);
  return { layout, gaps, inside, floorArea, largestRooms: largest + second, isRound: isRound(figure) };
}
