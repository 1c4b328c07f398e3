import type { Direction, Maze, Square } from "../model/maze.js";
import { walkTo } from "../model/walk.js";
import { solve } from "./solve.js";

/** The next step, and the shortest way that it begins. */
export interface Hint {
  readonly direction: Direction;
  readonly text: string;
  readonly path: readonly Square[];
}

export function hint(maze: Maze, from: Square): Hint | undefined {
  const outcome = solve({ ...maze, start: from }, { algorithm: "bfs" });
  if (outcome.status !== "solved" || outcome.moves === 0) return undefined;
  const path = [...outcome.path];
  const [direction] = walkTo(maze, path[0], path[1]);
  const away = `${outcome.moves.toLocaleString("en")} ${outcome.moves === 1 ? "move" : "moves"}`;
  return { direction, text: `Go ${direction}. The finish is ${away} away.`, path };
}
