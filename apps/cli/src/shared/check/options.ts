// The options of `check`, which are the same for each puzzle.
import type { InferredOptionTypes } from "yargs";
import { JSON_OPTION, last, OUTPUT_OPTION } from "../options.js";
import { UsageError } from "../report.js";

export const DEFAULT_SECONDS = 10;
const MOST_SECONDS = 86_400;

const TEXT = { type: "string", requiresArg: true, coerce: last<string> } as const;

export const MARKING = {
  answer: { ...TEXT, describe: "The answer to one puzzle, a file with it, or -", conflicts: ["run", "field"] },
  field: { ...TEXT, describe: "The field of each row that holds its answer", defaultDescription: "answer" },
  run: {
    ...TEXT,
    describe: "Mark what this command prints for each puzzle, which is in a file at {} or else on its input",
    conflicts: ["field"],
  },
  timeout: {
    describe: "How many seconds --run has for each puzzle",
    defaultDescription: String(DEFAULT_SECONDS),
    requiresArg: true,
    coerce: (value: unknown): number => {
      const seconds = Number(last(value));
      if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
      throw new UsageError(`--timeout takes a number of seconds above 0 and up to ${MOST_SECONDS}, not "${value}".`);
    },
  },
  output: { ...OUTPUT_OPTION, describe: "Write the marks to this file; .csv and .jsonl give rows" },
  json: JSON_OPTION,
} as const;

export type MarkingArguments = InferredOptionTypes<typeof MARKING>;
