// `generate --daily`: the puzzles that the page deals for those days.
import {
  addDays,
  DAILY_LEVELS,
  type Daily,
  dayOf,
  describedOptions,
  type GenerateTable,
  isDay,
} from "@puzzlestack/stack/puzzle";
import type { InferredOptionTypes } from "yargs";
import { flagOf, last } from "./options.js";
import { createProgress } from "./progress.js";
import { UsageError } from "./report.js";

const today = (): string => dayOf(new Date());

function toDay(given: string | string[]): string {
  const day = last(given);
  if (day === "" || day === "today") return today();
  if (isDay(day)) return day;
  throw new UsageError(`--daily takes a date such as 2027-01-31, not "${day}".`);
}

export const DAILY_OPTIONS = {
  daily: {
    type: "string",
    describe: "The page's puzzle of this YYYY-MM-DD, or of today; --count adds the days after",
    coerce: toDay,
  },
  series: { type: "string", describe: "Any name, for dailies of your own", requiresArg: true, coerce: last<string> },
} as const;

type DailyArguments = InferredOptionTypes<typeof DAILY_OPTIONS> & { readonly count: number; readonly level?: unknown };

const LAST_DAY = "9999-12-31";

/** The dailies that are asked for, if any are. Every other choice of a puzzle is refused beside them. */
export function dailiesOf<Options>(args: DailyArguments, table: GenerateTable<Options>): Daily[] | undefined {
  const { series, daily = series === undefined ? undefined : today(), count } = args;
  if (daily === undefined) return undefined;
  const fixed = ["seed", ...describedOptions(table).map(({ field }) => field)].filter((field) => field !== "level");
  const [given] = Object.entries(args).find(([name, value]) => value !== undefined && fixed.includes(name)) ?? [];
  if (given)
    throw new UsageError(`a daily follows from its date, --level and --series alone. Leave out --${flagOf(given)}.`);
  const level = DAILY_LEVELS.find((each) => each === (args.level ?? "medium"));
  if (!level) throw new UsageError(`a daily's --level is easy, medium or hard, not ${args.level}.`);
  if (count - 1 > (Date.parse(LAST_DAY) - Date.parse(daily)) / 86_400_000)
    throw new UsageError(`the last daily is that of ${LAST_DAY}. Lower --count.`);
  return Array.from({ length: count }, (_, at) => ({ day: addDays(daily, at), level, series }));
}

export function* eachDaily<Puzzle>(dailies: readonly Daily[], deal: (daily: Daily) => Puzzle): Generator<Puzzle> {
  const progress = createProgress("Generating");
  for (const [done, daily] of dailies.entries()) {
    progress({ done, total: dailies.length });
    yield deal(daily);
  }
}
