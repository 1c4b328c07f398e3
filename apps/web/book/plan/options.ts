// What each kind of section takes: the options of its puzzle's `generate`, and those for reading one's own.
import * as fifteen from "@puzzlestack/fifteen";
import * as maze from "@puzzlestack/maze";
import {
  type DescribedOption,
  describedOptions,
  type GenerateTable,
  readWritten,
  takesOf,
} from "@puzzlestack/stack/puzzle";
import * as sudoku from "@puzzlestack/sudoku";
import * as v from "valibot";
import { LIMITS } from "./limits.js";
import { fileName, flag, reading, type Schema, several, whole, words } from "./values.js";

const schemaOf = (option: DescribedOption): Schema<unknown> =>
  reading(takesOf(option), (written) => readWritten(option, written));

/** A field for each option. Their values have the package's types once `fromFields` has read them. */
const fieldsOf = <Options>(table: GenerateTable<Options>): Record<never, Schema<unknown>> =>
  Object.fromEntries(describedOptions(table).map((option) => [option.field, schemaOf(option)]));

/** These decide which puzzles are made. A seed follows from the spelling of a technique and a goal, so that is kept. */
export const MAKING = {
  sudoku: {
    ...fieldsOf(sudoku.GENERATE_OPTIONS),
    technique: words,
    pattern: v.custom<string>(
      (value) => typeof value === "string" && !/^.*\.(txt|csv)$/i.test(value),
      "the pattern itself, with an x for each given and a dot for each blank",
    ),
  },
  maze: {
    ...fieldsOf(maze.GENERATE_OPTIONS),
    text: words,
    mask: fileName,
    rows: whole(1, LIMITS.mazeSide),
    columns: whole(1, LIMITS.mazeSide),
  },
  fifteen: {
    ...fieldsOf(fifteen.GENERATE_OPTIONS),
    goal: v.string('either, blank-first, blank-last, spiral or a board, such as "1 2/3 0"'),
  },
};

/** It is known, so that a plan which asks for it is told why it cannot be had. */
const SOLVABLE = { unsolvable: v.literal(false, "only false, as a book prints an answer to each puzzle") };

const READING = { columnsFirst: flag };

export const OPTIONS = {
  sudoku: MAKING.sudoku,
  maze: { ...MAKING.maze, ...SOLVABLE, ...READING, wall: v.string("the characters that are walls"), gaps: flag },
  fifteen: { ...MAKING.fifteen, ...SOLVABLE, ...READING },
};

/** The user's own puzzles. */
export const OWN = {
  file: several(fileName),
  puzzles: several(v.union([v.string(), v.array(v.unknown())], "a puzzle's text, or a list of puzzles")),
};
