import { GENERATORS } from "../names.js";
import { byStrides, edgeNear, estimateByBox, type Grid, type GridKind, type Point, type Stride } from "./grid.js";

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
  return byStrides(rows, columns, () => SQUARE_STRIDES, {
    width: columns,
    height: rows,
    centreOf,
    edgeOf(cell, side) {
      const first = FIRST_CORNERS[side];
      return first === undefined ? undefined : edgeNear(centreOf(cell), CORNERS[first], CORNERS[(first + 1) % 4]);
    },
  });
}

const UP_AND_RIGHT = [0, 2];
const CLOCKWISE = [0, 2, 1, 3];

export const square: GridKind = {
  title: "Square",
  noun: "maze",
  isSquare: true,
  isRound: false,
  isWoven: false,
  generators: GENERATORS,
  sizing: { columnsPerRow: 1, cellsPerRowSquared: 1, maskScale: 1, raggedness: 1 },
  look: { wall: "wall", markRadius: 0.32, textRoom: 1, sketch: { across: 4, down: 2, strokes: "lines" } },
  geometry: squareGrid,
  letterSides: () => UP_AND_RIGHT,
  clockwiseSides: () => CLOCKWISE,
  estimateTo: (finishes) => estimateByBox(finishes, (down, across) => down + across),
};
