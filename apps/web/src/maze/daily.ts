import type { GenerateOptions } from "@puzzlestack/maze";
import { type Daily, seedOf } from "../shared/daily/daily.js";

const SIDES = { easy: 12, medium: 20, hard: 30 };

/** Players compare their dailies, so what this gives must not change. */
export const dailyOptions = (daily: Daily): GenerateOptions & { rows: number; shape?: undefined } => ({
  seed: seedOf(daily),
  rows: SIDES[daily.level],
  algorithm: "wilson",
});
