import { DOWN, LEFT, RIGHT, UP, WAYS } from "../maze.js";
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

/** Whether a cell with these ways is a straight corridor across a tunnel that leaves another cell by `side`. */
export const isBridgeOver = (side: number, ways: number): boolean =>
  ((ways | (ways >> TUNNEL)) & WAYS) === ((1 << (side - TUNNEL)) & (UP | DOWN) ? LEFT | RIGHT : UP | DOWN);
