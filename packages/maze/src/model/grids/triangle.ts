import { ALL_BUT_DIVISION } from "../names.js";
import { byStrides, edgeNear, estimateByBox, type Grid, type GridKind, type Point, type Stride } from "./grid.js";

/** This size gives a triangle about the area of a square. */
const HALF_BASE = 0.75;
const HEIGHT = HALF_BASE * Math.sqrt(3);

/** Pointing up, then pointing down, which is the same turned half round. */
const STRIDES: readonly (readonly Stride[])[] = [
  [
    ["right", 0, 1],
    ["down", 1, 0],
    ["left", 0, -1],
  ],
  [
    ["left", 0, -1],
    ["up", -1, 0],
    ["right", 0, 1],
  ],
];

const CORNERS = [1, -1].map((sign) => [
  [0, (-2 * sign * HEIGHT) / 3],
  [sign * HALF_BASE, (sign * HEIGHT) / 3],
  [-sign * HALF_BASE, (sign * HEIGHT) / 3],
]);

/** The first triangle points up, and they alternate along rows and columns. */
function triangleGrid(rows: number, columns: number): Grid {
  const turnOf = (cell: number): number => (Math.floor(cell / columns) + (cell % columns)) & 1;
  const centreOf = (cell: number): Point => ({
    x: HALF_BASE * ((cell % columns) + 1),
    y: HEIGHT * (Math.floor(cell / columns) + (2 - turnOf(cell)) / 3),
  });
  return byStrides(rows, columns, (row, column) => STRIDES[(row + column) & 1], {
    width: HALF_BASE * (columns + 1),
    height: HEIGHT * rows,
    centreOf,
    edgeOf(cell, side) {
      const corners = CORNERS[turnOf(cell)];
      return edgeNear(centreOf(cell), corners[side], corners[(side + 1) % 3]);
    },
  });
}

/** Right for a triangle that points up; right and up for one that points down. */
const LETTER_SIDES = [[0], [2, 1]];
const CLOCKWISE = [0, 1, 2];

export const triangle: GridKind = {
  title: "Triangle",
  noun: "triangular maze",
  isSquare: false,
  isRound: false,
  isWoven: false,
  generators: ALL_BUT_DIVISION,
  sizing: { columnsPerRow: Math.sqrt(3), cellsPerRowSquared: Math.sqrt(3), maskScale: 2 / 3, raggedness: 1.5 },
  look: {
    wall: "round-wall",
    markRadius: 0.26,
    textRoom: 0.6,
    sketch: { across: 8 / 3, down: 8 / Math.sqrt(27), strokes: "slashes-and-posts" },
  },
  geometry: triangleGrid,
  letterSides: (row, column) => LETTER_SIDES[(row + column) & 1],
  clockwiseSides: () => CLOCKWISE,
  estimateTo: (finishes) => estimateByBox(finishes, (down, across) => down + across),
};
