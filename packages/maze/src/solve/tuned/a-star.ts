/*
 * A* on any grid, where every move costs 1. It finds a way as short as the one in ../routes does, in a byte a cell.
 *
 * A move raises the sum of moves and estimate by 0, 1 or 2, so three stacks in turn do the work of a heap. An item is
 * a cell times eight, plus the side that leads back from it.
 */
import { Int32Stack } from "@puzzlestack/stack";
import { firstSide } from "../../model/grids/grid.js";
import { gridKindOf } from "../../model/grids/index.js";
import { REPORT_MASK } from "../../model/progress.js";
import { FINISH, type Search, SIDE_BACK, type Solving, step, VISITED, walkBack } from "../search.js";

export function* aStarByMoves(search: Search): Solving {
  const { maze, grid, marks, start, traced, report } = search;
  const { cells, columns } = maze;
  const movesFrom = gridKindOf(maze).estimateTo(maze.finishes);
  const estimate = (cell: number): number => {
    const row = (cell / columns) | 0;
    return movesFrom(row, cell - row * columns);
  };
  const stacks = [Int32Stack.from([start << 3]), new Int32Stack(), new Int32Stack()];
  if (traced) yield step("push", maze, start);
  // In a corridor, the cell that was pushed last is the next, and its estimate is known.
  let [visited, newest, newestEstimate] = [0, start, estimate(start)];
  for (let turn = 0; stacks.some((stack) => !stack.isEmpty()); turn = (turn + 1) % 3) {
    for (const least = stacks[turn]; !least.isEmpty(); ) {
      const item = least.pop();
      const cell = item >> 3;
      if (traced) yield step("pop", maze, cell);
      if (marks[cell] & VISITED) continue;
      marks[cell] |= VISITED | (item & SIDE_BACK);
      if (traced) yield step("visit", maze, cell);
      if ((++visited & REPORT_MASK) === 0) report(visited);
      if (marks[cell] & FINISH) return { path: walkBack(search, cell), visited };
      const here = cell === newest ? newestEstimate : estimate(cell);
      // With the way back left out, most cells have one way on, which the processor can predict.
      const onward = cell === start ? cells[cell] : cells[cell] & ~(1 << (item & SIDE_BACK));
      for (let ways = onward; ways !== 0; ways &= ways - 1) {
        const side = firstSide(ways);
        const next = grid.through(cell, side);
        if (marks[next] & VISITED) continue;
        newest = next;
        newestEstimate = estimate(next);
        stacks[(turn + 1 + newestEstimate - here) % 3].push((next << 3) | grid.sideBack(cell, side));
        if (traced) yield step("push", maze, next);
      }
    }
  }
  return { path: undefined, visited };
}
