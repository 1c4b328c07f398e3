// The tuned tracing of a plain maze, whose millions of squares are too many to make into edges one by one.
import { DIRECTIONS, LEFT, type Maze, SOLID, UP } from "../model/maze.js";
import type { Gaps } from "./gaps.js";

/** A maze's walls and filled cells, as parts of path data. */
export interface Tracing {
  readonly walls: string[];
  readonly blocks: string[];
  /** By band, from 1. */
  readonly floors: string[][];
}

/** In place of a band. */
const BLOCK = -1;

/** Calls `onRun` for each stretch of places along which `valueAt` gives the same value, other than 0. */
function eachRun(
  length: number,
  valueAt: (place: number) => number,
  onRun: (from: number, to: number, value: number) => void,
): void {
  for (let from = 0, to = 1; from < length; from = to++) {
    const value = valueAt(from);
    while (to < length && valueAt(to) === value) to++;
    if (value !== 0) onRun(from, to, value);
  }
}

/** Each straight stretch of wall is one line, and each stretch of a row in one colour is one rectangle. */
export function traceRuns({ rows, columns, cells }: Maze, bands: Uint8Array | undefined, gaps: Gaps): Tracing {
  const { walls, blocks, floors }: Tracing = { walls: [], blocks: [], floors: [] };
  const [top, bottom, right, left] = DIRECTIONS.keys();
  const border = (cell: number, side: number): number => Number(gaps.get(cell)?.side !== side);
  // A drawing with gaps is for paper, where each block has an outline of its own, and walls towards the floor.
  const isOutlined = gaps.size > 0;
  const between = (cell: number, way: number, other: number): number =>
    Number(!(cells[cell] & way) && !((isOutlined ? cells[cell] & cells[other] : cells[cell] | cells[other]) & SOLID));
  for (let row = 0, first = 0; row <= rows; row++, first += columns) {
    const wallAt = (column: number): number => {
      if (row === 0) return border(column, top);
      return row === rows
        ? border(first + column - columns, bottom)
        : between(first + column, UP, first + column - columns);
    };
    eachRun(columns, wallAt, (from, to) => walls.push(`M${from} ${row}H${to}`));
    if (row === rows) break;
    const fillAt = (column: number): number => (cells[first + column] & SOLID ? BLOCK : (bands?.[first + column] ?? 0));
    eachRun(columns, fillAt, (from, to, band) => {
      if (band !== BLOCK) floors[band] ??= [];
      const width = band === BLOCK && isOutlined ? 1 : to - from;
      for (let x = from; x < to; x += width)
        (band === BLOCK ? blocks : floors[band]).push(`M${x} ${row}H${x + width}V${row + 1}H${x}Z`);
    });
  }
  for (let column = 0; column <= columns; column++) {
    const wallAt = (row: number): number => {
      const cell = row * columns + column;
      if (column === 0) return border(cell, left);
      return column === columns ? border(cell - 1, right) : between(cell, LEFT, cell - 1);
    };
    eachRun(rows, wallAt, (from, to) => walls.push(`M${column} ${from}V${to}`));
  }
  return { walls, blocks, floors };
}
