// The size of a maze, from what is given of it, and the sizes that a grid cannot have.
import { MazeError } from "../model/error.js";
import { NOWHERE, sideTo } from "../model/grids/grid.js";
import { GRIDS } from "../model/grids/index.js";
import { checkSize, type Layout, SOLID } from "../model/maze.js";
import type { GeneratorName, GridName } from "../model/names.js";
import { type GridSize, sizeAtScale, sizeToFit } from "./shapes/fit.js";
import { type Outline, traceOutline } from "./shapes/outline.js";

const CELLS_OF_A_SHAPE = 600;
/** The most places, rows times columns, in a maze that is not plain squares. */
const MOST_PLACES = 25_000_000;
/** The most rings that fit in those. */
const MOST_RINGS = 2034;
/** A random walk takes the square of the longest side. */
const LONGEST_WALKED_SIDE = 5000;

export const outlineOfMask = ({ rows, columns, cells }: Layout): Outline =>
  traceOutline(columns, rows, (x, y) => !(cells[y * columns + x] & SOLID));

function checkPlaces(grid: GridName, rows: number, columns: number): void {
  const [isTooLarge, size, limit] = GRIDS[grid].isRound
    ? [rows > MOST_RINGS, `a circle of ${rows} rings`, `${MOST_RINGS} rings`]
    : [rows * columns > MOST_PLACES, `${rows} by ${columns}`, `${MOST_PLACES / 1e6} million cells`];
  if (isTooLarge)
    throw new MazeError("too-large", `${size} is too large. The limit for this kind of maze is ${limit}.`);
}

export function sizeOf(grid: GridName, given: Partial<GridSize>, shape?: Outline, isMask?: boolean): GridSize {
  const { rows, columns } = given;
  const { isSquare, isRound, sizing, geometry } = GRIDS[grid];
  if (rows === undefined && columns === undefined) {
    if (!shape) return sizeOf(grid, { rows: 10 });
    return isMask ? sizeAtScale(grid, shape, sizing.maskScale) : sizeToFit(grid, shape, CELLS_OF_A_SHAPE);
  }
  const { rows: high = columns as number, columns: wide = high } = given;
  if ((shape || !isSquare) && Number.isInteger(high) && Number.isInteger(wide)) checkPlaces(grid, high, wide);
  checkSize(high, isRound ? 1 : wide);
  if (isRound) return { rows: high, columns: geometry(high, 1).columns };
  if (rows !== undefined && columns !== undefined) return { rows, columns };
  const { width, height } = geometry(high, wide);
  if (rows !== undefined) {
    const fitted = shape && sizeAtScale(grid, shape, shape.rows.length / height).columns;
    return { rows, columns: fitted ?? Math.round(rows * sizing.columnsPerRow) };
  }
  const fitted = shape && sizeAtScale(grid, shape, shape.width / width).rows;
  return { rows: fitted ?? Math.round(wide / sizing.columnsPerRow), columns: wide };
}

/** Refuses, before any work, what the generators of the general model cannot make. */
export function checkGridSize(grid: GridName, { rows, columns }: GridSize, algorithm: GeneratorName): void {
  checkPlaces(grid, rows, columns);
  const isWalked = algorithm === "wilson" || algorithm === "aldous-broder";
  if (isWalked && !GRIDS[grid].isRound && Math.max(rows, columns) > LONGEST_WALKED_SIDE) {
    const message = `${rows} by ${columns} is too long for ${algorithm}, whose limit is ${LONGEST_WALKED_SIDE} a side.`;
    throw new MazeError("too-large", `${message} Try kruskal.`);
  }
  const { title, geometry } = GRIDS[grid];
  if (columns === 1 && rows > 2 && sideTo(geometry(rows, 1), 1, 2) === NOWHERE) {
    const fault = `${title.toLowerCase()}s in one column meet only in pairs`;
    throw new MazeError("bad-option", `${fault}. Give at least 2 columns.`);
  }
}
