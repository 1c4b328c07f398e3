import { byStrides, edgeNear, type Grid, type Point, type Stride } from "./grid.js";

const SIDE = 1 / Math.sqrt(3);

const stridesOf = (shift: number): readonly Stride[] => [
  ["up and right", -1, shift],
  ["right", 0, 1],
  ["down and right", 1, shift],
  ["down and left", 1, shift - 1],
  ["left", 0, -1],
  ["up and left", -1, shift - 1],
];
const STRIDES = [stridesOf(0), stridesOf(1)];

const CORNERS = [
  [0, -SIDE],
  [0.5, -SIDE / 2],
  [0.5, SIDE / 2],
  [0, SIDE],
  [-0.5, SIDE / 2],
  [-0.5, -SIDE / 2],
];

/** Hexagons stand on a corner, and odd rows lie half a cell to the right. */
export function hexGrid(rows: number, columns: number): Grid {
  const centreOf = (cell: number): Point => {
    const row = Math.floor(cell / columns);
    return { x: (cell % columns) + 0.5 + (row % 2) / 2, y: SIDE * (1 + 1.5 * row) };
  };
  return {
    ...byStrides(rows, columns, (row) => STRIDES[row & 1]),
    width: columns + (rows > 1 ? 0.5 : 0),
    height: SIDE * (0.5 + 1.5 * rows),
    centreOf,
    edgeOf: (cell, side) => edgeNear(centreOf(cell), CORNERS[side], CORNERS[(side + 1) % 6]),
  };
}
