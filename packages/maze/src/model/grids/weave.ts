import { DOWN, LEFT, RIGHT, UP, WAYS } from "../maze.js";
import { byStrides, estimateByBox, type Grid, type GridKind, type Stride } from "./grid.js";
import { SQUARE_STRIDES, squareGrid } from "./square.js";

/** Side `s + TUNNEL` goes the way of side `s`, under the next cell, which must be a straight corridor across it. */
export const TUNNEL = 4;
/** How far a woven maze's corridors stand back from the edges of their cells. */
export const INSET = 1 / 6;

const STRIDES: readonly Stride[] = [
  ...SQUARE_STRIDES,
  ...SQUARE_STRIDES.map(([name, down, across]): Stride => [`${name}, under the bridge`, 2 * down, 2 * across]),
];

const weaveGrid = (rows: number, columns: number): Grid =>
  byStrides(rows, columns, () => STRIDES, squareGrid(rows, columns));

/** Whether a cell with these ways is a straight corridor across a tunnel that leaves another cell by `side`. */
export const isBridgeOver = (side: number, ways: number): boolean =>
  ((ways | (ways >> TUNNEL)) & WAYS) === ((1 << (side - TUNNEL)) & (UP | DOWN) ? LEFT | RIGHT : UP | DOWN);

const UP_AND_RIGHT = [0, 2, TUNNEL, 2 + TUNNEL];
const CLOCKWISE = [0, 4, 2, 6, 1, 5, 3, 7];

export const weave: GridKind = {
  title: "Woven",
  noun: "woven maze",
  isSquare: false,
  isRound: false,
  isWoven: true,
  // A random walk has no fair way to take a tunnel, and a row cannot know what will cross it.
  generators: ["backtracker", "hunt-and-kill", "kruskal", "prim", "growing-tree"],
  sizing: { columnsPerRow: 1, cellsPerRowSquared: 1, maskScale: 1, raggedness: 1 },
  look: {
    wall: "corridor-wall",
    markRadius: 0.24,
    textRoom: 1,
    sketch: { across: 6, down: 3, left: INSET, top: INSET, strokes: "lines" },
  },
  geometry: weaveGrid,
  letterSides: () => UP_AND_RIGHT,
  clockwiseSides: () => CLOCKWISE,
  estimateTo: (finishes) => estimateByBox(finishes, (down, across) => ((down + 1) >> 1) + ((across + 1) >> 1)),
};
