// The solvers that need to know only which cells are joined.
import { Int32Stack } from "@puzzlestack/stack";
import { firstSide } from "../model/grids/grid.js";
import { type Cells, isPlain, noFloorIn } from "../model/maze.js";
import { REPORT_MASK } from "../model/progress.js";
import { Queue } from "./queue.js";
import { FINISH, type Search, SIDE_BACK, type Solving, step, VISITED, walkBack } from "./search.js";
import { breadthFirstOnSquares } from "./tuned/breadth-first.js";

/** Walks on while it can and backs up when it cannot. The stack is always the way from the start to where it stands. */
export function* depthFirst(search: Search): Solving {
  const { maze, grid, marks, start, traced, report } = search;
  const { cells } = maze;
  const way = new Int32Stack();
  let visited = 0;
  // The sides of `cell` that are still to try. With the way back left out, the processor can predict a corridor.
  for (let cell = start, ways = cells[start]; ; ) {
    way.push(cell);
    marks[cell] |= VISITED;
    if (traced) yield* [step("push", maze, cell), step("visit", maze, cell)];
    if ((++visited & REPORT_MASK) === 0) report(visited);
    if (marks[cell] & FINISH) return { path: way.view(), visited };
    for (;;) {
      while (ways === 0) {
        const spent = way.pop();
        if (traced) yield step("pop", maze, spent);
        if (spent === start) return { path: undefined, visited };
        cell = way.peek();
        const laterSides = -2 << grid.sideBack(spent, marks[spent] & SIDE_BACK);
        ways = cells[cell] & laterSides & ~(cell === start ? 0 : 1 << (marks[cell] & SIDE_BACK));
      }
      const side = firstSide(ways);
      const next = grid.through(cell, side);
      ways &= ways - 1;
      if (marks[next] & VISITED) continue;
      const back = grid.sideBack(cell, side);
      marks[next] |= back;
      ways = cells[next] & ~(1 << back);
      cell = next;
      break;
    }
  }
}

/** Spreads out evenly from the start, so the first finish that it meets is the nearest. */
export function* breadthFirst(search: Search): Solving {
  const { maze, grid, marks, start, traced, report } = search;
  if (!traced && isPlain(maze)) return breadthFirstOnSquares(search);
  const { cells } = maze;
  const queue = new Queue();
  queue.push(start);
  marks[start] |= VISITED;
  if (traced) yield step("push", maze, start);
  let visited = 0;
  while (!queue.isEmpty()) {
    const cell = queue.shift();
    if (traced) yield* [step("pop", maze, cell), step("visit", maze, cell)];
    if ((++visited & REPORT_MASK) === 0) report(visited);
    if (marks[cell] & FINISH) return { path: walkBack(search, cell), visited };
    for (let ways = cells[cell]; ways !== 0; ways &= ways - 1) {
      const side = firstSide(ways);
      const next = grid.through(cell, side);
      if (marks[next] & VISITED) continue;
      marks[next] |= VISITED | grid.sideBack(cell, side);
      queue.push(next);
      if (traced) yield step("push", maze, next);
    }
  }
  return { path: undefined, visited };
}

/** One comparison, where the plain test has two that a processor cannot predict. */
const hasOneBit = (bits: number): boolean => (bits ^ (bits - 1)) > bits - 1;

/** Lists the dead ends among as many cells as `found` can hold, without a branch, and counts them. */
function findDeadEnds(cells: Cells, sides: number, first: number, found: Int32Array): number {
  let count = 0;
  for (let cell = first, end = Math.min(first + found.length, cells.length); cell < end; cell++) {
    const ways = cells[cell] & sides;
    found[count] = cell;
    count += (ways - 1 - (ways ^ (ways - 1))) >>> 31;
  }
  return count;
}

/**
 * Fills in each dead end back to its junction. In a perfect maze only the solution is left; where loops or rooms stay
 * open, a breadth-first walk picks the shortest way through them.
 */
export function* deadEndFilling(search: Search): Solving {
  const { maze, grid, marks, start, traced, report } = search;
  const cells = maze.cells.slice();
  const sides = noFloorIn(maze) - 1;
  let filled = 0;
  const deadEnds = new Int32Array(Math.min(cells.length, 1024));
  for (let first = 0; first < cells.length; first += deadEnds.length) {
    for (let at = 0, count = findDeadEnds(cells, sides, first, deadEnds); at < count; at++) {
      for (let cell = deadEnds[at]; hasOneBit(cells[cell]) && cell !== start && !(marks[cell] & FINISH); ) {
        const side = firstSide(cells[cell]);
        const next = grid.through(cell, side);
        cells[cell] = 0;
        cells[next] &= ~(1 << grid.sideBack(cell, side));
        if (traced) yield step("visit", maze, cell);
        if ((++filled & REPORT_MASK) === 0) report(filled);
        cell = next;
      }
    }
  }
  const rest = yield* breadthFirst({ ...search, maze: { ...maze, cells }, report: (done) => report(filled + done) });
  return { path: rest.path, visited: filled + rest.visited };
}
