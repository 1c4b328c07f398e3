// A cell is one letter: "a" plus a bit for each passage through the sides that it gives. Its neighbours give the rest.
import type { GridName } from "../../model/grids/index.js";

export const FIRST_LETTER = "a".charCodeAt(0);
export const NO_CELL = "-";

const [SQUARE, WEAVE, HEX] = [
  [0, 2], // up, right
  [0, 2, 4, 6], // up, right, and the tunnels up and right
  [0, 1, 5], // up and right, right, up and left
];
/** Right for a triangle that points up; right and up for one that points down. */
const TRIANGLES = [[0], [2, 1]];
/** None for the centre; inwards and clockwise for the rest. */
const RINGS = [[], [0, 1]];

/** The sides that a cell's letter gives, from its lowest bit. */
export const GIVEN_SIDES: Readonly<Record<GridName, (row: number, column: number) => readonly number[]>> = {
  square: () => SQUARE,
  hex: () => HEX,
  triangle: (row, column) => TRIANGLES[(row + column) & 1],
  circle: (row) => RINGS[Math.min(row, 1)],
  weave: () => WEAVE,
};
