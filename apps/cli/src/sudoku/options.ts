// Each verb's options, and the arguments that they give.

import { GENERATE_OPTIONS, type Technique, techniqueNamed } from "@puzzlestack/sudoku";
import type { Corners, Point } from "@puzzlestack/sudoku/photo";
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
  wholeNumber,
} from "../shared/options.js";
import { UsageError } from "../shared/report.js";
import { WRITTEN } from "./written.js";

const toTechnique = (value: unknown): Technique => techniqueNamed(String(value));
const toTechniques = (value: unknown): Technique[] => String(value).split(",").map(techniqueNamed);

function toCorners(value: unknown): Corners {
  const text = String(last(value));
  const numbers = text.trim().split(/[\s,;]+/);
  if (numbers.length !== 8 || !numbers.every((number) => /^-?\d+(\.\d+)?$/.test(number)))
    throw new UsageError(`--corners takes four points in pixels, as "40,60 900,50 920,910 30,930", not "${text}".`);
  const pointAt = (at: number): Point => ({ x: Number(numbers[at]), y: Number(numbers[at + 1]) });
  return [pointAt(0), pointAt(2), pointAt(4), pointAt(6)];
}

export const BATCH = { threads: THREADS_OPTION, json: JSON_OPTION } as const;
export const SHOW = {
  "legal-moves": { type: "boolean", describe: "List the digits that each empty square can take" },
  constrained: { type: "boolean", describe: "List the squares with exactly one legal move" },
  smart: { type: "boolean", describe: "Reason by hidden singles and locked candidates too" },
  json: JSON_OPTION,
} as const;
export const SOLVE = {
  random: { type: "boolean", describe: "Pick one of our own puzzles", conflicts: "input" },
  output: ANSWER_OUTPUT,
  ...BATCH,
} as const;
export const COUNT = {
  limit: { describe: "Stop counting here", default: 1_000_000, coerce: wholeNumber("limit", 1), requiresArg: true },
  ...BATCH,
} as const;
export const CANDIDATES = { ...COUNT, limit: { ...COUNT.limit, default: 1000 } } as const;
export const HINT = {
  stage: { choices: ["where", "technique", "step"], default: "step", describe: "How much to give away" },
  givens: { type: "string", describe: "The puzzle that the input began as, to check your entries", requiresArg: true },
  patterns: { type: "boolean", describe: "Prefer a named pattern, such as a W-Wing, to a chain" },
  without: { type: "string", describe: "Techniques to leave out, as a,b", coerce: toTechniques, requiresArg: true },
  json: JSON_OPTION,
} as const;
export const STEPS = {
  technique: { type: "string", describe: "Only this one, by any usual name", coerce: toTechnique, requiresArg: true },
  chains: { type: "boolean", default: true, describe: "List chains too; --no-chains is quicker" },
  ...BATCH,
} as const;
export const CONVERT = {
  to: { choices: WRITTEN, demandOption: true, describe: "The format" },
  output: OUTPUT_OPTION,
  json: JSON_OPTION,
} as const;
export const SCAN = {
  corners: {
    type: "string",
    describe: "The grid's four corners in order around it, each as x,y in pixels from the top left",
    coerce: toCorners,
    requiresArg: true,
  },
  json: JSON_OPTION,
} as const;
const DEAL = { ...flagsOf(GENERATE_OPTIONS), seed: SEED_OPTION } as const;
export const CHECK = MARKING;
export const PLAY = {
  ...DEAL,
  strict: { type: "boolean", describe: "Take only legal moves, and let none be changed" },
} as const;
export const GENERATE = {
  ...DEAL,
  count: COUNT_OPTION,
  ...DAILY_OPTIONS,
  ...ROW_OPTIONS,
  output: {
    ...OUTPUT_OPTION,
    describe: "Write to this file; .jsonl and .csv give rows, .svg and .png artwork, and .sdk and .ss that format",
  },
  ...ARTWORK_OPTIONS,
  ...SHEET_OPTIONS,
} as const;

export type BatchArguments = Partial<
  InferredOptionTypes<
    typeof SHOW & Omit<typeof SOLVE, "output"> & typeof COUNT & typeof HINT & typeof STEPS & typeof CONVERT
  >
> & { input?: string };
export type ScanArguments = InferredOptionTypes<typeof SCAN> & { input?: string };
export type PlayArguments = InferredOptionTypes<typeof PLAY> & { input?: string };
export type GenerateArguments = InferredOptionTypes<typeof GENERATE>;
export type CheckArguments = InferredOptionTypes<typeof CHECK> & { input?: string };
