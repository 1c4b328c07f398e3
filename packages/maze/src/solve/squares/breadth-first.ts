import { opposite, WAYS } from "../../model/maze.js";
import { REPORT_MASK } from "../../model/progress.js";
import { Queue } from "./queue.js";
import { enteredBy, FINISH, type Found, type Search, type Step, step, VISITED, walkBack } from "./search.js";

/** Spreads out evenly from the start, so the first finish that it meets is the nearest. */
export function* breadthFirst(search: Search): Generator<Step, Found> {
  const { maze, marks, offsets, start, traced, report } = search;
  const queue = new Queue();
  queue.push(start);
  marks[start] |= VISITED;
  if (traced) yield step("push", maze, start);
  let visited = 0;
  while (!queue.isEmpty()) {
    const index = queue.shift();
    if (traced) yield* [step("pop", maze, index), step("visit", maze, index)];
    if ((++visited & REPORT_MASK) === 0) report(visited);
    if (marks[index] & FINISH) return { path: walkBack(search, index), visited };
    for (let ways = marks[index] & WAYS; ways !== 0; ways &= ways - 1) {
      const way = ways & -ways;
      const next = index + offsets[way];
      if (marks[next] & VISITED) continue;
      // With the way back closed, most squares have one way on, which the processor can predict.
      marks[next] = (marks[next] & ~opposite(way)) | enteredBy(way);
      queue.push(next);
      if (traced) yield step("push", maze, next);
    }
  }
  return { path: undefined, visited };
}
