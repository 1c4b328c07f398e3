import { asShaped, type Maze, type Square } from "../model/maze.js";
import { spreadFrom } from "./spread.js";

/** The levels, easiest first. */
export const LEVELS = ["easy", "medium", "hard", "expert", "diabolical"] as const;
/** A band of scores: easy is below 60, medium below 150, hard below 350, expert below 800, and diabolical the rest. */
export type Level = (typeof LEVELS)[number];

/** Each level's lowest score. */
export const FLOORS: Readonly<Record<Level, number>> = { easy: 0, medium: 60, hard: 150, expert: 350, diabolical: 800 };

/** How hard a maze is for a person, measured along its shortest way. */
export interface Difficulty {
  readonly moves: number;
  /** The cells of the way at which a wrong turn can be taken. */
  readonly decisions: number;
  /** How far each wrong turn can be followed, added up. */
  readonly depth: number;
  /** √(moves × (decisions + depth)), rounded. A corridor scores 0, however long it is. */
  readonly score: number;
  readonly level: Level;
}

/** In a maze with loops, a wrong turn ends where another way from the start is as short. */
export function measure(anyMaze: Maze): Difficulty | undefined {
  const maze = asShaped(anyMaze);
  const cellOf = ({ row, column }: Square): number => row * maze.columns + column;
  const { order, parents } = spreadFrom(maze, cellOf(maze.start));
  const goals = new Set(maze.finishes.map(cellOf));
  const finish = order.find((cell) => goals.has(cell));
  if (finish === undefined) return undefined;

  const isOnWay = new Uint8Array(parents.length);
  let moves = -1;
  for (let cell = finish; !isOnWay[cell]; cell = parents[cell], moves++) isOnWay[cell] = 1;

  const depths = new Int32Array(parents.length);
  let [decisions, depth] = [0, 0];
  for (let at = order.length - 1; at > 0; at--) {
    const cell = order[at];
    const parent = parents[cell];
    // Nobody takes a turn that lies beyond the finish.
    if (isOnWay[cell] || parent === finish) continue;
    if (isOnWay[parent]) {
      depth += depths[cell] + 1;
      if (depths[parent] === 0) decisions++;
    }
    depths[parent] = Math.max(depths[parent], depths[cell] + 1);
  }
  const score = Math.round(Math.sqrt(moves * (decisions + depth)));
  const level = LEVELS.reduce((reached, next) => (score >= FLOORS[next] ? next : reached));
  return { moves, decisions, depth, score, level };
}
