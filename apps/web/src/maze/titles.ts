import type { AnyMaze, Maze } from "@puzzlestack/maze";

export const sizeOf = ({ rows, columns }: Pick<Maze, "rows" | "columns">): string => `${rows}×${columns}`;
export const ownTitle = (maze: AnyMaze): string =>
  `Your ${"grid" in maze && maze.grid === "circle" ? `${maze.rows} rings` : sizeOf(maze)}`;
