import { Heap, type Search } from "../frontier.js";
import type { Problem } from "../problem.js";

/**
 * A heap gives the position with the least f = g + h. If h never overestimates, the first way to the goal is the
 * shortest. Weighted A* takes f = g + weight × h: it ends sooner, with at most `weight` times the fewest moves.
 */
export function* aStar(problem: Problem, weight: number): Search {
  const heap = new Heap();
  heap.push(problem.start, weight * problem.start.h, 0);
  const fewest = new Map([[problem.start.key, 0]]);
  while (true) {
    const node = heap.pop();
    if (problem.isGoal(node)) return { node, frontier: heap, kept: heap.everPushed };
    // A shorter way to the position may have turned up while this one waited.
    const children = node.g === fewest.get(node.key) ? problem.expand(node) : [];
    for (const child of children) {
      if (child.g >= (fewest.get(child.key) ?? Infinity)) continue;
      fewest.set(child.key, child.g);
      // Among equals, the deepest has the least left to guess.
      heap.push(child, child.g + weight * child.h, child.g);
    }
    yield { node, frontier: heap, kept: heap.everPushed };
  }
}
