import { Int32Stack } from "@puzzlestack/stack";
import { UP, WAYS } from "../../model/maze.js";
import { REPORT_MASK } from "../../model/progress.js";
import { createEstimate } from "../estimate.js";
import { enteredBy, FINISH, type Found, type Search, type Step, step, VISITED, walkBack } from "./search.js";

/**
 * Takes first the square whose moves so far plus estimate are least. A move raises that sum by 0, 1 or 2, so three
 * stacks in turn do the work of a heap. An item is a square's index times four, plus the way that led to it.
 */
export function* aStar(search: Search): Generator<Step, Found> {
  const { maze, marks, offsets, start, traced, report } = search;
  const estimate = createEstimate(maze, "square");
  const stacks = [new Int32Stack(), new Int32Stack(), new Int32Stack()];
  stacks[0].push(start << 2);
  if (traced) yield step("push", maze, start);
  let visited = 0;
  for (let turn = 0; stacks.some((stack) => !stack.isEmpty()); turn = (turn + 1) % 3) {
    while (!stacks[turn].isEmpty()) {
      const item = stacks[turn].pop();
      const index = item >> 2;
      if (traced) yield step("pop", maze, index);
      if (marks[index] & VISITED) continue;
      marks[index] |= enteredBy(UP << (item & 3));
      if (traced) yield step("visit", maze, index);
      if ((++visited & REPORT_MASK) === 0) report(visited);
      if (marks[index] & FINISH) return { path: walkBack(search, index), visited };
      const here = estimate(index);
      for (let ways = marks[index] & WAYS; ways !== 0; ways &= ways - 1) {
        const next = index + offsets[ways & -ways];
        if (marks[next] & VISITED) continue;
        stacks[(turn + 1 + estimate(next) - here) % 3].push((next << 2) | (31 - Math.clz32(ways & -ways)));
        if (traced) yield step("push", maze, next);
      }
    }
  }
  return { path: undefined, visited };
}
