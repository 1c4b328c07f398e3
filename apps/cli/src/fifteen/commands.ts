import type { Size } from "@puzzlestack/fifteen";
import type { Argv, InferredOptionTypes } from "yargs";
import {
  COUNT_OPTION,
  JSON_OPTION,
  OUTPUT_OPTION,
  SEED_OPTION,
  THREADS_OPTION,
  TIME_LIMIT_OPTION,
  wholeNumber,
  withInput,
} from "../shared/options.js";
import { UsageError } from "../shared/report.js";
import { generate } from "./generate.js";
import { solve } from "./solve.js";

function toSize(value: unknown): Size {
  const match = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(String(value));
  if (!match) throw new UsageError(`--size takes rows x columns, such as 4x4, not "${value}".`);
  return { rows: Number(match[1]), columns: Number(match[2] ?? match[1]) };
}

const GOAL = {
  goal: {
    choices: ["either", "blank-first", "blank-last"],
    defaultDescription: "either, or the input's goal line",
    describe: "Where the blank ends",
  },
} as const;

const SOLVE = {
  ...GOAL,
  quick: { type: "boolean", describe: "A short solution at once, not the shortest" },
  boards: { type: "boolean", describe: "Show each board on the way" },
  notation: { choices: ["tile", "blank"], default: "tile", describe: "Whose way the letters name" },
  "large-tables": { type: "boolean", describe: "Build and keep 200 MB of tables, for the hardest boards" },
  "time-limit": TIME_LIMIT_OPTION,
  threads: THREADS_OPTION,
  json: JSON_OPTION,
} as const;

const DEAL = {
  size: { type: "string", describe: "Rows x columns", default: "4x4", coerce: toSize, requiresArg: true },
  ...GOAL,
  moves: {
    describe: "Deal a board whose shortest solution is this long",
    coerce: wholeNumber("moves", 1),
    requiresArg: true,
  },
  seed: SEED_OPTION,
} as const;
const GENERATE = { ...DEAL, count: COUNT_OPTION, output: OUTPUT_OPTION } as const;

export type SolveArguments = InferredOptionTypes<typeof SOLVE> & { input?: string };
export type DealArguments = InferredOptionTypes<typeof DEAL>;
export type PlayArguments = DealArguments & { input?: string };
export type GenerateArguments = InferredOptionTypes<typeof GENERATE>;

export function fifteenCommands(argv: Argv): Argv {
  return argv
    .command(
      "solve [input]",
      "Find the fewest moves",
      (verb) =>
        withInput(verb, "A board, a file of boards, or - for standard input")
          .options(SOLVE)
          .example('$0 fifteen solve "1 2 3/4 0 6/7 5 8" --boards', "Show each step")
          .example("$0 fifteen generate --count 10 | $0 fifteen solve --json", "Solve ten deals"),
      (args) => solve(args),
    )
    .command(
      "generate",
      "Deal boards, one a line",
      (verb) =>
        verb.options(GENERATE).example("$0 fifteen generate --size 3x3 --moves 20", "A 3x3 that takes 20 moves"),
      (args) => generate(args),
    )
    .command(
      "play [input]",
      "Play a new or a given board in the terminal",
      (verb) =>
        withInput(verb, "A board, a file with one, or - for standard input")
          .options(DEAL)
          .example("$0 fifteen play --size 3x3", "A new 3x3"),
      async (args) => (await import("./play.js")).play(args),
    )
    .demandCommand(1, "name a verb, such as: fifteen solve");
}
