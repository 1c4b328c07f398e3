import { type Direction, isSame, type Maze, type Square } from "../model/maze.js";
import { waysFrom } from "../model/ways.js";
import type { Outcome } from "./solve.js";

/** The next step, and the cheapest way that it begins. */
export interface Hint {
  /** Where more than four ways meet, two may share a direction. The path tells them apart. */
  readonly direction: Direction;
  readonly text: string;
  readonly path: readonly Square[];
}

/** The first step of a way that was found. */
export function hintAlong(maze: Maze, outcome: Outcome): Hint | undefined {
  if (outcome.status !== "solved" || outcome.moves === 0) return undefined;
  const path = [...outcome.path];
  const { direction, name } = waysFrom(maze, path[0]).filter(({ square }) => isSame(square, path[1]))[0];
  const away = `${outcome.moves.toLocaleString("en")} ${outcome.moves === 1 ? "move" : "moves"}`;
  const cost = outcome.cost === undefined ? "" : `, at a cost of ${outcome.cost.toLocaleString("en")}`;
  return { direction, text: `Go ${name}. The finish is ${away} away${cost}.`, path };
}
