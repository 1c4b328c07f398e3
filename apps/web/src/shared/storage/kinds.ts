export const KINDS = ["maze", "fifteen", "sudoku"] as const;
export type Kind = (typeof KINDS)[number];
export const NAMES: Readonly<Record<Kind, string>> = { maze: "Maze", fifteen: "Fifteen", sudoku: "Sudoku" };

/** A sudoku takes a move for each empty square, so its count tells a player nothing. */
export const countsMoves = (kind: Kind): boolean => kind !== "sudoku";
