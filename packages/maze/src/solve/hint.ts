import { type Direction, isSame, type Maze, type Square } from "../model/maze.js";
import { waysFrom } from "../model/ways.js";
import { solve } from "./solve.js";

/** The next step, and the shortest way that it begins. */
export interface Hint {
  /** Where more than four ways meet, two may share a direction. The path tells them apart. */
  readonly direction: Direction;
  readonly text: string;
  readonly path: readonly Square[];
}

export function hint(maze: Maze, from: Square): Hint | undefined {
  const outcome = solve({ ...maze, start: from }, { algorithm: "bfs" });
  if (outcome.status !== "solved" || outcome.moves === 0) return undefined;
  const path = [...outcome.path];
  const { direction, name } = waysFrom(maze, from).filter(({ square }) => isSame(square, path[1]))[0];
  const away = `${outcome.moves.toLocaleString("en")} ${outcome.moves === 1 ? "move" : "moves"}`;
  return { direction, text: `Go ${name}. The finish is ${away} away.`, path };
}
