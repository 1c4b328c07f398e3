import { MazeError } from "../model/error.js";
import type { Point } from "../model/grids/grid.js";
import { gridOf } from "../model/grids/index.js";
import { indexOf, LIMITS, type Maze, noFloorIn, type Square, squareAt } from "../model/maze.js";
import type { GridName } from "../model/names.js";
import { passagesFrom } from "../model/passages.js";

/** A maze as a graph. A cell's number is its place in `cells`, which leaves out solid squares and the outside. */
export interface Graph {
  readonly grid: GridName;
  /** Each cell's centre in a drawing, where a cell is about 1 wide, its row and column, and its cost if the maze has costs. */
  readonly cells: readonly (Point & Square & { readonly cost?: number })[];
  /** Each passage once, the lower number first. */
  readonly passages: readonly (readonly [number, number])[];
  readonly start: number;
  readonly finishes: readonly number[];
}

const rounded = (length: number): number => Math.round(length * 1e4) / 1e4;

export function writeGraph(maze: Maze): Graph {
  if (maze.cells.length > LIMITS.svgSquares) {
    const limit = `The limit is ${LIMITS.svgSquares.toLocaleString("en")} cells`;
    throw new MazeError("too-large", `${maze.rows} by ${maze.columns} is too large for a graph. ${limit}.`);
  }
  const grid = gridOf(maze);
  const numbers = new Int32Array(maze.cells.length);
  const cells: (Point & Square)[] = [];
  const passages: [number, number][] = [];
  maze.cells.forEach((ways, cell) => {
    if (ways & noFloorIn(maze)) return;
    const { x, y } = grid.centreOf(cell);
    numbers[cell] = cells.length;
    cells.push({
      x: rounded(x),
      y: rounded(y),
      ...squareAt(maze, cell),
      ...(maze.costs && { cost: maze.costs[cell] }),
    });
    for (const other of passagesFrom(grid, maze.cells, cell))
      if (other < cell) passages.push([numbers[other], numbers[cell]]);
  });
  const numberOf = (square: Square): number => numbers[indexOf(maze, square)];
  return {
    grid: maze.grid ?? "square",
    cells,
    passages,
    start: numberOf(maze.start),
    finishes: maze.finishes.map(numberOf),
  };
}
