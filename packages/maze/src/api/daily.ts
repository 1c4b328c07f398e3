import { type Daily, dailySeed } from "@puzzlestack/stack/puzzle";
import type { GenerateOptions } from "../generate/recipe.js";
import { MazeError } from "../model/error.js";

const SIDES = { easy: 12, medium: 20, hard: 30 };

/** The options with which `generate` makes a daily maze. It is the same everywhere, and in every version. */
export function dailyOptions(daily: Daily): Required<Pick<GenerateOptions, "seed" | "rows" | "algorithm">> {
  return { seed: dailySeed(daily, MazeError), rows: SIDES[daily.level], algorithm: "wilson" };
}
