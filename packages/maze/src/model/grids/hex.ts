import { ALL_BUT_DIVISION } from "../names.js";
import {
  byStrides,
  type CellMeasure,
  edgeNear,
  type Grid,
  type GridKind,
  type Point,
  type Stride,
  spanOf,
} from "./grid.js";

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
function hexGrid(rows: number, columns: number): Grid {
  const centreOf = (cell: number): Point => {
    const row = Math.floor(cell / columns);
    return { x: (cell % columns) + 0.5 + (row % 2) / 2, y: SIDE * (1 + 1.5 * row) };
  };
  return byStrides(rows, columns, (row) => STRIDES[row & 1], {
    width: columns + (rows > 1 ? 0.5 : 0),
    height: SIDE * (0.5 + 1.5 * rows),
    centreOf,
    edgeOf: (cell, side) => edgeNear(centreOf(cell), CORNERS[side], CORNERS[(side + 1) % 6]),
  });
}

// Each move keeps one of three axes, its row or one of these, and goes one step along the others.
const falling: CellMeasure = (row, column) => column - (row >> 1);
const rising: CellMeasure = (row, column) => column + ((row + 1) >> 1);

const estimateTo: GridKind["estimateTo"] = (finishes) => {
  const [top, bottom] = spanOf(finishes, (row) => row);
  const [leastFall, mostFall] = spanOf(finishes, falling);
  const [leastRise, mostRise] = spanOf(finishes, rising);
  return (row, column) => {
    const fall = falling(row, column);
    const rise = rising(row, column);
    return Math.max(0, top - row, row - bottom, leastFall - fall, fall - mostFall, leastRise - rise, rise - mostRise);
  };
};

const UPPER_AND_RIGHT = [0, 1, 5];
const CLOCKWISE = [0, 1, 2, 3, 4, 5];

export const hex: GridKind = {
  title: "Hexagon",
  noun: "hexagonal maze",
  isSquare: false,
  isRound: false,
  isWoven: false,
  generators: ALL_BUT_DIVISION,
  sizing: { columnsPerRow: 1, cellsPerRowSquared: 1, maskScale: 1, raggedness: 1.2 },
  look: {
    wall: "round-wall",
    markRadius: 0.3,
    textRoom: 1,
    sketch: { across: 4, down: 4 / Math.sqrt(3), top: 1 / Math.sqrt(48), strokes: "slashes" },
  },
  geometry: hexGrid,
  letterSides: () => UPPER_AND_RIGHT,
  clockwiseSides: () => CLOCKWISE,
  estimateTo,
};
