// Asking about a maze, and changing it.

import { checkChoice } from "@puzzlestack/stack/puzzle";
import { isMadeOfBlocks as hasOnlyBlocks } from "../model/blocks.js";
import { edit as applyEdit } from "../model/draft.js";
import type { Edit } from "../model/edit.js";
import { MazeError } from "../model/error.js";
import {
  isOpen as canLeave,
  checkSquare,
  DIRECTIONS,
  type Direction,
  type Layout,
  type Maze,
  type Square,
} from "../model/maze.js";
import { vouchFor } from "../model/soundness.js";
import { stats as measure, type Stats } from "../model/stats.js";
import { wallsOf as readWalls, type Walls } from "../model/walls.js";
import { checkEdit } from "./arguments.js";
import { type AnyMazeInput, type MazeInput, toAnyMaze, toLayout, toMaze } from "./input.js";

/** A new maze with one change. Throws {@link MazeError} for a change that would leave no proper maze. */
export function edit(maze: MazeInput, change: Edit): Maze {
  return vouchFor(applyEdit(toMaze(maze), checkEdit(change)));
}

/** Measures a maze. */
export function stats(maze: AnyMazeInput): Stats {
  return measure(toAnyMaze(maze));
}

/** Whether a walker can leave a square in a direction. */
export function isOpen(maze: MazeInput, square: Square, direction: Direction): boolean {
  checkChoice("the direction", direction, DIRECTIONS, MazeError);
  return canLeave(toLayout(maze), checkSquare("square", square), direction);
}

/** Whether the maze has solid squares and no other walls inside it. */
export function isMadeOfBlocks(maze: MazeInput | Layout): boolean {
  return hasOnlyBlocks(toLayout(maze));
}

/** Where the walls are, for a view that asks of many squares. */
export function wallsOf(maze: MazeInput): Walls {
  return readWalls(toLayout(maze));
}
