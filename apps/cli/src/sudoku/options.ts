// Each verb's options, and the arguments that they give.
import { LEVELS, SIZES, SYMMETRIES, TECHNIQUES, type Technique, techniqueNamed, VARIANTS } from "@puzzlestack/sudoku";
import type { InferredOptionTypes } from "yargs";
import { SHEET_OPTIONS } from "../book/options.js";
import {
  COUNT_OPTION,
  JSON_OPTION,
  OUTPUT_OPTION,
  SEED_OPTION,
  THREADS_OPTION,
  wholeNumber,
} from "../shared/options.js";
import { UsageError } from "../shared/report.js";
import { WRITTEN } from "./written.js";

/** The library knows which sizes each rule has. */
function toSide(value: unknown): number {
  const match = /^(\d+)(?:x\1)?$/i.exec(String(value));
  if (match) return Number(match[1]);
  throw new UsageError(`--size takes one of ${SIZES.join(", ")}, or 4 to 16 for a jigsaw, not "${value}".`);
}

function toRules(value: unknown): string[] {
  const names = String(value)
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const stranger = names.length === 0 ? value : names.find((name) => !VARIANTS.includes(name));
  if (stranger === undefined) return names;
  throw new UsageError(`--rules takes some of these, parted by commas, not "${stranger}": ${VARIANTS.join(", ")}.`);
}

function toRange(value: unknown): [number, number] {
  const match = /^(\d+(?:\.\d+)?)(?:\s*(?:-|\.\.)\s*(\d+(?:\.\d+)?))?$/.exec(String(value));
  if (match) return [Number(match[1]), Number(match[2] ?? match[1])];
  throw new UsageError(`--rating takes a rating or a range, such as 4.2 or 3.0-4.5, not "${value}".`);
}

/** The generator knows only the techniques that ratings use. */
function toRatedTechnique(value: unknown): Technique {
  const name = techniqueNamed(String(value));
  const technique = TECHNIQUES.find((each) => each === name);
  if (technique) return technique;
  throw new UsageError(`--technique takes one that ratings use, not "${name}": ${TECHNIQUES.join(", ")}.`);
}

const toTechnique = (value: unknown): Technique => techniqueNamed(String(value));
const toTechniques = (value: unknown): Technique[] => String(value).split(",").map(techniqueNamed);

export const BATCH = { threads: THREADS_OPTION, json: JSON_OPTION } as const;
export const SHOW = {
  "legal-moves": { type: "boolean", describe: "List the digits that each empty square can take" },
  constrained: { type: "boolean", describe: "List the squares with exactly one legal move" },
  smart: { type: "boolean", describe: "Reason by hidden singles and locked candidates too" },
  json: JSON_OPTION,
} as const;
export const SOLVE = {
  random: { type: "boolean", describe: "Pick one of our own puzzles", conflicts: "input" },
  ...BATCH,
} as const;
export const COUNT = {
  limit: { describe: "Stop counting here", default: 1_000_000, coerce: wholeNumber("limit", 1), requiresArg: true },
  ...BATCH,
} as const;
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
} as const;
const SIZE = {
  type: "string",
  describe: `${SIZES.join(", ")}, or 4 to 16 for a jigsaw`,
  coerce: toSide,
  requiresArg: true,
} as const;
const DEAL = {
  level: { choices: LEVELS, describe: "How hard" },
  rating: { type: "string", describe: "A rating or a range, such as 3.0-4.5", coerce: toRange, requiresArg: true },
  technique: { type: "string", describe: "A technique that it must need", coerce: toRatedTechnique, requiresArg: true },
  size: { ...SIZE, default: "9" },
  rules: {
    type: "string",
    describe: `Any of these, as a,b: ${VARIANTS.join(", ")}`,
    coerce: toRules,
    requiresArg: true,
  },
  symmetry: { choices: SYMMETRIES, default: "none", describe: "The pattern of the givens" },
  seed: SEED_OPTION,
} as const;
export const PLAY = {
  ...DEAL,
  strict: { type: "boolean", describe: "Take only legal moves, and let none be changed" },
} as const;
export const GENERATE = {
  ...DEAL,
  size: { ...SIZE, defaultDescription: "9, or the pattern's" },
  clues: { describe: "Exactly so many givens", coerce: wholeNumber("clues", 0), requiresArg: true },
  minimal: { type: "boolean", describe: "No given can be left out" },
  pattern: { type: "string", describe: "Where the givens stand: 81 of x and ., or a file of them", requiresArg: true },
  count: COUNT_OPTION,
  output: { ...OUTPUT_OPTION, describe: "Write to this file; .svg, .csv, .sdk and .ss give that format" },
  ...SHEET_OPTIONS,
} as const;

export type BatchArguments = Partial<
  InferredOptionTypes<typeof SHOW & typeof SOLVE & typeof COUNT & typeof HINT & typeof STEPS & typeof CONVERT>
> & { input?: string };
export type PlayArguments = InferredOptionTypes<typeof PLAY> & { input?: string };
export type GenerateArguments = InferredOptionTypes<typeof GENERATE>;
