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

const TURNS = new Map<readonly number[], Uint8Array>();

/** By a cell's ways times eight plus the side behind: the first open side that is met in turning anticlockwise. */
function turnsAmong(clockwise: readonly number[]): Uint8Array {
  const known = TURNS.get(clockwise);
  if (known) return known;
  const turns = new Uint8Array(8 << (Math.max(...clockwise) + 1));
  for (const [at, behind] of clockwise.entries()) {
    const order = [...clockwise.slice(at), ...clockwise.slice(0, at)].reverse();
    for (let ways = 1; 8 * ways < turns.length; ways++)
      turns[8 * ways + behind] = order.find((side) => ways & (1 << side)) ?? behind;
  }
  TURNS.set(clockwise, turns);
  return turns;
}

/** Keeps its right hand on the wall, through tunnels too. The stack is its walk with every detour cut out. */
export function* wallFollower({ maze, grid, marks, start, traced, report }: Search): Solving {
  const { clockwiseSides, isRound } = gridKindOf(maze);
  const way = new Int32Stack();
  let visited = 0;
  let behind = NOWHERE;
  let clockwise = clockwiseSides(start);
  let turns = turnsAmong(clockwise);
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
    // Only a circle has cells whose sides differ in their order.
    if (isRound && clockwiseSides(cell) !== clockwise) {
      clockwise = clockwiseSides(cell);
      turns = turnsAmong(clockwise);
    }
    const side = turns[8 * ways + behind];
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
