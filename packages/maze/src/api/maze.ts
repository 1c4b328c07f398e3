// Asking about a maze, and changing it.

import { checkChoice } from "@puzzlestack/stack/puzzle";
import type { GridMazeJson } from "../formats/data.js";
import { isMadeOfBlocks as hasOnlyBlocks } from "../model/blocks.js";
import { patched } from "../model/draft.js";
import { type Edit, patchFor } from "../model/edit.js";
import { MazeError } from "../model/error.js";
import { type GridEdit, gridPatchFor } from "../model/grid-edit.js";
import { type AnyMaze, type GridMaze, isGridMaze } from "../model/grid-maze.js";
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
import { checkEdit, checkGridEdit } from "./arguments.js";
import { type AnyMazeInput, type MazeInput, toAnyMaze, toLayout } from "./input.js";

/** A new maze with one change. Throws {@link MazeError} for a change that would leave no proper maze. */
export function edit(maze: MazeInput, change: Edit): Maze;
/** On a grid, a wall is named by the cells on its two sides. */
export function edit(maze: GridMaze | GridMazeJson, change: GridEdit): GridMaze;
/** For text or a maze that may be of either kind. The edit must be of the same kind. */
export function edit(maze: AnyMazeInput, change: Edit | GridEdit): AnyMaze;
export function edit(input: AnyMazeInput, change: Edit | GridEdit): AnyMaze {
  const maze = toAnyMaze(input);
  const patch = isGridMaze(maze)
    ? gridPatchFor(maze, checkGridEdit(change as GridEdit))
    : patchFor(maze, checkEdit(change as Edit));
  return vouchFor(patched(maze, patch));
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
