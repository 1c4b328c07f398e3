import { nameValue, type Place } from "@puzzlestack/stack/puzzle";
import { MazeError } from "./error.js";

/** A square, counted from 0 at the top left. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

/** A way out of a square. */
export type Direction = "up" | "down" | "right" | "left";

/** A maze is plain data, so it can be sent to a worker. Nothing in this package changes one. */
export interface Maze {
  readonly rows: number;
  readonly columns: number;
  /** A byte a square, row by row: 1, 2, 4 and 8 for an open way up, down, right and left; 16 for a solid block. */
  readonly squares: Uint8Array;
  readonly start: Square;
  /** One or more squares; reaching any of them solves the maze. */
  readonly finishes: readonly Square[];
}

/** The walls of a maze, without its start and finish. */
export type Layout = Pick<Maze, "rows" | "columns" | "squares">;

/** The walls of a maze of squares, or of one whose cells lie on any grid. */
export type AnyLayout = Layout | (Size & { readonly cells: Uint16Array });

type Size = Pick<Maze, "rows" | "columns">;
export type Ends = Pick<Maze, "start" | "finishes">;

/** The most squares in a maze, along one side and in an SVG, and the most pixels in a PNG. */
export const LIMITS = { squares: 200_000_000, side: 100_000, svgSquares: 5_000_000, pixels: 150_000_000 } as const;

export const UP = 1;
export const DOWN = 2;
export const RIGHT = 4;
export const LEFT = 8;
export const WAYS = 15;
export const SOLID = 16;
/** A grid's cell has up to eight sides, so this bit marks a place that is not part of the maze. */
export const OUTSIDE = 256;

export const waysIn = (layout: AnyLayout): Uint8Array | Uint16Array =>
  "squares" in layout ? layout.squares : layout.cells;
/** What {@link waysIn} holds where there is no floor. The bits below it are the ways out. */
export const noFloorIn = (layout: AnyLayout): number => ("squares" in layout ? SOLID : OUTSIDE);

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
  return { rows, columns, squares: new Uint8Array(rows * columns) };
}

/** Removes the wall between a square and its neighbour. */
export function carve({ squares, columns }: Layout, index: number, way: number): void {
  squares[index] |= way;
  squares[index + (way & (UP | DOWN) ? (way === UP ? -columns : columns) : way === RIGHT ? 1 : -1)] |= opposite(way);
}

export function contains({ rows, columns }: Pick<Layout, "rows" | "columns">, { row, column }: Square): boolean {
  return Number.isInteger(row) && Number.isInteger(column) && row >= 0 && row < rows && column >= 0 && column < columns;
}

export const isFloor = (layout: AnyLayout, square: Square): boolean =>
  contains(layout, square) && !(waysIn(layout)[indexOf(layout, square)] & noFloorIn(layout));

/** Whether a walker can leave a square in a direction. */
export function isOpen(maze: Layout, square: Square, direction: Direction): boolean {
  return contains(maze, square) && (maze.squares[indexOf(maze, square)] & wayOf(direction)) !== 0;
}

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

export const insideWall = (name: string, square: Square, place?: Place): MazeError =>
  new MazeError("bad-square", `the ${name} (${describe(square)}) is inside a wall. Choose an open square.`, place);

/** Refuses a start or finish that a walker cannot stand on. */
export function checkEnd(layout: AnyLayout, name: string, square: Square, place?: Place): void {
  if (isFloor(layout, checkSquare(name, square))) return;
  if (!contains(layout, square)) {
    const range = `rows run from 0 to ${layout.rows - 1} and columns from 0 to ${layout.columns - 1}`;
    const isSwapped = contains(layout, { row: square.column, column: square.row });
    const advice = isSwapped ? " Are its row and column swapped?" : "";
    throw new MazeError(
      "bad-square",
      `the ${name} (${describe(square)}) is outside the maze: ${range}.${advice}`,
      place,
    );
  }
  if ("squares" in layout) throw insideWall(name, square, place);
  const message = `the ${name} (${describe(square)}) is outside the maze's outline. Choose one of its cells.`;
  throw new MazeError("bad-square", message, place);
}

export function checkEnds<Checked extends AnyLayout & Ends>(maze: Checked): Checked {
  checkEnd(maze, "start", maze.start);
  if (!Array.isArray(maze.finishes) || maze.finishes.length === 0)
    throw new MazeError("bad-square", "a maze needs at least one finish.");
  for (const finish of maze.finishes) checkEnd(maze, "finish", finish);
  return maze;
}
