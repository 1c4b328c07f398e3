import { GRIDS, type Maze } from "@puzzlestack/maze";

const sizeOf = ({ rows, columns }: Pick<Maze, "rows" | "columns">): string => `${rows}×${columns}`;
export const ownTitle = (maze: Maze): string =>
  `Your ${maze.grid && GRIDS[maze.grid].isRound ? `${maze.rows} rings` : sizeOf(maze)}`;
