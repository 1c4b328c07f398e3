// Each verb's options, and the arguments that they give.

import {
  FifteenError,
  GENERATE_OPTIONS,
  GOAL_NAMES,
  type GoalInput,
  type Metric,
  type Notation,
  parse,
} from "@puzzlestack/fifteen";
import { DAILY_LEVELS, readChoice } from "@puzzlestack/stack/puzzle";
import type { InferredOptionTypes } from "yargs";
import { ANSWER_OUTPUT, ARTWORK_OPTIONS } from "../book/artwork-options.js";
import { SHEET_OPTIONS } from "../book/options.js";
import { MARKING } from "../shared/check/options.js";
import { DAILY_OPTIONS } from "../shared/daily.js";
import {
  COUNT_OPTION,
  flagsOf,
  JSON_OPTION,
  last,
  OUTPUT_OPTION,
  ROW_OPTIONS,
  SEED_OPTION,
  THREADS_OPTION,
  TIME_LIMIT_OPTION,
  wholeNumber,
} from "../shared/options.js";
import { note, UsageError } from "../shared/report.js";
import { LAB, LAB_ROWS } from "./lab-options.js";

function toGoal(given: string | string[]): GoalInput {
  const value = last(given);
  const name = readChoice(value, GOAL_NAMES);
  if (name) return name;
  const takes = `--goal takes ${GOAL_NAMES.join(", ")} or a board, such as "1 2 3/8 0 4/7 6 5"`;
  if (!/\d/.test(value)) throw new UsageError(`${takes}, not "${value}".`);
  try {
    return parse(value, { onNote: (said) => note(`In the goal: ${said}`) });
  } catch (error) {
    throw error instanceof FifteenError ? new UsageError(`--goal cannot be read: ${error.message}`) : error;
  }
}

/** Runs before `--goal` is read, which cannot see the other flags. */
export function orderGoalSize(args: Record<string, unknown>): void {
  if (args["columns-first"] && typeof args.goal === "string")
    args.goal = args.goal.replace(/^\s*(\d+)\s*[x×]\s*(\d+)\s*:/i, "$2x$1:");
}

const GOAL = {
  goal: {
    type: "string",
    coerce: toGoal,
    requiresArg: true,
    defaultDescription: "either, or the input's goal line",
    describe: "blank-last, blank-first, either, spiral, or the board to reach",
  },
} as const;

const READING = {
  "columns-first": { type: "boolean", describe: "A size in the input, such as 3x2, is width by height" },
} as const;

export const DEFAULT_LIMIT = 1000;

const WRITING = {
  notation: {
    choices: ["tile", "blank"],
    default: "tile",
    coerce: last<Notation>,
    describe: "Whose way the letters name",
  },
  metric: {
    choices: ["single", "multi"],
    coerce: last<Metric>,
    defaultDescription: "single",
    describe: "Whether a move slides one tile, or any number in a line",
    requiresArg: true,
  },
} as const;

export const SOLVE = {
  ...GOAL,
  ...READING,
  quick: { type: "boolean", describe: "A short solution at once, not the shortest" },
  boards: { type: "boolean", describe: "Show each board on the way" },
  ...WRITING,
  compact: { type: "boolean", describe: "Write a run of moves with its count: R2D for RRD" },
  all: { type: "boolean", describe: "List all the shortest solutions" },
  limit: {
    describe: "The most solutions that --all lists",
    defaultDescription: `${DEFAULT_LIMIT}`,
    coerce: wholeNumber("limit", 1, 1e6),
    requiresArg: true,
  },
  "large-tables": { type: "boolean", describe: "Build and keep 200 MB of tables, for the hardest boards" },
  "time-limit": { ...TIME_LIMIT_OPTION, describe: "Seconds for each board; a large one uses them all to improve" },
  threads: THREADS_OPTION,
  json: JSON_OPTION,
  output: { ...ANSWER_OUTPUT, conflicts: Object.keys(LAB) },
  ...LAB,
} as const;
export const REPLAY = {
  moves: {
    type: "string",
    nargs: 1,
    coerce: last<string>,
    demandOption: true,
    describe: "The moves, such as R2D or RRD, a file of them, or - for standard input",
  },
  ...GOAL,
  ...READING,
  boards: { type: "boolean", default: true, describe: "Show each board on the way; --no-boards does not" },
  ...WRITING,
  json: JSON_OPTION,
} as const;
export const COMPARE = { ...GOAL, ...READING, json: JSON_OPTION, ...LAB_ROWS } as const;

export const DEAL = { ...flagsOf(GENERATE_OPTIONS), ...GOAL, seed: SEED_OPTION } as const;
export const CHECK = { ...MARKING, ...GOAL, ...READING, notation: WRITING.notation } as const;
export const PLAY = { ...DEAL, ...READING } as const;
export const GENERATE = {
  ...DEAL,
  count: COUNT_OPTION,
  ...DAILY_OPTIONS,
  level: { choices: DAILY_LEVELS, describe: "A daily's level", defaultDescription: "medium", coerce: last<string> },
  ...ROW_OPTIONS,
  output: { ...OUTPUT_OPTION, describe: "Write to this file; .jsonl and .csv give rows, and .svg and .png artwork" },
  ...ARTWORK_OPTIONS,
  ...SHEET_OPTIONS,
} as const;

export type SolveArguments = InferredOptionTypes<typeof SOLVE> & { input?: string };
export type CompareArguments = InferredOptionTypes<typeof COMPARE> & { input?: string };
export type ReplayArguments = InferredOptionTypes<typeof REPLAY> & { input?: string };
export type WritingArguments = InferredOptionTypes<typeof WRITING>;
export type DealArguments = InferredOptionTypes<typeof DEAL>;
export type PlayArguments = InferredOptionTypes<typeof PLAY> & { input?: string };
export type GenerateArguments = InferredOptionTypes<typeof GENERATE>;
export type CheckArguments = InferredOptionTypes<typeof CHECK> & { input?: string };
