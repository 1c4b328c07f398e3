import { GRIDS, type GridName } from "../model/grids/index.js";
import type { Maze } from "../model/maze.js";

export function createEstimate({ columns, finishes }: Maze, grid: GridName): (index: number) => number {
  const estimate = GRIDS[grid].estimateTo(finishes);
  return (index) => estimate((index / columns) | 0, index % columns);
}
