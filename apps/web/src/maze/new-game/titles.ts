import type { AnyMaze, GridName, Maze } from "@puzzlestack/maze";

const sizeOf = ({ rows, columns }: Pick<Maze, "rows" | "columns">): string => `${rows}×${columns}`;
export const ownTitle = (maze: AnyMaze): string =>
  `Your ${"grid" in maze && maze.grid === "circle" ? `${maze.rows} rings` : sizeOf(maze)}`;

export const GRID_TITLES: Readonly<Record<GridName, string>> = {
  square: "Square",
  hex: "Hexagon",
  triangle: "Triangle",
  circle: "Circle",
  weave: "Woven",
};
