// The searches by name.
import type { Search } from "./frontier.js";
import type { Algorithm } from "./options.js";
import type { Node, Problem } from "./problem.js";
import { aStar, breadthFirst, depthFirst, greedy, idaStar, iterativeDeepening } from "./searches.js";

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
