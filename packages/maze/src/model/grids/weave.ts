import { byStrides, type Grid, type Stride } from "./grid.js";
import { SQUARE_STRIDES, squareGrid } from "./square.js";

/** Side `s + TUNNEL` goes the way of side `s`, under the next cell, which must be a straight corridor across it. */
export const TUNNEL = 4;

const STRIDES: readonly Stride[] = [
  ...SQUARE_STRIDES,
  ...SQUARE_STRIDES.map(([name, down, across]): Stride => [`${name}, under the bridge`, 2 * down, 2 * across]),
];

export const weaveGrid = (rows: number, columns: number): Grid => ({
  ...squareGrid(rows, columns),
  ...byStrides(rows, columns, () => STRIDES),
});
