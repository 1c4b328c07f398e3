// The walks that one turn of a game can make. Each is empty when a wall is in the way.
import { type Grid, sidesOf } from "./grids/grid.js";
import { gridKindOf } from "./grids/index.js";
import { contains, DIRECTIONS, type Direction, indexOf, isSame, type Maze, type Square, squareAt } from "./maze.js";

/** One step of a walk: the side that it goes through, and the cell that it enters. */
export interface Footstep {
  readonly side: number;
  readonly cell: number;
}

/** Chooses among the sides of a cell that lead on, or gives nothing to stop there. */
type Steer = (onwards: readonly number[], cell: number) => number | undefined;

function follow(maze: Maze, grid: Grid, origin: number, first: number, steer: Steer): Footstep[] {
  const steps: Footstep[] = [];
  for (let cell = origin, side: number | undefined = first; side !== undefined; ) {
    const previous = cell;
    cell = grid.neighbour(cell, side);
    steps.push({ side, cell });
    const onwards = sidesOf(grid, maze.cells[cell]).filter((way) => grid.neighbour(cell, way) !== previous);
    side = cell === origin ? undefined : steer(onwards, cell);
  }
  return steps;
}

/** Through each side in turn. */
export function walkSides(maze: Maze, grid: Grid, origin: number, sides: readonly number[]): Footstep[] {
  const steps: Footstep[] = [];
  let cell = origin;
  for (const side of sides) {
    if (side < 0 || !(maze.cells[cell] & (1 << side))) return [];
    cell = grid.neighbour(cell, side);
    steps.push({ side, cell });
  }
  return steps;
}

/** Through an open side and round the bends of a corridor, as far as the next choice or dead end. */
export const runCorridor = (maze: Maze, grid: Grid, origin: number, side: number): Footstep[] =>
  follow(maze, grid, origin, side, (onwards) => (onwards.length === 1 ? onwards[0] : undefined));

/** The sides along one column and one row of squares, in both orders. */
function roundCorner(from: Square, to: Square): number[][] {
  const leg = (length: number, forth: Direction, back: Direction): number[] =>
    Array<number>(Math.abs(length)).fill(DIRECTIONS.indexOf(length > 0 ? forth : back));
  const [upright, level] = [leg(to.row - from.row, "down", "up"), leg(to.column - from.column, "right", "left")];
  return [upright.concat(level), level.concat(upright)];
}

/**
 * To a cell by the shortest of these: a corridor, straight on past junctions (round a ring, in a circle), or on squares
 * along one row and one column.
 */
export function walkTo(maze: Maze, grid: Grid, origin: number, to: Square): Footstep[] {
  const from = squareAt(maze, origin);
  if (!contains(maze, to) || isSame(from, to)) return [];
  for (const sides of gridKindOf(maze).isSquare ? roundCorner(from, to) : []) {
    const steps = walkSides(maze, grid, origin, sides);
    if (steps.length > 0) return steps;
  }
  // A tunnel's name begins with that of its direction.
  const bearingOf = (cell: number, side: number): string => grid.nameOf(cell, side).split(",")[0];
  const straight = (first: number): Footstep[] =>
    follow(maze, grid, origin, first, (onwards, cell) =>
      onwards.find((side) => bearingOf(cell, side) === bearingOf(origin, first)),
    );
  const walks = sidesOf(grid, maze.cells[origin])
    .flatMap((side) => [runCorridor(maze, grid, origin, side), straight(side)])
    .map((steps) => steps.slice(0, steps.findIndex(({ cell }) => cell === indexOf(maze, to)) + 1))
    .filter((steps) => steps.length > 0);
  return walks.sort((a, b) => a.length - b.length)[0] ?? [];
}
