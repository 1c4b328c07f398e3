import { Int32Stack } from "@puzzlestack/stack";
import { firstSide } from "../../model/grids/grid.js";
import { REPORT_MASK } from "../../model/progress.js";
import { createEstimate } from "../estimate.js";
import { type Found, type Step, step } from "../squares/search.js";
import { type CellSearch, FINISH, SIDES, VISITED, walkBack } from "./search.js";

/** A stack for each sum of moves and estimate, of which three are in use at a time. Each cell lies on its parent. */
export function* aStar({ maze, grid, marks, start, traced, report }: CellSearch): Generator<Step, Found> {
  const estimate = createEstimate(maze, maze.grid ?? "square");
  const cameFrom = new Int32Array(marks.length);
  const bySum = [Int32Stack.from([start, start]), new Int32Stack(), new Int32Stack()];
  if (traced) yield step("push", maze, start);
  let visited = 0;
  for (let sum = 0; bySum.some((stack) => !stack.isEmpty()); sum++) {
    for (const least = bySum[sum % 3]; !least.isEmpty(); ) {
      const cell = least.pop();
      const parent = least.pop();
      if (traced) yield step("pop", maze, cell);
      if (marks[cell] & VISITED) continue;
      marks[cell] |= VISITED;
      cameFrom[cell] = parent;
      if (traced) yield step("visit", maze, cell);
      if ((++visited & REPORT_MASK) === 0) report(visited);
      if (marks[cell] & FINISH) return { path: walkBack(cameFrom, start, cell), visited };
      const moves = sum + 1 - estimate(cell);
      for (let ways = marks[cell] & SIDES; ways !== 0; ways &= ways - 1) {
        const next = grid.neighbour(cell, firstSide(ways));
        if (marks[next] & VISITED) continue;
        const stack = bySum[(moves + estimate(next)) % 3];
        stack.push(cell);
        stack.push(next);
        if (traced) yield step("push", maze, next);
      }
    }
  }
  return { path: undefined, visited };
}
