import { nameValue, type Place } from "@puzzlestack/stack/puzzle";
import { DOWN, LEFT, OUTSIDE, RIGHT, SOLID, UP } from "./bits.js";
import { MazeError } from "./error.js";
import type { GridName } from "./names.js";

export * from "./bits.js";

/** A square, counted from 0 at the top left. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

/** A way out of a square. */
export type Direction = "up" | "down" | "right" | "left";

/** A number for each cell, row by row. */
export type Cells = Uint8Array | Uint16Array;

/** A maze on any grid. It is plain data, so it can be sent to a worker. Nothing in this package changes one. */
export interface Maze {
  /** Left out on a plain maze of squares, which may have solid blocks. "square" is squares cut to a shape. */
  readonly grid?: GridName;
  /** A circle's rows are its rings, the centre first. */
  readonly rows: number;
  /** The cells of the longest row. */
  readonly columns: number;
  /**
   * Bit `n` is a passage through the grid's side `n`: on squares 1, 2, 4 and 8 are up, down, right and left. A plain
   * maze takes a byte a cell, with 16 for a solid block. Any other takes two, with 256 for a place outside the maze.
   */
  readonly cells: Cells;
  readonly start: Square;
  /** One or more squares; reaching any of them solves the maze. */
  readonly finishes: readonly Square[];
  /** What it costs to enter each cell, row by row. Left out when every cell costs 1. */
  readonly costs?: Float64Array;
}

/** The walls of a maze, without its ends and costs. */
export type Layout = Pick<Maze, "grid" | "rows" | "columns" | "cells">;

export type Ends = Pick<Maze, "start" | "finishes">;

/** The most squares in a maze, along one side and in an SVG, and the most pixels in a PNG. */
export const LIMITS = { squares: 200_000_000, side: 100_000, svgSquares: 5_000_000, pixels: 150_000_000 } as const;

/** Whether it is squares at a byte each, on which the tuned code works. */
export const isPlain = ({ grid }: Pick<Layout, "grid">): boolean => grid === undefined;

/** What a cell holds where there is no floor. The bits below it are the ways out. */
export const noFloorIn = (layout: Pick<Layout, "grid">): number => (isPlain(layout) ? SOLID : OUTSIDE);

/** The same maze with its solid squares as the outside of a shape. */
export function asShaped(maze: Maze): Maze {
  if (!isPlain(maze)) return maze;
  return { ...maze, grid: "square", cells: new Uint16Array(maze.cells).map((ways) => (ways & SOLID ? OUTSIDE : ways)) };
}

/** A maze of squares with the outside of its shape as solid squares. */
export function asPlain({ grid, ...maze }: Maze): Maze {
  return grid ? { ...maze, cells: new Uint8Array(maze.cells.map((ways) => (ways & OUTSIDE ? SOLID : ways))) } : maze;
}

/** The four directions, in the order in which solvers try them. */
export const DIRECTIONS: readonly Direction[] = ["up", "down", "right", "left"];

export const wayOf = (direction: Direction): number => 1 << DIRECTIONS.indexOf(direction);
export const opposite = (way: number): number => ((way & (UP | RIGHT)) << 1) | ((way & (DOWN | LEFT)) >> 1);
export const countWays = (ways: number): number =>
  (ways & 1) + ((ways >> 1) & 1) + ((ways >> 2) & 1) + ((ways >> 3) & 1);
export const indexOf = ({ columns }: Pick<Layout, "columns">, { row, column }: Square): number =>
  row * columns + column;
export const squareAt = ({ columns }: Pick<Layout, "columns">, index: number): Square => ({
  row: Math.floor(index / columns),
  column: index % columns,
});

/** What each way adds to a square's index, looked up by the way's bit. */
export function offsetsOf({ columns }: Pick<Layout, "columns">): Int32Array {
  return Int32Array.of(0, -columns, columns, 0, 1, 0, 0, 0, -1);
}

export function checkSize(rows: number, columns: number, place?: Place): void {
  const areNumbers = typeof rows === "number" && typeof columns === "number";
  if (areNumbers && (rows > LIMITS.side || columns > LIMITS.side || rows * columns > LIMITS.squares)) {
    const limit = `${LIMITS.squares.toLocaleString("en")} squares, and ${LIMITS.side.toLocaleString("en")} a side`;
    throw new MazeError("too-large", `${rows} by ${columns} is too large. The limit is ${limit}.`, place);
  }
  if (!Number.isInteger(rows) || !Number.isInteger(columns) || rows < 1 || columns < 1) {
    const message = `rows and columns must be whole numbers from 1, not ${nameValue(rows)} and ${nameValue(columns)}.`;
    throw new MazeError(place ? "bad-text" : "bad-option", message, place);
  }
}

/** A layout with every wall standing. */
export function walledLayout(rows: number, columns: number): Layout {
  checkSize(rows, columns);
  return { rows, columns, cells: new Uint8Array(rows * columns) };
}

/** Removes the wall between a square and its neighbour. */
export function carve({ cells, columns }: Layout, index: number, way: number): void {
  cells[index] |= way;
  cells[index + (way & (UP | DOWN) ? (way === UP ? -columns : columns) : way === RIGHT ? 1 : -1)] |= opposite(way);
}

export function contains({ rows, columns }: Pick<Layout, "rows" | "columns">, { row, column }: Square): boolean {
  return Number.isInteger(row) && Number.isInteger(column) && row >= 0 && row < rows && column >= 0 && column < columns;
}

export const isFloor = (layout: Layout, square: Square): boolean =>
  contains(layout, square) && !(layout.cells[indexOf(layout, square)] & noFloorIn(layout));

export function neighbour({ row, column }: Square, direction: Direction): Square {
  if (direction === "up" || direction === "down") return { row: row + (direction === "up" ? -1 : 1), column };
  return { row, column: column + (direction === "left" ? -1 : 1) };
}

export const isSame = (a: Square, b: Square): boolean => a.row === b.row && a.column === b.column;
export const isFinish = ({ finishes }: Ends, square: Square): boolean => finishes.some((end) => isSame(end, square));
export const describe = ({ row, column }: Square): string => `row ${row}, column ${column}`;

/** Refuses what is not a row and a column, wherever they may point. */
export function checkSquare(name: string, square: Square): Square {
  if (typeof square?.row === "number" && typeof square.column === "number") return square;
  throw new MazeError("bad-square", `the ${name} must be { row, column }, both numbers, not ${nameValue(square)}.`);
}

const badSquare = (name: string, square: Square, fault: string, place?: Place): MazeError =>
  new MazeError("bad-square", `the ${name} (${describe(square)}) is ${fault}`, place);

export const insideWall = (name: string, square: Square, place?: Place): MazeError =>
  badSquare(name, square, "inside a wall. Choose an open square.", place);

/** Refuses what is not one of the rows and one of the columns. */
export function checkInside(layout: Layout, name: string, square: Square, place?: Place): Square {
  if (contains(layout, checkSquare(name, square))) return square;
  const range = `rows run from 0 to ${layout.rows - 1} and columns from 0 to ${layout.columns - 1}`;
  const isSwapped = contains(layout, { row: square.column, column: square.row });
  const advice = isSwapped ? " Are its row and column swapped?" : "";
  throw badSquare(name, square, `outside the maze: ${range}.${advice}`, place);
}

/** Refuses a start or finish that a walker cannot stand on. */
export function checkEnd(layout: Layout, name: string, square: Square, place?: Place): void {
  if (isFloor(layout, checkInside(layout, name, square, place))) return;
  throw isPlain(layout)
    ? insideWall(name, square, place)
    : badSquare(name, square, "outside the maze's outline. Choose one of its cells.", place);
}

export function checkEnds<Checked extends Layout & Ends>(maze: Checked): Checked {
  checkEnd(maze, "start", maze.start);
  if (!Array.isArray(maze.finishes) || maze.finishes.length === 0)
    throw new MazeError("bad-square", "a maze needs at least one finish.");
  for (const finish of maze.finishes) checkEnd(maze, "finish", finish);
  return maze;
}
