import { Int32Stack } from "@puzzlestack/stack";
import { WAYS } from "../../model/maze.js";
import { REPORT_MASK } from "../../model/progress.js";
import { FINISH, type Found, type Search, type Step, step, VISITED } from "./search.js";

/** Walks on while it can and backs up when it cannot. The stack is always the way from the start to where it stands. */
export function* depthFirst({ maze, marks, offsets, start, traced, report }: Search): Generator<Step, Found> {
  const stack = new Int32Stack();
  let visited = 0;
  let next = start;
  do {
    if (next >= 0) {
      stack.push(next);
      marks[next] |= VISITED;
      if (traced) yield* [step("push", maze, next), step("visit", maze, next)];
      if ((++visited & REPORT_MASK) === 0) report(visited);
    }
    const top = stack.peek();
    if (marks[top] & FINISH) return { path: stack.view(), visited };
    next = firstUnvisited(marks, offsets, top);
    if (next < 0) {
      stack.pop();
      if (traced) yield step("pop", maze, top);
    }
  } while (!stack.isEmpty());
  return { path: undefined, visited };
}

/** The first open, unvisited neighbour in the order up, down, right, left; -1 when there is none. */
function firstUnvisited(marks: Uint8Array, offsets: Int32Array, index: number): number {
  for (let ways = marks[index] & WAYS; ways !== 0; ways &= ways - 1) {
    const next = index + offsets[ways & -ways];
    if ((marks[next] & VISITED) === 0) return next;
  }
  return -1;
}
