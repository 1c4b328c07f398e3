import { type Maze, type Square, wallsOf } from "@puzzlestack/maze";
import { colours } from "../shared/colour.js";
import type { Room } from "../shared/screen.js";

/** By the walls that meet at a post: 1 up, 2 down, 4 right and 8 left. */
const POSTS = " ╵╷│╶└┌├╴┘┐┤─┴┬┼";

export const squaresIn = ({ rows, columns }: Room): Room => ({
  rows: Math.max(1, (rows - 1) >> 1),
  columns: Math.max(1, (columns - 1) >> 2),
});

/** As much of a maze as fits, around `focus`. `mark` gives one character for a square, or nothing. */
export function drawWindow(
  maze: Maze,
  room: Room,
  focus: Square,
  mark: (square: Square) => string | undefined,
): string[] {
  const [rows, columns] = [Math.min(maze.rows, squaresIn(room).rows), Math.min(maze.columns, squaresIn(room).columns)];
  const top = Math.max(0, Math.min(maze.rows - rows, focus.row - (rows >> 1)));
  const left = Math.max(0, Math.min(maze.columns - columns, focus.column - (columns >> 1)));
  const { isAbove, isLeftOf, isSolid } = wallsOf(maze);
  const above = (row: number, column: number): number => Number(isAbove(row, column));
  const beside = (row: number, column: number): number => Number(isLeftOf(row, column));
  const inside = (square: Square): string => {
    if (isSolid(square.row, square.column)) return "███";
    const is = ({ row, column }: Square): boolean => row === square.row && column === square.column;
    const end = maze.finishes.some(is) ? colours.red("F") : is(maze.start) ? colours.green("S") : undefined;
    return ` ${is(focus) ? colours.bold("@") : (end ?? mark(square) ?? " ")} `;
  };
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
