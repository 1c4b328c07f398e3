// Options that several commands share.
import type { Seed } from "@puzzlestack/stack/puzzle";
import type { Argv } from "yargs";
import { checkWritable } from "./destination.js";
import { UsageError } from "./report.js";

/** A `coerce` for an option that takes one whole number. */
export function wholeNumber(
  name: string,
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): (value: unknown) => number {
  return (value) => {
    const number = /^\d[\d_]*(e\d+)?$/.test(String(value)) ? Number(String(value).replaceAll("_", "")) : Number.NaN;
    if (number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `from ${least}` : `from ${least} to ${most}`;
    throw new UsageError(`--${name} takes one whole number ${range}, not "${value}".`);
  };
}

/** What reads as a number has to be a seed's number; any other text is a seed as it stands. */
const toSeed = (value: unknown): Seed =>
  typeof value === "string" && !/^(\d[\d_]*(e\d+)?)?$/.test(value) ? value : wholeNumber("seed", 0, 2 ** 32 - 1)(value);

export const JSON_OPTION = { type: "boolean", describe: "Print one JSON object a line" } as const;
export const SEED_OPTION = {
  describe: "A whole number or any text; the same seed gives the same result",
  coerce: toSeed,
  requiresArg: true,
} as const;
export const COUNT_OPTION = {
  describe: "How many to make",
  default: 1,
  coerce: wholeNumber("count", 1),
  requiresArg: true,
} as const;

/** The words after `--`, which yargs keeps apart from the positional arguments. */
const operandsOf = (args: object): string[] => (args as { "--"?: string[] })["--"] ?? [];

/** A `check` that no word after `--` is left unused. */
export function refuseOperands(args: object): true | string {
  return operandsOf(args).length === 0 || `Unknown argument: ${operandsOf(args).join(", ")}`;
}

export function withInput<T>(argv: Argv<T>, describe: string): Argv<T & { input: string | undefined }> {
  // Without nargs, yargs reads a lone "-" as an empty string.
  return argv
    .positional("input", { type: "string", describe })
    .nargs("input", 1)
    .middleware((args: { input: string | undefined }) => {
      args.input ??= operandsOf(args).shift();
    }, true);
}

/** The last of a repeated option counts. */
export const last = <T>(value: T | T[]): T => (Array.isArray(value) ? value[value.length - 1] : value);

export const OUTPUT_OPTION = {
  alias: "o",
  type: "string",
  describe: "Write to this file, not to stdout",
  requiresArg: true,
  coerce: (value: string | string[]): string => checkWritable(last(value)),
} as const;

export const THREADS_OPTION = {
  describe: "How many threads to use",
  defaultDescription: "all cores, for long work",
  coerce: wholeNumber("threads", 1, 256),
  requiresArg: true,
} as const;

export const TIME_LIMIT_OPTION = {
  describe: "Stop the search of each puzzle after this many seconds",
  requiresArg: true,
  coerce: (value: unknown): number => {
    if (Number(value) > 0) return Number(value);
    throw new UsageError(`--time-limit takes a number of seconds above 0, not "${value}".`);
  },
} as const;
