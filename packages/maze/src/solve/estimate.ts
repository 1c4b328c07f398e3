import type { AnyMaze } from "../model/grid-maze.js";
import type { GridName } from "../model/grids/index.js";

/** How far a value lies outside the span of some others. */
function gapTo(values: readonly number[]): (value: number) => number {
  const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  return (value) => Math.max(0, least - value, value - most);
}

/** At most the moves from a cell to the box around all finishes. A move changes it by 1 or less. */
export function createEstimate({ columns, finishes }: AnyMaze, grid: GridName): (index: number) => number {
  const gapBy = (axis: (row: number, column: number) => number): ((value: number) => number) =>
    gapTo(finishes.map(({ row, column }) => axis(row, column)));
  // Each of a hexagon's moves keeps one of its three axes, and goes one step along the others.
  const falling = (row: number, column: number): number => column - (row >> 1);
  const rising = (row: number, column: number): number => column + ((row + 1) >> 1);
  const [down, across] = [gapBy((row) => row), gapBy((_, column) => column)];
  const [fall, rise] = [gapBy(falling), gapBy(rising)];
  return (index) => {
    const row = (index / columns) | 0;
    const column = index - row * columns;
    if (grid === "square" || grid === "triangle") return down(row) + across(column);
    if (grid === "weave") return ((down(row) + 1) >> 1) + ((across(column) + 1) >> 1);
    return grid === "hex" ? Math.max(down(row), fall(falling(row, column)), rise(rising(row, column))) : down(row);
  };
}
