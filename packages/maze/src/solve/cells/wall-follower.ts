import { Int32Stack } from "@puzzlestack/stack";
import { firstSide, type Grid, NOWHERE, sideTo } from "../../model/grids/grid.js";
import { REPORT_MASK } from "../../model/progress.js";
import { HEADINGS, headingOf } from "../../model/ways.js";
import { type Found, type Step, step } from "../squares/search.js";
import { type CellSearch, FINISH, SIDES, VISITED } from "./search.js";

const ON_STACK = 1024;
const [CLOCKWISE, ANTICLOCKWISE] = [1, -1];
const FULL_TURN = 2 * Math.PI;
/** Less than the angle between any two sides, and more than rounding. */
const NUDGE = 1e-6;

/** The first of some sides that is met in turning from a heading. One that lies on the heading comes last. */
function firstMet(grid: Grid, cell: number, sides: number, from: number, sense: number): number {
  let [first, least] = [NOWHERE, Number.POSITIVE_INFINITY];
  for (let rest = sides; rest !== 0; rest &= rest - 1) {
    const turn = (sense * (headingOf(grid, cell, firstSide(rest)) - from) - NUDGE + 2 * FULL_TURN) % FULL_TURN;
    if (turn < least) [first, least] = [firstSide(rest), turn];
  }
  return first;
}

/** The side to leave by, with the right hand on the wall that goes on from the side `behind`. */
function sideAfter(grid: Grid, cell: number, ways: number, behind: number): number {
  const others = ways & ~(1 << behind);
  if (others === 0) return behind;
  if ((others & (others - 1)) === 0) return firstSide(others);
  return firstMet(grid, cell, others, headingOf(grid, cell, behind), ANTICLOCKWISE);
}

function wallsAround(grid: Grid, cell: number, ways: number): number {
  let walls = 0;
  for (let side = 0; side < grid.sides; side++) if (grid.edgeOf(cell, side)) walls |= 1 << side;
  return walls & ~ways;
}

/** Keeps its right hand on the wall, through tunnels too. The stack is its walk with every detour cut out. */
export function* wallFollower({ maze, grid, marks, start, traced, report }: CellSearch): Generator<Step, Found> {
  const way = new Int32Stack();
  let visited = 0;
  let behind = NOWHERE;
  let firstMove = NOWHERE;
  for (let cell = start; ; ) {
    if (marks[cell] & ON_STACK) {
      while (way.peek() !== cell) {
        marks[way.peek()] &= ~ON_STACK;
        const detour = way.pop();
        if (traced) yield step("pop", maze, detour);
      }
    } else {
      way.push(cell);
      if (traced) yield step("push", maze, cell);
    }
    if (!(marks[cell] & VISITED)) {
      if (traced) yield step("visit", maze, cell);
      if ((++visited & REPORT_MASK) === 0) report(visited);
    }
    marks[cell] |= VISITED | ON_STACK;
    if (marks[cell] & FINISH) return { path: way.view(), visited };
    const ways = marks[cell] & SIDES;
    if (ways === 0) return { path: undefined, visited };

    if (behind === NOWHERE) behind = firstMet(grid, cell, wallsAround(grid, cell, ways), HEADINGS.up, CLOCKWISE);
    if (behind === NOWHERE) {
      // In the middle of a room there is no wall to follow, so it walks upwards until it meets one.
      cell = highestNeighbour(grid, cell, ways);
      continue;
    }
    const side = sideAfter(grid, cell, ways, behind);
    if (cell * 8 + side === firstMove) return { path: undefined, visited };
    if (firstMove === NOWHERE) firstMove = cell * 8 + side;
    const next = grid.neighbour(cell, side);
    behind = sideTo(grid, next, cell);
    cell = next;
  }
}

function highestNeighbour(grid: Grid, cell: number, ways: number): number {
  let highest = grid.neighbour(cell, firstSide(ways));
  for (let rest = ways; rest !== 0; rest &= rest - 1) {
    const other = grid.neighbour(cell, firstSide(rest));
    if (grid.centreOf(other).y < grid.centreOf(highest).y) highest = other;
  }
  return highest;
}
