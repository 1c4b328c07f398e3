// Options that several commands share.
import {
  choicesOf,
  type DescribedOption,
  describedOptions,
  findUnused,
  type GenerateTable,
  readWritten,
  type Seed,
  takesOf,
} from "@puzzlestack/stack/puzzle";
import type { Argv, Options as Flag } from "yargs";
import { checkWritable } from "./destination.js";
import { UsageError } from "./report.js";

/** A `coerce` that reads a flag's value as people write it. */
const reading =
  (flag: string, option: DescribedOption) =>
  (written: unknown): unknown => {
    const value = written === "" && option.type === "choices" ? undefined : readWritten(option, written);
    if (value === undefined) throw new UsageError(`--${flag} takes ${takesOf(option)}, not "${written}".`);
    return value;
  };

/** A `coerce` for an option that takes one whole number. */
export function wholeNumber(name: string, least: number, most?: number): (value: unknown) => number {
  const read = reading(name, { type: "whole", least, most, label: name, description: "" });
  return (value) => Number(read(value));
}

/** The flag of a plan's field: `per-page` for `perPage`. */
export const flagOf = (field: string): string => field.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** A flag for each option of a puzzle's `generate`. `fromFields` gives their values, with the package's types. */
export function flagsOf<Options>(table: GenerateTable<Options>): Record<never, Flag> {
  const options = describedOptions(table);
  const flags = options.map((option): [string, Flag] => {
    const [flag, { type, description, takes }] = [flagOf(option.field), option];
    const conflicts = options.filter(({ name }) => option.conflicts?.includes(name)).map(({ field }) => flagOf(field));
    if (type === "switch") return [flag, { type: "boolean", describe: description, conflicts }];
    const hasForm = takes !== undefined || type === "choices";
    return [
      flag,
      {
        type: "string",
        describe: hasForm ? `${description}: ${takesOf(option)}` : description,
        choices: hasForm ? undefined : choicesOf(option),
        defaultDescription: option.unset ?? option.default?.toString(),
        coerce: reading(flag, option),
        requiresArg: true,
        conflicts,
      },
    ];
  });
  return Object.fromEntries(flags);
}

/** Refuses a flag that the library would pass over. */
export function checkUsed<Options extends object>(table: GenerateTable<Options>, options: Options): Options {
  const unused = findUnused(table, options);
  if (unused) throw new UsageError(`--${flagOf(unused.field)}: ${unused.reason}`);
  return options;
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

/** What every `generate` takes for rows. */
export const ROW_OPTIONS = {
  json: { type: "boolean", describe: "Print rows: each puzzle with a solution, and the command that makes it again" },
  skip: {
    describe: "With rows, leave out this many of the seed's first puzzles",
    coerce: wholeNumber("skip", 0),
    implies: "seed",
    requiresArg: true,
  },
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
