import { LinkedStack } from "@puzzlestack/stack";
import type { Search } from "../frontier.js";
import type { Problem } from "../problem.js";

/**
 * Depth-first search to a depth of 0, then 1, then 2. It finds the shortest way as a queue would, and remembers nothing
 * but its stack and the line that it is on. The price is meeting positions again and again.
 */
export function* iterativeDeepening(problem: Problem): Search {
  for (let bound = 0; ; bound++) {
    const stack = LinkedStack.from([problem.start]);
    while (!stack.isEmpty()) {
      const node = stack.pop();
      if (problem.isGoal(node)) return { node, frontier: stack, kept: stack.size + node.g, bound };
      if (node.g < bound) for (const child of problem.expand(node)) stack.push(child);
      yield { node, frontier: stack, kept: stack.size + node.g, bound };
    }
  }
}
