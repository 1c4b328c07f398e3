import type { AnyMaze } from "../model/grid-maze.js";
import type { GridName } from "../model/grids/index.js";

// Each of a hexagon's moves keeps one of three axes, its row or one of these, and goes one step along the others.
const falling = (row: number, column: number): number => column - (row >> 1);
const rising = (row: number, column: number): number => column + ((row + 1) >> 1);

/** At most the moves from a cell to the box around all finishes. A move changes it by 1 or less. */
export function createEstimate({ columns, finishes }: AnyMaze, grid: GridName): (index: number) => number {
  const spanOf = (axis: (row: number, column: number) => number): number[] => {
    const values = finishes.map(({ row, column }) => axis(row, column));
    return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  };
  const [top, bottom] = spanOf((row) => row);
  const [left, right] = spanOf((_, column) => column);
  const [leastFall, mostFall] = spanOf(falling);
  const [leastRise, mostRise] = spanOf(rising);
  const goesByOnes = grid === "square" || grid === "triangle";
  return (index) => {
    const row = (index / columns) | 0;
    const column = index - row * columns;
    const down = Math.max(0, top - row, row - bottom);
    const across = Math.max(0, left - column, column - right);
    if (goesByOnes) return down + across;
    if (grid === "circle") return down;
    if (grid === "weave") return ((down + 1) >> 1) + ((across + 1) >> 1);
    const fall = falling(row, column);
    const rise = rising(row, column);
    return Math.max(down, leastFall - fall, fall - mostFall, leastRise - rise, rise - mostRise);
  };
}
