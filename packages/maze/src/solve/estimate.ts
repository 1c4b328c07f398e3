import type { AnyMaze } from "../model/grid-maze.js";
import { GRIDS, type GridName } from "../model/grids/index.js";

export function createEstimate({ columns, finishes }: AnyMaze, grid: GridName): (index: number) => number {
  const estimate = GRIDS[grid].estimateTo(finishes);
  return (index) => estimate((index / columns) | 0, index % columns);
}
