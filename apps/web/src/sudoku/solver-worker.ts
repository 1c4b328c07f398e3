// The worker that is loaded on demand: all that reasons about a puzzle, and all about rules.
import type { Share, Watch } from "@puzzlestack/stack/puzzle";
import * as sudoku from "@puzzlestack/sudoku";
import { expose } from "comlink";
import { sendProgress } from "../shared/workers/progress.js";
import { dealing } from "./dealing.js";

type Saved = ReturnType<sudoku.Game["toJSON"]>;

/** Enough to rate all but the hardest puzzles, and too short to be felt. */
const GLANCE_MS = 300;

const countSquares: Watch = {
  onProgress: ({ done, total }: Share) => sendProgress({ done, total, count: `${done} of ${total} squares` }),
};

const api = {
  ...dealing,
  practiceTechniques: (): readonly sudoku.AnyTechnique[] => sudoku.PRACTICE_TECHNIQUES,
  practice: sudoku.practice,
  judge: sudoku.judge,
  solve: sudoku.solve,
  rate: (puzzle: string): sudoku.Rating => sudoku.rate(puzzle, countSquares),
  /** The rating, unless a player would have to wait for it. */
  glance(puzzle: string): sudoku.Rating | undefined {
    const { status } = sudoku.solve(puzzle);
    if (status !== "unique") return { status };
    const end = performance.now() + GLANCE_MS;
    try {
      return sudoku.rate(puzzle, { shouldStop: () => performance.now() > end });
    } catch (error) {
      if (error instanceof sudoku.SudokuError && error.code === "stopped") return undefined;
      throw error;
    }
  },
  explain: (puzzle: string): sudoku.Explanation => sudoku.explain(puzzle, countSquares),
  hint: (saved: Saved, options: { smart: boolean }): sudoku.Hint => sudoku.hint(sudoku.Game.fromJSON(saved), options),
  check: (saved: Saved): sudoku.Mistake[] | undefined =>
    sudoku.solve(saved.puzzle).status === "none" ? undefined : sudoku.findMistakes(sudoku.Game.fromJSON(saved)),
};

export type SolverApi = typeof api;
expose(api);
