import { type Maze, type Square, solve } from "@puzzlestack/maze";
import type { OnProgress } from "../shared/workers/progress.js";

/** The way of least cost, which in a maze without costs is the shortest. */
export function bestWay(maze: Maze, onProgress?: OnProgress): { path: Square[]; cost: number } | undefined {
  const outcome = solve(maze, { algorithm: maze.costs ? "dijkstra" : "bfs", onProgress });
  return outcome.status === "solved" ? { path: [...outcome.path], cost: outcome.cost ?? outcome.moves } : undefined;
}
