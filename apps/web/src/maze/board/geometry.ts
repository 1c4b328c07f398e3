// Where a maze's cells lie, on any grid.
import { gridOf, type Maze, type Plan, type Point, planOf, type Square } from "@puzzlestack/maze";

const plans = new WeakMap<Maze["cells"], Plan>();

export function planFor(maze: Maze): Plan {
  const plan = plans.get(maze.cells) ?? planOf(maze);
  plans.set(maze.cells, plan);
  return plan;
}

export function centresOf(maze: Maze): (square: Square) => Point {
  const grid = gridOf(maze);
  return ({ row, column }) => grid.centreOf(row * grid.columns + column);
}

export function squareUnder(maze: Maze, point: Point): Square | undefined {
  if (maze.grid) return planFor(maze).squareAt(point);
  const [row, column] = [Math.floor(point.y), Math.floor(point.x)];
  return row >= 0 && column >= 0 && row < maze.rows && column < maze.columns ? { row, column } : undefined;
}
