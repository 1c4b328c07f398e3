import { MazeError } from "./error.js";
import type { Maze } from "./maze.js";

/** A maze whose squares differ in what it costs to enter them. */
export interface Terrain {
  readonly maze: Maze;
  /** The cost of each square, row by row. */
  readonly costs: Float64Array;
}

/** The most squares in a map to route on, at about 40 bytes each, and the most that one may cost. */
export const ROUTE_LIMITS = { squares: 25_000_000, cost: 1_000_000_000 } as const;

/** The searches by cost. All but "greedy" find the least. */
export const ROUTERS = ["dijkstra", "astar", "greedy", "bidirectional", "jps"] as const;
/** One of {@link ROUTERS}. */
export type RouterName = (typeof ROUTERS)[number];

export function checkRouteSize(rows: number, columns: number): void {
  if (rows * columns <= ROUTE_LIMITS.squares) return;
  const limit = `${ROUTE_LIMITS.squares.toLocaleString("en")} squares`;
  throw new MazeError("too-large", `${rows} by ${columns} is too large to search by cost. The limit is ${limit}.`);
}
