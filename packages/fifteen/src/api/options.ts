// Each verb's options, by which a mistyped or wrong one is refused.
import { type OptionTable, PROGRESS_OPTIONS, readOptions as readByTable, refuse } from "@puzzlestack/stack/puzzle";
import { FifteenError } from "../model/error.js";
import { METRICS } from "../model/metric.js";

const SWITCH = { type: "switch" } as const;
const OTHER = { type: "other" } as const;

export const GOAL_OPTIONS = { goal: OTHER } as const;
export const DRAW_OPTIONS = { goal: OTHER, startCaption: { type: "text" }, goalCaption: { type: "text" } } as const;
export const PARSE_OPTIONS = { onNote: { type: "function" }, columnsFirst: SWITCH } as const;
export const FORMAT_OPTIONS = { goal: OTHER, to: { type: "choice", choices: ["line", "grid"] } } as const;
export const REPLAY_OPTIONS = { goal: OTHER, notation: { type: "choice", choices: ["tile", "blank"] } } as const;

export const CHECK_OPTIONS = { ...REPLAY_OPTIONS, tables: OTHER } as const;

const METRIC = { type: "choice", choices: METRICS } as const;
const SOLVING = { goal: OTHER, tables: OTHER, ...PROGRESS_OPTIONS } as const;
const ONE_SOLUTION = { ...SOLVING, quick: SWITCH, keepImproving: SWITCH, team: OTHER } as const;
export const SOLVE_OPTIONS = { ...ONE_SOLUTION, metric: METRIC } as const;
export const HINT_OPTIONS = { ...ONE_SOLUTION, previous: OTHER, improve: SWITCH } as const;
export const REVIEW_OPTIONS = { ...SOLVING, keepImproving: SWITCH } as const;
export const ALL_OPTIONS = { ...SOLVING, metric: METRIC, limit: { type: "whole", least: 1, most: 1_000_000 } } as const;
export const TABLE_OPTIONS = { goal: OTHER, large: SWITCH, small: SWITCH, ...PROGRESS_OPTIONS } as const;

/** By tag and not by `instanceof`, which fails for what comes from another frame. */
export function checkType(name: string, value: unknown, type: string): void {
  if (Object.prototype.toString.call(value) !== `[object ${type}]`)
    refuse(name, `of type ${type}`, value, FifteenError);
}

const TYPES = { tables: "Uint8Array", team: "SharedArrayBuffer", previous: "Object" };

export function readOptions<Options extends object>(given: Options | undefined, table: OptionTable<Options>): Options {
  const options = readByTable(given, table, FifteenError);
  for (const [name, value] of Object.entries(options))
    if (name in TYPES && value !== undefined) checkType(name, value, TYPES[name as keyof typeof TYPES]);
  return options;
}
