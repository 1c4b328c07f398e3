// What names a daily puzzle: a day of the calendar, as YYYY-MM-DD, and a level.

export const DAILY_LEVELS = ["easy", "medium", "hard"] as const;
export type DailyLevel = (typeof DAILY_LEVELS)[number];

export interface Daily {
  readonly day: string;
  readonly level: DailyLevel;
}

/** The day that it is, where the player is. */
export const dayOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, "0")).join("-");

export const isDay = (text: string): boolean => /^[1-9]\d{3}-/.test(text) && dayOf(new Date(`${text}T12:00`)) === text;

/** Each level has its own seed, or one level's answer could give away another's. */
export const seedOf = ({ day, level }: Daily): number | string =>
  level === "medium" ? Number(day.replaceAll("-", "")) : `${day} ${level}`;

const ENDINGS: Record<DailyLevel, string> = { easy: " · Easy", medium: "", hard: " · Hard" };

/** A saved game is known as a daily by this title, so it must not change. */
export const dailyTitle = ({ day, level }: Daily): string => `Daily ${day}${ENDINGS[level]}`;

export function dailyOf(title: string): Daily | undefined {
  const day = title.slice("Daily ".length, "Daily YYYY-MM-DD".length);
  const level = DAILY_LEVELS.find((level) => dailyTitle({ day, level }) === title);
  return level && isDay(day) ? { day, level } : undefined;
}

/** The daily that an address asks for, or what is wrong with it. With no day, it is today's. */
export function askedDaily(query: URLSearchParams): Daily | string {
  const [day, asked] = [query.get("daily") || dayOf(new Date()), query.get("level") ?? "medium"];
  const level = DAILY_LEVELS.find((each) => each === asked);
  if (!isDay(day))
    return `The address asks for the daily of "${day.slice(0, 40)}", which is no date. Write it as 2026-12-29.`;
  return level
    ? { day, level }
    : `The address asks for the level "${asked.slice(0, 40)}". A daily is easy, medium or hard.`;
}
