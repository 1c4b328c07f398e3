import { type Maze, type Square, solve, trace } from "@puzzlestack/maze";

/** Every square that a walker stands on, who must go on foot to each square that a search visits, in its order. */
export function walkOf(maze: Maze, algorithm: "dfs" | "bfs"): Square[] {
  const walk = [maze.start];
  for (const { action, square } of trace(maze, { algorithm })) {
    if (action !== "visit") continue;
    const leg = solve({ ...maze, start: walk[walk.length - 1], finishes: [square] }, { algorithm: "bfs" });
    if (leg.status === "solved") walk.push(...[...leg.path].slice(1));
  }
  return walk;
}
