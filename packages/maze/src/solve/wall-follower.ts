import { Int32Stack } from "@puzzlestack/stack";
import { type Grid, NOWHERE, sidesOf } from "../model/grids/grid.js";
import { gridKindOf } from "../model/grids/index.js";
import { REPORT_MASK } from "../model/progress.js";
import { HEADINGS, headingOf } from "../model/ways.js";
import { FINISH, ON_STACK, type Search, type Solving, step, VISITED } from "./search.js";

const FULL_TURN = 2 * Math.PI;
/** Less than the angle between any two sides, and more than rounding. */
const NUDGE = 1e-6;

/** The first of some sides for which a measure is least. */
const leastBy = (sides: readonly number[], measure: (side: number) => number): number =>
  sides.reduce((best, side) => (measure(side) < measure(best) ? side : best));

/** The wall that a hand finds in turning clockwise from straight up, which comes last. A room's middle has none. */
function firstWall(grid: Grid, cell: number, ways: number): number {
  const walls = sidesOf(grid, ~ways).filter((side) => grid.edgeOf(cell, side));
  const turnTo = (side: number): number => (headingOf(grid, cell, side) - HEADINGS.up - NUDGE + FULL_TURN) % FULL_TURN;
  return walls.length > 0 ? leastBy(walls, turnTo) : NOWHERE;
}

/** The first open side that is met in turning anticlockwise from the side `behind`. */
function sideAfter(clockwise: readonly number[], ways: number, behind: number): number {
  let at = 0;
  while (clockwise[at] !== behind) at++;
  do at = (at || clockwise.length) - 1;
  while (!(ways & (1 << clockwise[at])));
  return clockwise[at];
}

/** Keeps its right hand on the wall, through tunnels too. The stack is its walk with every detour cut out. */
export function* wallFollower({ maze, grid, marks, start, traced, report }: Search): Solving {
  const { clockwiseSides } = gridKindOf(maze);
  const way = new Int32Stack();
  let visited = 0;
  let behind = NOWHERE;
  /** The first move made with a hand on a wall. To come to it again is to have gone full circle. */
  let firstMove = NOWHERE;
  for (let cell = start; ; ) {
    if (!(marks[cell] & ON_STACK)) {
      way.push(cell);
      if (traced) yield step("push", maze, cell);
    }
    while (way.peek() !== cell) {
      const detour = way.pop();
      marks[detour] &= ~ON_STACK;
      if (traced) yield step("pop", maze, detour);
    }
    if (!(marks[cell] & VISITED)) {
      if (traced) yield step("visit", maze, cell);
      if ((++visited & REPORT_MASK) === 0) report(visited);
    }
    marks[cell] |= VISITED | ON_STACK;
    if (marks[cell] & FINISH) return { path: way.view(), visited };
    const ways = maze.cells[cell];
    if (ways === 0) return { path: undefined, visited };

    if (behind === NOWHERE) behind = firstWall(grid, cell, ways);
    if (behind === NOWHERE) {
      cell = highestNeighbour(grid, cell, ways);
      continue;
    }
    const side = sideAfter(clockwiseSides(cell), ways, behind);
    if (cell * 8 + side === firstMove) return { path: undefined, visited };
    if (firstMove === NOWHERE) firstMove = cell * 8 + side;
    behind = grid.sideBack(cell, side);
    cell = grid.through(cell, side);
  }
}

/** With no wall to follow, it walks upwards until it meets one. */
function highestNeighbour(grid: Grid, cell: number, ways: number): number {
  const heightBeyond = (side: number): number => grid.centreOf(grid.through(cell, side)).y;
  return grid.through(cell, leastBy(sidesOf(grid, ways), heightBeyond));
}
