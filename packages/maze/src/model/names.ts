/** The kinds of grid. More may come. */
export const GRID_NAMES = ["square", "hex", "triangle", "circle", "weave"] as const;
/** One of {@link GRID_NAMES}. */
export type GridName = (typeof GRID_NAMES)[number];

/** The ways to solve a maze. */
export const SOLVERS = ["dfs", "bfs", "astar", "wall-follower", "dead-end-filling"] as const;
/** One of {@link SOLVERS}. */
export type SolverName = (typeof SOLVERS)[number];

/** The searches by cost. All but "greedy" find the least. */
export const ROUTERS = ["dijkstra", "astar", "greedy", "bidirectional", "jps"] as const;
/** One of {@link ROUTERS}. */
export type RouterName = (typeof ROUTERS)[number];

/** The ways to make a maze. */
export const GENERATORS = [
  "backtracker",
  "hunt-and-kill",
  "division",
  "binary-tree",
  "sidewinder",
  "eller",
  "wilson",
  "aldous-broder",
  "kruskal",
  "prim",
  "growing-tree",
] as const;
/** One of {@link GENERATORS}. */
export type GeneratorName = (typeof GENERATORS)[number];

/** Division splits rectangles, so it needs squares. */
export const ALL_BUT_DIVISION: readonly GeneratorName[] = /* @__PURE__ */ GENERATORS.filter(
  (name) => name !== "division",
);
