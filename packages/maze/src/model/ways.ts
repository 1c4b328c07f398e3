// The open ways out of a cell, and which of them a heading or an arrow key means.

import { type Grid, NOWHERE, sidesOf } from "./grids/grid.js";
import { gridOf } from "./grids/index.js";
import { DIRECTIONS, type Direction, indexOf, type Maze, type Square, squareAt } from "./maze.js";

/** An open way out of a cell. */
export interface OpenWay {
  /** The side's number on its grid. */
  readonly side: number;
  /** Words that follow "Go", such as "up and left" or "inwards". */
  readonly name: string;
  /** In radians, as `Math.atan2(dy, dx)` gives it in a drawing: 0 is right, and π/2 is down. */
  readonly heading: number;
  /** The arrow key that takes it. */
  readonly direction: Direction;
  /** Where it leads. */
  readonly square: Square;
}

type Headed = Pick<OpenWay, "heading">;

export const HEADINGS: Readonly<Record<Direction, number>> = {
  up: -Math.PI / 2,
  down: Math.PI / 2,
  right: 0,
  left: Math.PI,
};

/** Wide enough that "left" takes a hexagon's upper left side, and too narrow for it to take a square's top. */
const WIDEST_MISS = (70 * Math.PI) / 180;

/** Rounded, so that ways which lie evenly about a heading tie everywhere on the grid. */
const angleBetween = (a: number, b: number): number => Math.round(Math.acos(Math.cos(a - b)) * 1e6) / 1e6;

/** Towards the cell beyond a side, or the side itself at the border. NaN for a side that the cell lacks. */
export function headingOf(grid: Grid, cell: number, side: number): number {
  const { x, y } = grid.centreOf(cell);
  const other = grid.neighbour(cell, side);
  if (other !== NOWHERE) {
    const beyond = grid.centreOf(other);
    return Math.atan2(beyond.y - y, beyond.x - x);
  }
  const edge = grid.edgeOf(cell, side);
  return edge ? Math.atan2(edge.from.y + edge.to.y - 2 * y, edge.from.x + edge.to.x - 2 * x) : Number.NaN;
}

/** Those of some ways that go roughly along a heading, the nearest first. */
export const along = <Some extends Headed>(ways: readonly Some[], heading: number): Some[] =>
  ways
    .filter((way) => angleBetween(way.heading, heading) < WIDEST_MISS)
    .sort((a, b) => angleBetween(a.heading, heading) - angleBetween(b.heading, heading));

const nearestKey = ({ heading }: Headed): Direction =>
  DIRECTIONS.reduce((best, key) =>
    angleBetween(heading, HEADINGS[key]) < angleBetween(heading, HEADINGS[best]) ? key : best,
  );

/**
 * The ways that an arrow key takes. Each way belongs to its nearest key. A key with none borrows the nearest way, which
 * leaves that way's key free for its others. So every way has a key, and only in a crowd must two share one.
 */
export function waysOfKey<Some extends Headed>(ways: readonly Some[], key: Direction): Some[] {
  const nearTo = (some: Direction): Some[] => along(ways, HEADINGS[some]);
  const idle = DIRECTIONS.filter((some) => !ways.some((way) => nearestKey(way) === some));
  if (idle.includes(key)) return nearTo(key).slice(0, 1);
  const own = nearTo(key).filter((way) => nearestKey(way) === key);
  const unlent = own.filter((way) => !idle.some((some) => nearTo(some)[0] === way));
  return unlent.length > 0 ? unlent : own.slice(0, 1);
}

export function waysFrom(maze: Maze, from: Square): OpenWay[] {
  const [grid, cell] = [gridOf(maze), indexOf(maze, from)];
  const open = sidesOf(grid, maze.cells[cell]).map((side) => ({
    side,
    name: grid.nameOf(cell, side),
    heading: headingOf(grid, cell, side),
  }));
  return open.map((way) => ({
    ...way,
    direction: [nearestKey(way), ...DIRECTIONS].filter((key) => waysOfKey(open, key).includes(way))[0],
    square: squareAt(maze, grid.neighbour(cell, way.side)),
  }));
}
