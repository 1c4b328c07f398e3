import { Queue, type Search } from "../frontier.js";
import type { Problem } from "../problem.js";

/** A queue takes every position at one depth before any deeper one, so the first way to the goal is the shortest. */
export function* breadthFirst(problem: Problem): Search {
  const queue = new Queue();
  queue.push(problem.start);
  const seen = new Set([problem.start.key]);
  while (true) {
    const node = queue.pop();
    if (problem.isGoal(node)) return { node, frontier: queue, kept: seen.size };
    for (const child of problem.expand(node)) {
      if (seen.has(child.key)) continue;
      seen.add(child.key);
      queue.push(child);
    }
    yield { node, frontier: queue, kept: seen.size };
  }
}
