// Where a maze's cells lie, on any grid.
import { type Geometry, GRIDS, gridOf, type Maze, type Point, planOf, type Square } from "@puzzlestack/maze";

const geometries = new WeakMap<Maze["cells"], Geometry>();

export function geometryOf(maze: Maze): Geometry {
  const geometry = geometries.get(maze.cells) ?? planOf(maze);
  geometries.set(maze.cells, geometry);
  return geometry;
}

export const kindOf = ({ grid = "square" }: Maze): (typeof GRIDS)["square"] => GRIDS[grid];

export function centresOf(maze: Maze): (square: Square) => Point {
  const grid = gridOf(maze);
  return ({ row, column }) => grid.centreOf(row * grid.columns + column);
}

/** The squares with floor that lie next to one, or at the far end of an open tunnel. */
export function neighboursOf(maze: Maze, square: Square): { square: Square; isOpen: boolean }[] {
  const { waysFrom, hasFloor } = geometryOf(maze);
  return waysFrom(square)
    .filter(({ neighbour, isOpen, isTunnel }) => hasFloor(neighbour) && (isOpen || !isTunnel))
    .map(({ neighbour, isOpen }) => ({ square: neighbour, isOpen }));
}

export const costOf = ({ costs, columns }: Maze, { row, column }: Square): number =>
  costs?.[row * columns + column] ?? 1;

export const sayCost = (cost: number): string => cost.toLocaleString("en", { maximumFractionDigits: 2 });
