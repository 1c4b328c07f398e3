// The textbook searches, each as plain as its book has it.
import { LinkedStack } from "@puzzlestack/stack";
import { Heap, Queue, type Search } from "./frontier.js";
import type { Problem } from "./problem.js";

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
