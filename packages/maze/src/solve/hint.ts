import { type AnyMaze, isGridMaze } from "../model/grid-maze.js";
import { type Direction, isSame, type Square } from "../model/maze.js";
import { walkTo } from "../model/walk.js";
import { type OpenWay, waysFrom } from "../model/ways.js";
import { solve } from "./solve.js";

/** The next step, and the shortest way that it begins. */
export interface Hint {
  /** Where more than four ways meet, two may share a direction. The path tells them apart. */
  readonly direction: Direction;
  readonly text: string;
  readonly path: readonly Square[];
}

function wayBetween(maze: AnyMaze, from: Square, to: Square): Pick<OpenWay, "direction" | "name"> {
  if (isGridMaze(maze)) return waysFrom(maze, from).filter(({ square }) => isSame(square, to))[0];
  const [direction] = walkTo(maze, from, to);
  return { direction, name: direction };
}

export function hint(maze: AnyMaze, from: Square): Hint | undefined {
  const outcome = solve({ ...maze, start: from }, { algorithm: "bfs" });
  if (outcome.status !== "solved" || outcome.moves === 0) return undefined;
  const path = [...outcome.path];
  const { direction, name } = wayBetween(maze, from, path[1]);
  const away = `${outcome.moves.toLocaleString("en")} ${outcome.moves === 1 ? "move" : "moves"}`;
  return { direction, text: `Go ${name}. The finish is ${away} away.`, path };
}
