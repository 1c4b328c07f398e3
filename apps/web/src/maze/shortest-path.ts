import { type Maze, type Square, solve } from "@puzzlestack/maze";
import type { OnProgress } from "../shared/workers/progress.js";

export function shortestPath(puzzle: Maze, onProgress?: OnProgress): Square[] | undefined {
  const outcome = solve(puzzle, { algorithm: "bfs", onProgress });
  return outcome.status === "solved" ? [...outcome.path] : undefined;
}
