import { FORMATS, GENERATORS, SOLVERS, type Square } from "@puzzlestack/maze";
import type { Argv, InferredOptionTypes } from "yargs";
import { JSON_OPTION, OUTPUT_OPTION, SEED_OPTION, wholeNumber, withInput } from "../shared/options.js";
import { UsageError } from "../shared/report.js";
import { convert, show, stats } from "./describe.js";
import { generate } from "./generate.js";
import { solve } from "./solve.js";

function toSquare(name: string, value: unknown): Square {
  const match = /^\(?\s*(\d+)\s*[, ]\s*(\d+)\s*\)?$/.exec(String(value));
  if (!match) throw new UsageError(`--${name} takes one row and column from 0, such as 2,5, not "${value}".`);
  return { row: Number(match[1]), column: Number(match[2]) };
}

function toShare(value: unknown): number {
  const share = String(value).endsWith("%") ? Number(String(value).slice(0, -1)) / 100 : Number(value);
  if (share >= 0 && share <= 1) return share;
  throw new UsageError(`--braid takes a share from 0 to 1, such as 0.5 or 50%, not "${value}".`);
}

const READING = {
  "columns-first": { type: "boolean", describe: "A native header's pairs are column, row" },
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
} as const;

const DRAWING = {
  output: { ...OUTPUT_OPTION, describe: "Write to this file; .svg and .png give a picture" },
  distances: { type: "boolean", describe: "Colour the squares by distance from the start" },
} as const;

const SHOW = { ...READING, ...DRAWING } as const;

const SOLVE = {
  ...SHOW,
  algorithm: { choices: SOLVERS, default: "dfs", describe: "How to search" },
  trace: { type: "boolean", describe: "Print each push, pop and visit, with the stack or queue" },
  animate: { type: "boolean", describe: "Show the search and its stack in the terminal", conflicts: ["json", "trace"] },
  summary: { type: "boolean", describe: "Print only the result: no drawing or path" },
  json: JSON_OPTION,
} as const;

const GENERATE = {
  rows: { describe: "The height", defaultDescription: "10", coerce: wholeNumber("rows", 1), requiresArg: true },
  columns: {
    describe: "The width",
    defaultDescription: "as --rows",
    coerce: wholeNumber("columns", 1),
    requiresArg: true,
  },
  algorithm: { choices: GENERATORS, default: "backtracker", describe: "How to carve it" },
  braid: { describe: "The share of dead ends to remove, 0 to 1", coerce: toShare, requiresArg: true },
  mask: {
    type: "string",
    describe: "A text file with a dot for each square of the shape",
    conflicts: ["rows", "columns"],
    requiresArg: true,
  },
  ends: { choices: ["corners", "longest"], default: "corners", describe: "Where start and finish go" },
  seed: SEED_OPTION,
  summary: { type: "boolean", describe: "Solve it and print only the result" },
  ...DRAWING,
} as const;

const PLAY = {
  ...READING,
  rows: { ...GENERATE.rows, defaultDescription: "what fits" },
  columns: GENERATE.columns,
  algorithm: GENERATE.algorithm,
  braid: GENERATE.braid,
  seed: SEED_OPTION,
} as const;

const STATS = { ...READING, json: JSON_OPTION } as const;
const CONVERT = {
  ...READING,
  to: { choices: FORMATS, demandOption: true, describe: "The format" },
  output: OUTPUT_OPTION,
} as const;

export type ReadingArguments = InferredOptionTypes<typeof READING> & { input?: string };
export type DrawingArguments = InferredOptionTypes<typeof DRAWING>;
export type SolveArguments = InferredOptionTypes<typeof SOLVE> & ReadingArguments;
export type GenerateArguments = InferredOptionTypes<typeof GENERATE>;
export type PlayArguments = InferredOptionTypes<typeof PLAY> & ReadingArguments;
export type StatsArguments = InferredOptionTypes<typeof STATS> & ReadingArguments;
export type ConvertArguments = InferredOptionTypes<typeof CONVERT> & ReadingArguments;

const reading = (verb: Argv): Argv<{ input: string | undefined }> =>
  withInput(verb, "A maze in any format, or - for standard input");

export function mazeCommands(argv: Argv): Argv {
  return argv
    .command(
      "show [input]",
      "Draw a maze",
      (verb) =>
        reading(verb)
          .options(SHOW)
          .example("$0 maze show maze.txt", "Draw it as text")
          .example("$0 maze show maze.txt --distances -o maze.png", "As a coloured picture"),
      (args) => show(args),
    )
    .command(
      "solve [input]",
      "Find the way through",
      (verb) =>
        reading(verb)
          .options(SOLVE)
          .example("$0 maze solve maze.txt --trace", "Show the stack at work")
          .example("$0 maze solve maze.png --algorithm bfs -o way.svg", "Draw the shortest way"),
      (args) => solve(args),
    )
    .command(
      "generate",
      "Make a maze",
      (verb) =>
        verb
          .options(GENERATE)
          .example("$0 maze generate --rows 20 --columns 30 --seed 1", "Print it in the native format")
          .example("$0 maze generate --mask heart.txt -o heart.svg", "Draw one with a shape"),
      (args) => generate(args),
    )
    .command(
      "stats [input]",
      "Count dead ends, junctions and loops",
      (verb) =>
        reading(verb).options(STATS).example("$0 maze generate --braid 0.5 | $0 maze stats", "Measure a new maze"),
      (args) => stats(args),
    )
    .command(
      "convert [input]",
      "Write a maze in another text format",
      (verb) =>
        reading(verb).options(CONVERT).example("$0 maze convert maze.png --to grid", "Turn a picture into a # grid"),
      (args) => convert(args),
    )
    .command(
      "play [input]",
      "Walk a new or a given maze in the terminal",
      (verb) =>
        reading(verb)
          .options(PLAY)
          .example("$0 maze play", "A new maze that fits the window")
          .example("$0 maze play maze.txt", "A maze of your own"),
      async (args) => (await import("./play.js")).play(args),
    )
    .demandCommand(1, "name a verb, such as: maze solve");
}
