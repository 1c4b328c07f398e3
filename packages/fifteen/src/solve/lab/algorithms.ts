// The searches by name.
import type { Search } from "./frontier.js";
import type { Node, Problem } from "./problem.js";
import { aStar } from "./searches/a-star.js";
import { breadthFirst } from "./searches/breadth-first.js";
import { depthFirst } from "./searches/depth-first.js";
import { greedy } from "./searches/greedy.js";
import { idaStar } from "./searches/ida-star.js";
import { iterativeDeepening } from "./searches/iterative-deepening.js";

/** The laboratory's searches. The first three use no heuristic. */
export const ALGORITHMS = ["bfs", "dfs", "iddfs", "greedy", "astar", "weighted-astar", "idastar"] as const;

/** One of {@link ALGORITHMS}. */
export type Algorithm = (typeof ALGORITHMS)[number];

/** What a search keeps its waiting positions in. */
export type Holder = "stack" | "queue" | "heap";

interface Traits {
  readonly search: (problem: Problem, weight: number) => Search;
  readonly holder: Holder;
  /** Whether it finds the fewest moves, given a weight of 1 and a heuristic that never overestimates. */
  readonly findsFewest: boolean;
  /** The score that guides it, if it uses a heuristic. */
  readonly f?: (node: Node, weight: number) => number;
}

const sum = ({ g, h }: Node, weight: number): number => g + weight * h;

export const TRAITS: Readonly<Record<Algorithm, Traits>> = {
  bfs: { search: breadthFirst, holder: "queue", findsFewest: true },
  dfs: { search: depthFirst, holder: "stack", findsFewest: false },
  iddfs: { search: iterativeDeepening, holder: "stack", findsFewest: true },
  greedy: { search: greedy, holder: "heap", findsFewest: false, f: ({ h }) => h },
  astar: { search: aStar, holder: "heap", findsFewest: true, f: sum },
  "weighted-astar": { search: aStar, holder: "heap", findsFewest: true, f: sum },
  idastar: { search: idaStar, holder: "stack", findsFewest: true, f: sum },
};
