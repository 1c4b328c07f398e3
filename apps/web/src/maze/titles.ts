import type { Maze } from "@puzzlestack/maze";

export const sizeOf = ({ rows, columns }: Pick<Maze, "rows" | "columns">): string => `${rows}×${columns}`;
export const ownTitle = (maze: Pick<Maze, "rows" | "columns">): string => `Your ${sizeOf(maze)}`;
