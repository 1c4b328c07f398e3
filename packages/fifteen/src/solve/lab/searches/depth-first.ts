import { LinkedStack } from "@puzzlestack/stack";
import type { Search } from "../frontier.js";
import type { Problem } from "../problem.js";

/** Breadth-first search with a stack for its queue. It follows one line as far as it goes, so its way is very long. */
export function* depthFirst(problem: Problem): Search {
  const stack = LinkedStack.from([problem.start]);
  const seen = new Set([problem.start.key]);
  while (true) {
    const node = stack.pop();
    if (problem.isGoal(node)) return { node, frontier: stack, kept: seen.size };
    for (const child of problem.expand(node)) {
      if (seen.has(child.key)) continue;
      seen.add(child.key);
      stack.push(child);
    }
    yield { node, frontier: stack, kept: seen.size };
  }
}
