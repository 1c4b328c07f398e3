import { type Daily, dailySeed } from "@puzzlestack/stack/puzzle";
import { FifteenError } from "../model/error.js";
import type { GenerateOptions } from "./generating.js";

/** The medium one is a 4×4 that may reach either goal. */
const BOARDS = {
  easy: { size: "3x3", goal: "blank-last" },
  medium: {},
  hard: { size: "5x5", goal: "blank-last" },
} as const;

/** The options with which `generate` deals a daily board. It is the same everywhere, and in every version. */
export function dailyOptions(daily: Daily): Pick<GenerateOptions, "seed" | "size" | "goal"> {
  return { seed: dailySeed(daily, FifteenError), ...BOARDS[daily.level] };
}
