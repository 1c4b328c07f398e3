import { isMadeOfBlocks } from "../../../model/blocks.js";
import { MazeError } from "../../../model/error.js";
import { DOWN, isSame, type Maze, RIGHT, SOLID, type Square, walledLayout } from "../../../model/maze.js";

/** The same maze with each thin wall and post widened to a square of its own. */
export function toBlocks(maze: Maze, onNote?: (note: string) => void): Maze {
  if (isMadeOfBlocks(maze)) return maze;
  const layout = walledLayout(2 * maze.rows + 1, 2 * maze.columns + 1);
  layout.cells.fill(SOLID);
  maze.cells.forEach((ways, index) => {
    if (ways & SOLID) return;
    const centre = (2 * Math.floor(index / maze.columns) + 1) * layout.columns + 2 * (index % maze.columns) + 1;
    layout.cells[centre] = 0;
    if (ways & RIGHT) layout.cells[centre + 1] = 0;
    if (ways & DOWN) layout.cells[centre + layout.columns] = 0;
  });
  onNote?.(
    `Walls take a square each in this format, so the maze becomes ${layout.rows} by ${layout.columns} and each move two.`,
  );
  const widen = ({ row, column }: Square): Square => ({ row: 2 * row + 1, column: 2 * column + 1 });
  return { ...layout, start: widen(maze.start), finishes: maze.finishes.map(widen) };
}

export function blockRow({ columns, cells }: Maze, row: number, wall: string, floor: string): string[] {
  return Array.from(cells.subarray(row * columns, (row + 1) * columns), (ways) => (ways & SOLID ? wall : floor));
}

export function* writeGrid(source: Maze, onNote?: (note: string) => void): Generator<string> {
  if (source.finishes.some((finish) => isSame(finish, source.start))) {
    throw new MazeError(
      "bad-option",
      "a # grid cannot mark one square as both start and finish. Choose another format.",
    );
  }
  const maze = toBlocks(source, onNote);
  // Where the floor reaches the edge, spaces would be lost to trimming.
  const floor = maze === source ? "." : " ";
  for (let row = 0; row < maze.rows; row++) {
    const symbols = blockRow(maze, row, "#", floor);
    if (maze.start.row === row) symbols[maze.start.column] = "S";
    for (const finish of maze.finishes) if (finish.row === row) symbols[finish.column] = "F";
    yield symbols.join("");
  }
}
