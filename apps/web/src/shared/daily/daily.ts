// How the page names a daily puzzle: in a saved game's title, and in an address.
import { DAILY_LEVELS, type Daily, type DailyLevel, dayOf, isDay } from "@puzzlestack/stack/puzzle";

const ENDINGS: Record<DailyLevel, string> = { easy: " · Easy", medium: "", hard: " · Hard" };

/** A saved game is known as a daily by this title, so it must not change. No name of a series gives one of our own. */
export const dailyTitle = ({ day, level, series }: Daily): string =>
  `${series ? `${series} ·` : "Daily"} ${day}${ENDINGS[level]}`;

/** Which of our own dailies has this title, if any. */
export function dailyOf(title: string): Daily | undefined {
  const day = title.slice("Daily ".length, "Daily YYYY-MM-DD".length);
  const level = DAILY_LEVELS.find((level) => dailyTitle({ day, level }) === title);
  return level && isDay(day) ? { day, level } : undefined;
}

/** The daily that an address asks for, or what is wrong with it. With no day, it is today's. */
export function askedDaily(query: URLSearchParams): Daily | string {
  const [date, asked] = [query.get("daily") || "today", query.get("level") ?? "medium"];
  const [day, series] = [date === "today" ? dayOf(new Date()) : date, query.get("series")?.trim()];
  const level = DAILY_LEVELS.find((each) => each === asked);
  if (!isDay(day))
    return `The address asks for the daily of "${day.slice(0, 40)}", which is no date. Write it as 2026-12-29.`;
  return level
    ? { day, level, ...(series && { series }) }
    : `The address asks for the level "${asked.slice(0, 40)}". A daily is easy, medium or hard.`;
}
