import { FORMATS, LEVELS, SIZES, type Size, SYMMETRIES, TECHNIQUES, type Technique } from "@puzzlestack/sudoku";
import type { Argv, InferredOptionTypes } from "yargs";
import {
  COUNT_OPTION,
  JSON_OPTION,
  OUTPUT_OPTION,
  SEED_OPTION,
  THREADS_OPTION,
  wholeNumber,
  withInput,
} from "../shared/options.js";
import { UsageError } from "../shared/report.js";
import type { Verb } from "./answers.js";
import { runBatch } from "./batch.js";
import { generate } from "./generate.js";

function toSize(value: unknown): Size {
  const size = SIZES.find((side) => [`${side}`, `${side}x${side}`].includes(String(value).toLowerCase()));
  if (size) return size;
  throw new UsageError(`--size takes one of ${SIZES.join(", ")}, not "${value}".`);
}

function toRange(value: unknown): [number, number] {
  const match = /^(\d+(?:\.\d+)?)(?:\s*(?:-|\.\.)\s*(\d+(?:\.\d+)?))?$/.exec(String(value));
  if (match) return [Number(match[1]), Number(match[2] ?? match[1])];
  throw new UsageError(`--rating takes a rating or a range, such as 4.2 or 3.0-4.5, not "${value}".`);
}

function toTechnique(value: unknown): Technique {
  const letters = (name: unknown): string =>
    String(name)
      .toLowerCase()
      .replace(/[^a-z]/g, "");
  const technique = TECHNIQUES.find((name) => letters(name) === letters(value));
  if (technique) return technique;
  throw new UsageError(`--technique takes one of these, not "${value}": ${TECHNIQUES.join(", ")}.`);
}

const BATCH = { threads: THREADS_OPTION, json: JSON_OPTION } as const;
const SHOW = {
  "legal-moves": { type: "boolean", describe: "List the digits that each empty square can take" },
  constrained: { type: "boolean", describe: "List the squares with exactly one legal move" },
  smart: { type: "boolean", describe: "Reason by hidden singles and locked candidates too" },
  json: JSON_OPTION,
} as const;
const SOLVE = {
  random: { type: "boolean", describe: "Pick one of our own puzzles", conflicts: "input" },
  ...BATCH,
} as const;
const COUNT = {
  limit: { describe: "Stop counting here", default: 1_000_000, coerce: wholeNumber("limit", 1), requiresArg: true },
  ...BATCH,
} as const;
const HINT = {
  stage: { choices: ["where", "technique", "step"], default: "step", describe: "How much to give away" },
  givens: { type: "string", describe: "The puzzle that the input began as, to check your entries", requiresArg: true },
  json: JSON_OPTION,
} as const;
const CONVERT = {
  to: { choices: [...FORMATS, "svg"], demandOption: true, describe: "The format" },
  output: OUTPUT_OPTION,
} as const;
const DEAL = {
  level: { choices: LEVELS, describe: "How hard" },
  rating: { type: "string", describe: "A rating or a range, such as 3.0-4.5", coerce: toRange, requiresArg: true },
  technique: { type: "string", describe: "A technique that it must need", coerce: toTechnique, requiresArg: true },
  size: { type: "string", describe: SIZES.join(", "), default: "9", coerce: toSize, requiresArg: true },
  symmetry: { choices: SYMMETRIES, default: "none", describe: "The pattern of the givens" },
  seed: SEED_OPTION,
} as const;
const PLAY = {
  ...DEAL,
  strict: { type: "boolean", describe: "Take only legal moves, and let none be changed" },
} as const;
const GENERATE = { ...DEAL, count: COUNT_OPTION, output: OUTPUT_OPTION } as const;

export type BatchArguments = Partial<
  InferredOptionTypes<typeof SHOW & typeof SOLVE & typeof COUNT & typeof HINT & typeof CONVERT>
> & { input?: string };
export type PlayArguments = InferredOptionTypes<typeof PLAY> & { input?: string };
export type GenerateArguments = InferredOptionTypes<typeof GENERATE>;

const reading = (verb: Argv): Argv<{ input: string | undefined }> =>
  withInput(verb, "A puzzle, a file of puzzles, or - for standard input");
const batch =
  (verb: Verb) =>
  (args: object): Promise<void> =>
    runBatch(verb, args);

export function sudokuCommands(argv: Argv): Argv {
  return argv
    .command(
      "show [input]",
      "Draw a puzzle",
      (verb) =>
        reading(verb)
          .options(SHOW)
          .example("$0 sudoku show puzzle.sdk --constrained --smart", "Which squares are forced?"),
      batch("show"),
    )
    .command(
      "solve [input]",
      "Solve, and tell whether the solution is unique",
      (verb) =>
        reading(verb)
          .options(SOLVE)
          .example("$0 sudoku solve --random", "Solve one of our own")
          .example("$0 sudoku solve many.txt > solutions.txt", "A line for each puzzle"),
      batch("solve"),
    )
    .command(
      "count [input]",
      "Count the solutions",
      (verb) =>
        reading(verb).options(COUNT).example("$0 sudoku count draft.txt --limit 100", "How far from unique is it?"),
      batch("count"),
    )
    .command(
      "hint [input]",
      "Give the next step",
      (verb) =>
        reading(verb)
          .options(HINT)
          .example("$0 sudoku hint puzzle.txt --stage where", "Only where to look")
          .example("$0 sudoku hint mine.txt --givens puzzle.txt", "Check my entries first"),
      batch("hint"),
    )
    .command(
      "explain [input]",
      "Give every step",
      (verb) =>
        reading(verb)
          .options(BATCH)
          .example("$0 sudoku generate --level hard | $0 sudoku explain", "Walk through a new puzzle"),
      batch("explain"),
    )
    .command(
      "rate [input]",
      "Rate on the Explainer scale",
      (verb) => reading(verb).options(BATCH).example("$0 sudoku rate many.txt", "A line for each puzzle"),
      batch("rate"),
    )
    .command(
      "generate",
      "Make puzzles, one a line",
      (verb) =>
        verb
          .options(GENERATE)
          .example("$0 sudoku generate --level expert --symmetry rotational", "An expert puzzle")
          .example("$0 sudoku generate --technique x-wing --count 5", "Five to practise on"),
      (args) => generate(args),
    )
    .command(
      "convert [input]",
      "Write puzzles in another format",
      (verb) =>
        reading(verb).options(CONVERT).example("$0 sudoku convert puzzle.ss --to svg -o puzzle.svg", "Draw a picture"),
      batch("convert"),
    )
    .command(
      "play [input]",
      "Play a new or a given puzzle in the terminal",
      (verb) => reading(verb).options(PLAY).example("$0 sudoku play --level hard", "A new hard puzzle"),
      async (args) => (await import("./play.js")).play(args),
    )
    .demandCommand(1, "name a verb, such as: sudoku solve");
}
