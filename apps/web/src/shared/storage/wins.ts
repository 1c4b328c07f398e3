// The history of wins, which outlasts their games. Each is a record that never changes, so tabs and imports add up.

import { DAILY_LEVELS, type Daily, dayOf, isDay } from "@puzzlestack/stack/puzzle";
import * as v from "valibot";
import { dailyOf } from "../daily/daily.js";
import { attempt } from "./attempt.js";
import { savedGames } from "./games.js";
import type { Kind } from "./kinds.js";
import { rootOf } from "./revision.js";
import { keysUnder, read, write } from "./storage.js";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const day = v.pipe(v.string(), v.check(isDay));
const WIN = v.object({
  version: v.literal(1),
  at: v.pipe(count, v.maxValue(8.64e15)),
  /** The player's date at that moment, which a later change of time zone leaves as it is. */
  on: day,
  assisted: v.boolean(),
  daily: v.optional(v.object({ day, level: v.picklist(DAILY_LEVELS) })),
  /** Only a win that could set a best has one. */
  result: v.optional(v.object({ category: v.string(), elapsed: count, moves: count })),
});
export type PastWin = v.InferOutput<typeof WIN>;

const readings = new Map<string, PastWin | undefined>();

/** One that cannot be read is left as it is. */
function readWin(text = ""): PastWin | undefined {
  if (!readings.has(text)) {
    const data: unknown = attempt(() => JSON.parse(text));
    readings.set(text, v.is(WIN, data) ? data : undefined);
  }
  return readings.get(text);
}

/** The oldest first. A deal is won once, though two tabs or devices each win it. */
export function pastWins(kind: Kind): PastWin[] {
  const first = new Map<string, PastWin>();
  for (const key of keysUnder(`win.${kind}.`)) {
    const win = readWin(read(key));
    if (!win) continue;
    const deal = win.daily ? win.daily.day + win.daily.level : rootOf(key);
    if (win.at < (first.get(deal)?.at ?? Number.POSITIVE_INFINITY)) first.set(deal, win);
  }
  return [...first.values()].sort((one, other) => one.at - other.at);
}

/** A win in a series is kept as that of any dealt game, so it is not found here. */
export const dailyWin = (kind: Kind, { day, level, series }: Daily): PastWin | undefined =>
  series ? undefined : pastWins(kind).find(({ daily }) => daily?.day === day && daily.level === level);

/** `key` is the game's, or that of any record with its kind and id. A daily's first win stands. */
export function keepWin(kind: Kind, key: string, win: Omit<PastWin, "version" | "on">): void {
  const own = rootOf(key).replace(/^\w+/, "win");
  if (read(own) === undefined && !(win.daily && dailyWin(kind, win.daily)))
    write(own, JSON.stringify({ version: 1, on: dayOf(new Date(win.at)), ...win }));
}

/** Enters the won dailies that only a saved game tells of. */
export function keepSavedWins(kind: Kind): void {
  for (const { key, save } of savedGames(kind)) {
    const daily = save?.isWon && !save.editedTitle ? dailyOf(save.title) : undefined;
    if (!save || !daily) continue;
    // A save is stamped again each time that it is opened, so the time of the deal, in its key, is nearer to the win.
    const dealt = Number.parseInt(/\.(\w{8})-/.exec(key)?.[1] ?? "", 36);
    keepWin(kind, key, { at: Math.min(dealt || save.updated, save.updated), assisted: save.assisted, daily });
  }
}
