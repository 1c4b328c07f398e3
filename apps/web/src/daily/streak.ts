// Days in a row. They are dates and not moments, so no time zone or daylight saving makes one longer or shorter.
import { addDays } from "@puzzlestack/stack/puzzle";
import type { PastWin } from "../shared/storage/wins.js";

const DAY_MS = 86_400_000;

/** A day's grace either way covers a game that runs past midnight, a journey, and a link from a friend further east. */
export const isOnTime = ({ on, daily }: PastWin): boolean =>
  daily !== undefined && Math.abs(Date.parse(on) - Date.parse(daily.day)) <= DAY_MS;

export interface Streak {
  /** The days won in the run that can still go on. */
  readonly current: number;
  readonly longest: number;
  /** The day to win next, if there is one. Yesterday's is the last chance to keep the run. */
  readonly wants: "yesterday" | "today" | undefined;
}

export function streakOf(wins: readonly PastWin[], today: string): Streak {
  const days = new Set(
    wins.flatMap((win) => (win.daily && isOnTime(win) && win.daily.day <= today ? win.daily.day : [])),
  );
  /** The length of the run up to each day. */
  const runs = new Map<string, number>();
  const runTo = (day: string): number => runs.get(day) ?? 0;
  for (const day of [...days].sort()) runs.set(day, runTo(addDays(day, -1)) + 1);
  const [yesterday, before] = [addDays(today, -1), addDays(today, -2)];
  const waiting = days.has(yesterday) ? 0 : runTo(before);
  return {
    current: waiting + (runTo(today) || runTo(yesterday)),
    longest: Math.max(0, ...runs.values()),
    wants: waiting > 0 ? "yesterday" : days.has(today) ? undefined : "today",
  };
}
