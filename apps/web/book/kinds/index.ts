import type { PuzzleKind } from "../contents.js";
import type { PlannedSection } from "../plan/plan.js";
import { FIFTEEN } from "./fifteen.js";
import type { Kind } from "./kind.js";
import { MAZE } from "./maze.js";
import { SUDOKU } from "./sudoku.js";

/** A kind is only ever handed its own sections, and the puzzles that it made. */
export const KINDS: Readonly<Record<PuzzleKind, Kind<PlannedSection, unknown>>> = {
  sudoku: SUDOKU,
  maze: MAZE,
  fifteen: FIFTEEN,
};
