import { type AnyMaze, GRIDS, type Maze } from "@puzzlestack/maze";

const sizeOf = ({ rows, columns }: Pick<Maze, "rows" | "columns">): string => `${rows}×${columns}`;
export const ownTitle = (maze: AnyMaze): string =>
  `Your ${"grid" in maze && GRIDS[maze.grid].isRound ? `${maze.rows} rings` : sizeOf(maze)}`;
