import type { Maze } from "@puzzlestack/maze";
import { kindOf } from "../board/geometry.js";

export const ownTitle = (maze: Maze): string =>
  kindOf(maze).isRound ? `Your ${maze.rows} rings` : `Your ${maze.rows}×${maze.columns}`;
