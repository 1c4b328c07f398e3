import type { GenerateOptions } from "@puzzlestack/fifteen";
import { type Daily, seedOf } from "../shared/daily/daily.js";

/** The medium one is a 4×4 that may reach either goal. */
const BOARDS = {
  easy: { size: "3x3", goal: "blank-last" },
  medium: {},
  hard: { size: "5x5", goal: "blank-last" },
} as const;

/** Players compare their dailies, so what this gives must not change. */
export const dailyOptions = (daily: Daily): GenerateOptions => ({ seed: seedOf(daily), ...BOARDS[daily.level] });
