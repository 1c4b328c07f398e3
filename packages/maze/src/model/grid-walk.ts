// The walks that one turn can make on any grid. Each is empty when a wall is in the way.
import type { GridMaze } from "./grid-maze.js";
import { type Grid, sidesOf } from "./grids/grid.js";
import { gridOf } from "./grids/index.js";
import { indexOf, isSame, type Square, squareAt } from "./maze.js";
import type { Footstep } from "./walker.js";

/** Chooses among the sides of a cell that lead on, or gives nothing to stop there. */
type Steer = (onwards: readonly number[], cell: number) => number | undefined;

const stepThrough = (maze: GridMaze, grid: Grid, cell: number, side: number): Footstep => ({
  letter: String(side),
  square: squareAt(maze, grid.neighbour(cell, side)),
});

function follow(maze: GridMaze, from: Square, first: number, steer: Steer): Footstep[] {
  const [grid, origin] = [gridOf(maze), indexOf(maze, from)];
  const steps: Footstep[] = [];
  for (let cell = origin, side: number | undefined = first; side !== undefined; ) {
    const previous = cell;
    steps.push(stepThrough(maze, grid, cell, side));
    cell = grid.neighbour(cell, side);
    const onwards = sidesOf(grid, maze.cells[cell]).filter((way) => grid.neighbour(cell, way) !== previous);
    side = cell === origin ? undefined : steer(onwards, cell);
  }
  return steps;
}

/** Through each side in turn. A side is a digit. */
export function walkSides(maze: GridMaze, from: Square, sides: string): Footstep[] {
  const grid = gridOf(maze);
  const steps: Footstep[] = [];
  for (const digit of sides) {
    const cell = indexOf(maze, steps.at(-1)?.square ?? from);
    if (!/[0-7]/.test(digit) || !(maze.cells[cell] & (1 << Number(digit)))) return [];
    steps.push(stepThrough(maze, grid, cell, Number(digit)));
  }
  return steps;
}

/** Through an open side and round the bends of a corridor, as far as the next choice or dead end. */
export const runCorridor = (maze: GridMaze, from: Square, side: number): Footstep[] =>
  follow(maze, from, side, (onwards) => (onwards.length === 1 ? onwards[0] : undefined));

/** To a cell by the shortest corridor that leads there, or straight on past junctions, which in a circle may be round. */
export function walkToCell(maze: GridMaze, from: Square, to: Square): Footstep[] {
  const [grid, origin] = [gridOf(maze), indexOf(maze, from)];
  // A tunnel's name begins with that of its direction.
  const bearingOf = (cell: number, side: number): string => grid.nameOf(cell, side).split(",")[0];
  const straight = (first: number): Footstep[] =>
    follow(maze, from, first, (onwards, cell) =>
      onwards.find((side) => bearingOf(cell, side) === bearingOf(origin, first)),
    );
  const walks = sidesOf(grid, isSame(from, to) ? 0 : maze.cells[origin])
    .flatMap((side) => [runCorridor(maze, from, side), straight(side)])
    .map((steps) => steps.slice(0, steps.findIndex(({ square }) => isSame(square, to)) + 1))
    .filter((steps) => steps.length > 0);
  return walks.sort((a, b) => a.length - b.length)[0] ?? [];
}
