// The solvers that need to know only which cells are joined.
import { Int32Stack } from "@puzzlestack/stack";
import { firstSide, type Grid, NOWHERE, sideTo } from "../../model/grids/grid.js";
import { REPORT_MASK } from "../../model/progress.js";
import { Queue } from "../squares/queue.js";
import { type Found, type Step, step } from "../squares/search.js";
import { type CellSearch, FINISH, SIDES, VISITED, walkBack } from "./search.js";

/** Closes the sides that it tries, so that a cell which the search backs into looks at none twice. */
function takeUnvisited(grid: Grid, marks: Uint16Array, cell: number): number {
  while (marks[cell] & SIDES) {
    const next = grid.neighbour(cell, firstSide(marks[cell]));
    marks[cell] &= marks[cell] - 1;
    if (!(marks[next] & VISITED)) return next;
  }
  return NOWHERE;
}

export function* depthFirst({ maze, grid, marks, start, traced, report }: CellSearch): Generator<Step, Found> {
  const way = new Int32Stack();
  let visited = 0;
  for (let cell = start; ; cell = takeUnvisited(grid, marks, way.peek())) {
    if (cell === NOWHERE) {
      const spent = way.pop();
      if (traced) yield step("pop", maze, spent);
      if (way.isEmpty()) return { path: undefined, visited };
      continue;
    }
    way.push(cell);
    marks[cell] |= VISITED;
    if (traced) yield* [step("push", maze, cell), step("visit", maze, cell)];
    if ((++visited & REPORT_MASK) === 0) report(visited);
    if (marks[cell] & FINISH) return { path: way.view(), visited };
  }
}

export function* breadthFirst({ maze, grid, marks, start, traced, report }: CellSearch): Generator<Step, Found> {
  const cameFrom = new Int32Array(marks.length);
  const frontier = new Queue();
  frontier.push(start);
  marks[start] |= VISITED;
  if (traced) yield step("push", maze, start);
  let visited = 0;
  while (!frontier.isEmpty()) {
    const cell = frontier.shift();
    if (traced) yield* [step("pop", maze, cell), step("visit", maze, cell)];
    if ((++visited & REPORT_MASK) === 0) report(visited);
    if (marks[cell] & FINISH) return { path: walkBack(cameFrom, start, cell), visited };
    for (let ways = marks[cell] & SIDES; ways !== 0; ways &= ways - 1) {
      const next = grid.neighbour(cell, firstSide(ways));
      if (marks[next] & VISITED) continue;
      marks[next] |= VISITED;
      cameFrom[next] = cell;
      frontier.push(next);
      if (traced) yield step("push", maze, next);
    }
  }
  return { path: undefined, visited };
}

export function* deadEndFilling(search: CellSearch): Generator<Step, Found> {
  const { maze, grid, marks, start, traced, report } = search;
  // One bit, and that a side's: a finish has two or a higher one.
  const isDeadEnd = (cell: number): boolean =>
    (marks[cell] & SIDES) !== 0 && (marks[cell] & (marks[cell] - 1)) === 0 && cell !== start;
  let filled = 0;
  for (let first = 0; first < marks.length; first++) {
    for (let cell = first; isDeadEnd(cell); ) {
      const next = grid.neighbour(cell, firstSide(marks[cell]));
      marks[cell] = 0;
      marks[next] &= ~(1 << sideTo(grid, next, cell));
      if (traced) yield step("visit", maze, cell);
      if ((++filled & REPORT_MASK) === 0) report(filled);
      cell = next;
    }
  }
  const rest = yield* breadthFirst({ ...search, report: (done) => report(filled + done) });
  return { ...rest, visited: filled + rest.visited };
}
