import { type Maze, type Square, sketch, wallsOf } from "@puzzlestack/maze";
import { colours } from "../shared/colour.js";
import type { Room } from "../shared/screen.js";

/** By the walls that meet at a post: 1 up, 2 down, 4 right and 8 left. */
const POSTS = " ╵╷│╶└┌├╴┘┐┤─┴┬┼";

const squaresIn = ({ rows, columns }: Room): Room => ({
  rows: Math.max(1, (rows - 1) >> 1),
  columns: Math.max(1, (columns - 1) >> 2),
});

/** One character for a square, or nothing. */
type Mark = (square: Square) => string | undefined;

/** The first of `shown` places out of `all`, with `focus` as near their middle as it can be. */
const firstAround = (focus: number, shown: number, all: number): number =>
  Math.max(0, Math.min(all - shown, focus - (shown >> 1)));

function withEnds({ start, finishes }: Maze, focus: Square, mark: Mark): Mark {
  return (square) => {
    const is = ({ row, column }: Square): boolean => row === square.row && column === square.column;
    if (is(focus)) return colours.bold("@");
    return finishes.some(is) ? colours.red("F") : is(start) ? colours.green("S") : mark(square);
  };
}

/** Draws as much of a maze as fits, around `focus`. */
export function windowOn(maze: Maze): (room: Room, focus: Square, mark: Mark) => string[] {
  if (!maze.grid) return (room, focus, mark) => drawSquares(maze, room, focus, withEnds(maze, focus, mark));
  const drawn = sketch(maze);
  return ({ rows, columns }, focus, mark) => {
    const { row, column } = drawn.placeOf(focus);
    const [top, left] = [firstAround(row, rows, drawn.rows), firstAround(column, columns, drawn.columns)];
    return [...drawn.lines({ top, left, rows, columns }, withEnds(maze, focus, mark))];
  };
}

function drawSquares(maze: Maze, room: Room, focus: Square, mark: Mark): string[] {
  const [rows, columns] = [Math.min(maze.rows, squaresIn(room).rows), Math.min(maze.columns, squaresIn(room).columns)];
  const top = firstAround(focus.row, rows, maze.rows);
  const left = firstAround(focus.column, columns, maze.columns);
  const { isAbove, isLeftOf, isSolid } = wallsOf(maze);
  const above = (row: number, column: number): number => Number(isAbove(row, column));
  const beside = (row: number, column: number): number => Number(isLeftOf(row, column));
  const inside = (square: Square): string => (isSolid(square.row, square.column) ? "███" : ` ${mark(square) ?? " "} `);
  const lines: string[] = [];
  for (let row = top; row <= top + rows; row++) {
    let [walls, squares] = ["", ""];
    for (let column = left; column <= left + columns; column++) {
      walls +=
        POSTS[beside(row - 1, column) + 2 * beside(row, column) + 4 * above(row, column) + 8 * above(row, column - 1)];
      squares += beside(row, column) ? "│" : " ";
      if (column === left + columns) break;
      walls += above(row, column) ? "───" : "   ";
      if (row < top + rows) squares += inside({ row, column });
    }
    lines.push(walls, squares);
  }
  return lines.slice(0, -1);
}
