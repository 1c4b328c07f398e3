// A maze's geometry, a part at a time, for a view that zooms and is pointed at.
import { type Edge, type Grid, NOWHERE, type Point } from "../model/grids/grid.js";
import { gridKindOf, gridOf } from "../model/grids/index.js";
import { indexOf, isFloor, type Layout, noFloorIn, type Square, squareAt } from "../model/maze.js";
import { headingOf } from "../model/ways.js";
import { cellEdgesOf, edgesOf } from "./cells.js";
import { doorIn, middleOf } from "./gaps.js";
import { areaOf, distance, linesOf, towards, turn } from "./path-data.js";
import { walkOf } from "./walk.js";

/** A side of a cell that has another cell beyond it. */
export interface Way {
  readonly neighbour: Square;
  /** In words that follow "Go". */
  readonly name: string;
  /** The middle of the side. */
  readonly door: Point;
  /** Towards the neighbour, in radians clockwise from the right. */
  readonly heading: number;
  readonly isOpen: boolean;
  readonly isTunnel: boolean;
}

/** The lines of a maze's drawing, as SVG path data. Cells are numbered `row * columns + column`. */
export interface Geometry {
  /** Groups of cells that together cover a rectangle. A group is the same array each time, so it can key a cache. */
  patchesIn(from: Point, to: Point): (readonly number[])[];
  walls(cells: readonly number[]): string;
  floor(cells: readonly number[]): string;
  walk(squares: readonly Square[]): string;
  /** The cell under a point, even one that is outside the maze's shape. */
  squareAt(point: Point): Square | undefined;
  /** Whether a walker could stand on a cell. */
  hasFloor(square: Square): boolean;
  waysFrom(square: Square): Way[];
}

const PATCH = 8;
/** No part of a cell is farther than this from its centre. */
const REACH = 1.1;

/** The cells whose centres lie in each patch, row by row. */
function sortIntoPatches(grid: Grid, across: number, down: number): number[][] {
  const patches = Array.from({ length: across * down }, (): number[] => []);
  for (let row = 0; row < grid.rows; row++) {
    for (let cell = row * grid.columns, end = cell + grid.lengthOf(row); cell < end; cell++) {
      const { x, y } = grid.centreOf(cell);
      patches[Math.floor(y / PATCH) * across + Math.floor(x / PATCH)].push(cell);
    }
  }
  return patches;
}

function squaresOfPatch({ rows, columns }: Layout, top: number, left: number): number[] {
  const cells: number[] = [];
  for (let row = top; row < Math.min(rows, top + PATCH); row++)
    for (let column = left; column < Math.min(columns, left + PATCH); column++) cells.push(row * columns + column);
  return cells;
}

export function geometryOf(maze: Layout): Geometry {
  const [grid, { wallsOf, outlineOf }] = [gridOf(maze), cellEdgesOf(maze)];
  const [across, down] = [grid.width, grid.height].map((length) => Math.ceil(length / PATCH));
  // A maze of squares may have millions, so only the patches that are asked for are listed.
  const patches = gridKindOf(maze).isSquare ? [] : sortIntoPatches(grid, across, down);
  const patchesIn = (from: Point, to: Point): number[][] => {
    const first = (at: number): number => Math.max(0, Math.floor((at - REACH) / PATCH));
    const found: number[][] = [];
    for (let row = first(from.y); row < down && row * PATCH < to.y + REACH; row++) {
      for (let column = first(from.x); column < across && column * PATCH < to.x + REACH; column++) {
        patches[row * across + column] ??= squaresOfPatch(maze, row * PATCH, column * PATCH);
        found.push(patches[row * across + column]);
      }
    }
    return found;
  };
  const isWithin = (point: Point, { from, to, arc }: Edge): boolean =>
    arc ? distance(middleOf(grid), point) < arc.radius === arc.isClockwise : turn(from, to, point) >= -1e-9;
  const isInside = (cell: number): boolean => maze.cells[cell] !== noFloorIn(maze);
  return {
    patchesIn,
    walls: (cells) => linesOf(cells.filter(isInside).flatMap((cell) => wallsOf(cell))).join(""),
    floor: (cells) => cells.map((cell) => (isInside(cell) ? areaOf(outlineOf(cell)) : "")).join(""),
    walk(squares) {
      const cells = squares.map((square) => indexOf(maze, square));
      return linesOf(walkOf(maze, cells)).join("");
    },
    squareAt(point) {
      const holds = (cell: number): boolean => {
        const { x, y } = grid.centreOf(cell);
        const isNear = Math.abs(x - point.x) <= REACH && Math.abs(y - point.y) <= REACH;
        return isNear && edgesOf(grid, cell, () => true).every((edge) => isWithin(point, edge));
      };
      const found = patchesIn(point, point)
        .map((patch) => patch.find(holds))
        .find((cell) => cell !== undefined);
      return found === undefined ? undefined : squareAt(maze, found);
    },
    hasFloor: (square) => isFloor(maze, square),
    waysFrom(square) {
      const cell = indexOf(maze, square);
      const centre = grid.centreOf(cell);
      return Array.from({ length: grid.sides }, (_, side): Way[] => {
        const [other, edge] = [grid.neighbour(cell, side), grid.edgeOf(cell, side)];
        if (other === NOWHERE) return [];
        const door = edge ? doorIn(grid, edge) : towards(centre, grid.centreOf(other), 0.25);
        const heading = headingOf(grid, cell, side);
        const isOpen = Boolean(maze.cells[cell] & (1 << side));
        return [
          { neighbour: squareAt(maze, other), name: grid.nameOf(cell, side), door, heading, isOpen, isTunnel: !edge },
        ];
      }).flat();
    },
  };
}
