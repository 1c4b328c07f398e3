import { type Daily, dailySeed } from "@puzzlestack/stack/puzzle";
import type { GenerateOptions } from "../generate/generate.js";
import { SudokuError } from "../model/error.js";

/** The options with which `generate` makes a daily sudoku. It is the same everywhere, and in every version. */
export function dailyOptions(
  daily: Daily,
): Required<Pick<GenerateOptions, "seed" | "rules" | "size" | "level" | "symmetry">> {
  return { seed: dailySeed(daily, SudokuError), rules: [], size: 9, level: daily.level, symmetry: "rotational" };
}
