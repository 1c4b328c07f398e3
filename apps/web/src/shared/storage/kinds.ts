export const KINDS = ["maze", "fifteen", "sudoku"] as const;
export type Kind = (typeof KINDS)[number];
export const NAMES: Readonly<Record<Kind, string>> = { maze: "Maze", fifteen: "Fifteen", sudoku: "Sudoku" };
