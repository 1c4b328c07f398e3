import { Heap, type Search } from "../frontier.js";
import type { Problem } from "../problem.js";

/** A heap gives the position that looks nearest the goal. The moves spent on the way only break ties. */
export function* greedy(problem: Problem): Search {
  const heap = new Heap();
  heap.push(problem.start, problem.start.h, 0);
  const seen = new Set([problem.start.key]);
  while (true) {
    const node = heap.pop();
    if (problem.isGoal(node)) return { node, frontier: heap, kept: seen.size };
    for (const child of problem.expand(node)) {
      if (seen.has(child.key)) continue;
      seen.add(child.key);
      heap.push(child, child.h, -child.g);
    }
    yield { node, frontier: heap, kept: seen.size };
  }
}
