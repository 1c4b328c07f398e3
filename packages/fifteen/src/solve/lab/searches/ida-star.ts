import { LinkedStack } from "@puzzlestack/stack";
import type { Search } from "../frontier.js";
import type { Problem } from "../problem.js";

/**
 * Iterative deepening with its bound on f = g + h, and not on the depth. Each round raises the bound to the least f
 * that the last one cut off. It finds what A* finds, with a stack in place of the heap.
 */
export function* idaStar(problem: Problem): Search {
  let bound = problem.start.h;
  while (true) {
    const stack = LinkedStack.from([problem.start]);
    let leastCut = Infinity;
    while (!stack.isEmpty()) {
      const node = stack.pop();
      if (problem.isGoal(node)) return { node, frontier: stack, kept: stack.size + node.g, bound };
      for (const child of problem.expand(node)) {
        const f = child.g + child.h;
        if (f <= bound) stack.push(child);
        else leastCut = Math.min(leastCut, f);
      }
      yield { node, frontier: stack, kept: stack.size + node.g, bound };
    }
    bound = leastCut;
  }
}
