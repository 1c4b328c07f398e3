import { byStrides, edgeNear, type Grid, type Point, type Stride } from "./grid.js";

/** In the order of a square maze's bits. */
export const SQUARE_STRIDES: readonly Stride[] = [
  ["up", -1, 0],
  ["down", 1, 0],
  ["right", 0, 1],
  ["left", 0, -1],
];

const CORNERS = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];
const FIRST_CORNERS = [0, 2, 1, 3];

export function squareGrid(rows: number, columns: number): Grid {
  const centreOf = (cell: number): Point => ({ x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 });
  return {
    ...byStrides(rows, columns, () => SQUARE_STRIDES),
    width: columns,
    height: rows,
    centreOf,
    edgeOf(cell, side) {
      const first = FIRST_CORNERS[side];
      return first === undefined ? undefined : edgeNear(centreOf(cell), CORNERS[first], CORNERS[(first + 1) % 4]);
    },
  };
}
