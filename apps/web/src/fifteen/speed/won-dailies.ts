// The history of solves outlasts pruned games, so it may be all that tells of a daily that was won.
import { type Board, dailyOptions, format, type GenerateOptions } from "@puzzlestack/fifteen";
import type { Daily } from "@puzzlestack/stack/puzzle";
import { dayOf } from "@puzzlestack/stack/puzzle";
import { dailyWin, keepWin } from "../../shared/storage/wins.js";
import { readSolves, solves } from "./solves.js";

const DAY_MS = 86_400_000;

/** Enters each solve whose board is the medium daily of the day when it began, or of the day before. */
export async function keepSolvedDailies(generate: (options: GenerateOptions) => Promise<Board>): Promise<void> {
  readSolves();
  const finished = solves.peek().filter(({ size, result }) => size === "4x4" && result);
  const days = new Set(finished.flatMap(({ started }) => [started, started - DAY_MS].map((at) => dayOf(new Date(at)))));
  for (const day of days) {
    const daily: Daily = { day, level: "medium" };
    if (dailyWin("fifteen", daily)) continue;
    const board = format(await generate(dailyOptions(daily)));
    const solve = finished.find(({ scramble }) => scramble === board);
    if (solve) keepWin("fifteen", solve.key, { at: solve.started, assisted: solve.assisted, daily });
  }
}
