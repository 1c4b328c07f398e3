// Where a maze's cells lie, on any grid.
import {
  type AnyMaze,
  type GridMaze,
  gridOf,
  isGridMaze,
  type Plan,
  type Point,
  planOf,
  type Square,
} from "@puzzlestack/maze";

const plans = new WeakMap<GridMaze["cells"], Plan>();

export function planFor(maze: GridMaze): Plan {
  const plan = plans.get(maze.cells) ?? planOf(maze);
  plans.set(maze.cells, plan);
  return plan;
}

export function centresOf(maze: AnyMaze): (square: Square) => Point {
  const grid = gridOf(maze);
  return ({ row, column }) => grid.centreOf(row * grid.columns + column);
}

export function squareUnder(maze: AnyMaze, point: Point): Square | undefined {
  if (isGridMaze(maze)) return planFor(maze).squareAt(point);
  const [row, column] = [Math.floor(point.y), Math.floor(point.x)];
  return row >= 0 && column >= 0 && row < maze.rows && column < maze.columns ? { row, column } : undefined;
}
