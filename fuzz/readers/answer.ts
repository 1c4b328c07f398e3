import { check as checkBoard } from "@puzzlestack/fifteen";
import { check as checkMaze, GRID_NAMES, generate } from "@puzzlestack/maze";
import { check as checkSudoku } from "@puzzlestack/sudoku";
import { type Target, target } from "../target.js";

const MAZES = ["2 3\n1 1\n0 2\n__7\n*_7", ...GRID_NAMES.map((grid) => generate({ grid, rows: 3, seed: 1 }))];

export const fuzz: Target = target((bytes) => {
  const answer = bytes.toString();
  try {
    for (const maze of MAZES) checkMaze(maze, answer);
    checkBoard("1 2 3/4 0 6/7 5 8", answer);
    checkSudoku("1..4.4..2......1", answer);
  } catch (cause) {
    // Even a package's own error is a find, since a bad answer is a verdict.
    throw new Error("check threw on an answer.", { cause });
  }
});
