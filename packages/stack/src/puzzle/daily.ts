// What names a daily puzzle, and the seed that follows from it. Each puzzle's `dailyOptions` adds its own choices.
import type { ErrorClass } from "./error.js";
import { checkChoice, refuse } from "./options.js";
import type { Seed } from "./random.js";

/** Every day has a puzzle at each of these levels. */
export const DAILY_LEVELS = ["easy", "medium", "hard"] as const;
/** One of {@link DAILY_LEVELS}. */
export type DailyLevel = (typeof DAILY_LEVELS)[number];

/** Names one daily puzzle. */
export interface Daily {
  /** As YYYY-MM-DD. */
  readonly day: string;
  readonly level: DailyLevel;
  /** Any name, which has puzzles of its own. Spaces around it do not count, and an empty one is none. */
  readonly series?: string;
}

const DAY_MS = 86_400_000;

/** The day of a moment, in the local time zone. */
export const dayOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, "0")).join("-");

/** The day so many days after another, or before it. */
export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().split("T")[0];

/** Whether text is a day of the calendar, as YYYY-MM-DD. */
export const isDay = (text: string): boolean =>
  /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** Checks a daily, and gives its seed. Each level has its own, or one level's answer could give away another's. */
export function dailySeed(daily: Daily, OwnError: ErrorClass): Seed {
  if (typeof daily !== "object" || daily === null) refuse("a daily", "an object", daily, OwnError);
  const { day, level, series = "" } = daily;
  if (typeof day !== "string" || !isDay(day)) refuse("day", 'a date such as "2027-01-31"', day, OwnError);
  checkChoice("level", level, DAILY_LEVELS, OwnError);
  if (typeof series !== "string") refuse("series", "a string", series, OwnError);
  if (series.trim()) return `${day} ${level} ${series.trim()}`;
  return level === "medium" ? Number(day.replaceAll("-", "")) : `${day} ${level}`;
}
