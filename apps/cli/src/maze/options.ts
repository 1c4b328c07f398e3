// Each verb's options, and the arguments that they give.

import { FORMATS, GENERATE_OPTIONS, ROUTERS, SOLVERS, type Square } from "@puzzlestack/maze";
import type { InferredOptionTypes } from "yargs";
import { ARTWORK_OPTIONS } from "../book/artwork-options.js";
import { SHEET_OPTIONS } from "../book/options.js";
import { MARKING } from "../shared/check/options.js";
import { DAILY_OPTIONS } from "../shared/daily.js";
import { COUNT_OPTION, flagsOf, JSON_OPTION, OUTPUT_OPTION, ROW_OPTIONS, SEED_OPTION } from "../shared/options.js";
import { UsageError } from "../shared/report.js";

function toSquare(name: string, value: unknown): Square {
  const match = /^\(?\s*(\d+)\s*[, ]\s*(\d+)\s*\)?$/.exec(String(value));
  if (!match) throw new UsageError(`--${name} takes one row and column from 0, such as 2,5, not "${value}".`);
  return { row: Number(match[1]), column: Number(match[2]) };
}

const READING = {
  "columns-first": { type: "boolean", describe: "A header's pairs are column, row" },
  wall: {
    type: "string",
    describe: "The characters that are walls in a grid, or tile numbers such as 54,55",
    requiresArg: true,
    coerce: (values: unknown): string => [values].flat().join(""),
  },
  weights: { type: "boolean", describe: "The input is a grid of digits, each the cost of entering; 0 or # is a wall" },
  start: {
    type: "string",
    describe: "Start at ROW,COLUMN, from 0",
    requiresArg: true,
    coerce: (value: unknown): Square => toSquare("start", value),
  },
  finish: {
    type: "string",
    describe: "Finish at ROW,COLUMN; may be repeated",
    requiresArg: true,
    coerce: (values: unknown): Square[] => [values].flat().map((value) => toSquare("finish", value)),
  },
  pixels: { type: "boolean", describe: "--start and --finish count a picture's pixels, not its squares" },
} as const;

const DRAWING = {
  output: { ...OUTPUT_OPTION, describe: "Write to this file; .svg and .png give a picture, and .jsonl and .csv rows" },
  distances: { type: "boolean", describe: "Colour the squares by distance from the start" },
  gaps: { type: "boolean", describe: "In a picture, open the border at the start and finish, with arrows" },
  artwork: ARTWORK_OPTIONS.artwork,
} as const;

export const SHOW = { ...READING, ...DRAWING, json: JSON_OPTION } as const;

export const SOLVE = {
  ...SHOW,
  algorithm: {
    choices: [...new Set([...SOLVERS, ...ROUTERS])],
    defaultDescription: "dfs; with costs or diagonals, the least cost",
    describe: "How to search",
  },
  diagonals: { type: "boolean", describe: "Allow diagonal steps, at √2 times the cost, but cut no corners" },
  scenario: {
    type: "string",
    describe: "Run a Moving AI .scen file's trips, with diagonals, and report any length that differs",
    conflicts: ["start", "finish", "trace", "animate", "distances", "gaps"],
    requiresArg: true,
  },
  trace: { type: "boolean", describe: "Print each push, pop and visit, with the stack or queue" },
  animate: { type: "boolean", describe: "Show the search and its stack in the terminal", conflicts: ["json", "trace"] },
  summary: { type: "boolean", describe: "Print only the result: no drawing or path" },
  json: JSON_OPTION,
} as const;

const RECIPE = { ...flagsOf(GENERATE_OPTIONS), seed: SEED_OPTION } as const;

export const GENERATE = {
  ...RECIPE,
  count: { ...COUNT_OPTION, describe: "How many, all different; with --output, a numbered file each" },
  summary: { type: "boolean", describe: "Solve it and print only the result" },
  ...DAILY_OPTIONS,
  ...ROW_OPTIONS,
  ...DRAWING,
  ...ARTWORK_OPTIONS,
  ...SHEET_OPTIONS,
} as const;

export const CHECK = { ...MARKING, ...READING, diagonals: SOLVE.diagonals } as const;
export const PLAY = { ...READING, ...RECIPE } as const;

export const STATS = { ...READING, json: JSON_OPTION } as const;
export const CONVERT = {
  ...READING,
  to: { choices: [...FORMATS, "graph"], describe: "The format, unless you only turn rows into .csv or .jsonl" },
  output: OUTPUT_OPTION,
  json: JSON_OPTION,
} as const;

export type ReadingArguments = InferredOptionTypes<typeof READING> & { input?: string };
export type DrawingArguments = InferredOptionTypes<typeof DRAWING>;
export type ShowArguments = InferredOptionTypes<typeof SHOW> & ReadingArguments;
export type SolveArguments = InferredOptionTypes<typeof SOLVE> & ReadingArguments;
export type RecipeArguments = InferredOptionTypes<typeof RECIPE>;
export type GenerateArguments = InferredOptionTypes<typeof GENERATE>;
export type PlayArguments = InferredOptionTypes<typeof PLAY> & ReadingArguments;
export type StatsArguments = InferredOptionTypes<typeof STATS> & ReadingArguments;
export type ConvertArguments = InferredOptionTypes<typeof CONVERT> & ReadingArguments;
export type CheckArguments = InferredOptionTypes<typeof CHECK> & { input?: string };
