import {
  type GenerateTable,
  readChoice,
  readGenerateOptions,
  readSides,
  refuse,
  type Seed,
} from "@puzzlestack/stack/puzzle";
import { checkMoves, dealMany, hasUnsolvable, isLongDeal, mostMoves as mostMovesFor } from "../generate/generate.js";
import type { Board, BoardInput, Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { fitGoal, GOAL_NAMES, type GoalChoice, type GoalInput } from "../model/goals.js";
import { readGoal, readSize } from "./input.js";
import { checkType } from "./options.js";

/** Choices for dealing. */
export interface GenerateOptions {
  /** Rows by columns, such as "3x4", in place of those two. */
  readonly size?: string;
  /** 4 unless given, or that of a goal board. */
  readonly rows?: number;
  /** The same as `rows` unless given. */
  readonly columns?: number;
  /** The goal that the board must be able to reach; "either" unless given. */
  readonly goal?: GoalInput;
  /** The fewest moves that the board must take, from 1 to {@link mostMoves}. */
  readonly moves?: number;
  /** Deals a board that cannot reach its goal. Where every board reaches one of "either", {@link dealtGoal} is "blank-last". */
  readonly unsolvable?: boolean;
  /** From `buildTables`, for a long `moves`. Without them, tables are built when they are needed. */
  readonly tables?: Uint8Array;
  /** A number or any text. The same seed gives the same boards everywhere. */
  readonly seed?: Seed;
}

const SIZE_FORM = 'rows x columns, such as "4x4"';

/** A goal board gives the size that the options leave out. */
function sizeAndGoal(options: GenerateOptions): [Size, GoalChoice] {
  const goal = readGoal(options.goal);
  const own = typeof goal === "object" ? goal : undefined;
  const sides: Partial<Size> =
    options.size === undefined
      ? options
      : (readSides(options.size) ?? refuse("size", SIZE_FORM, options.size, FifteenError));
  const { rows = own?.rows ?? 4, columns = own?.rows === rows ? own.columns : rows } = sides;
  const size = readSize({ rows, columns });
  const fitting = fitGoal(size, goal);
  if (!options.unsolvable || hasUnsolvable(size, fitting)) return [size, fitting];
  if (goal === undefined) return [size, "blank-last"];
  const message = `every ${rows}x${columns} board reaches one of the two goals. For an unsolvable one, name a single goal.`;
  throw new FifteenError("bad-option", message);
}

/** The options of `generate`, from which come its checks, and the apps' flags, plan fields and forms. */
export const GENERATE_OPTIONS: GenerateTable<GenerateOptions> = {
  size: {
    type: "text",
    label: "Size",
    description: "Rows x columns",
    default: "4x4",
    unset: "4x4, or the goal's",
    offers: ["2x3", "3x3", "3x4", "4x4", "5x5"],
    title: (size) => String(size).replace("x", "×"),
    takes: SIZE_FORM,
    read(text) {
      const sides = readSides(text);
      return sides && `${sides.rows}x${sides.columns}`;
    },
    conflicts: ["rows", "columns"],
    check: ({ size }) => sizeAndGoal({ size }),
  },
  rows: { type: "other" },
  columns: { type: "other" },
  goal: {
    type: "other",
    label: "Goal",
    description: "The order to reach: a name, or a board",
    default: "either",
    offers: GOAL_NAMES,
    title: (name) => String(name).replace("blank-", "blank "),
    takes: 'either, blank-first, blank-last, spiral or a board, such as "1 2 3/8 0 4/7 6 5"',
    read: (text) => (/\d/.test(text) ? text : readChoice(text, GOAL_NAMES)),
    check: sizeAndGoal,
  },
  moves: {
    type: "whole",
    least: 1,
    label: "Fewest moves",
    description: "Deal a board whose shortest solution is this long",
    unset: "any",
    check(options) {
      const [size, goal] = sizeAndGoal(options);
      checkMoves(size, options.moves ?? 0, goal);
    },
  },
  unsolvable: {
    type: "switch",
    label: "Unsolvable",
    description: "Deal a board that cannot reach its goal",
    control: "none",
    conflicts: ["moves"],
    check: sizeAndGoal,
  },
  tables: { type: "other" },
  seed: { type: "other" },
};

/** An endless run of deals from one seed. */
export function generateMany(given?: GenerateOptions): Generator<Board, never> {
  const options = readGenerateOptions(given, GENERATE_OPTIONS, FifteenError);
  if (options.tables !== undefined) checkType("tables", options.tables, "Uint8Array");
  const [size, goal] = sizeAndGoal(options);
  return dealMany(size, goal, options);
}

/** Deals a board, uniformly among those that can be won and are not won already, or else `moves` from its goal. */
export function generate(options?: GenerateOptions): Board {
  return generateMany(options).next().value;
}

/** The size of the boards that `generate` deals with these options. */
export function dealtSize(options?: GenerateOptions): Size {
  return sizeAndGoal(readGenerateOptions(options, GENERATE_OPTIONS, FifteenError))[0];
}

/** The goal for which `generate` deals with these options. */
export function dealtGoal(options?: GenerateOptions): GoalChoice {
  return sizeAndGoal(readGenerateOptions(options, GENERATE_OPTIONS, FifteenError))[1];
}

/** Whether `generate` is worth giving tables to, with these options. */
export function dealsNeedTables(given?: GenerateOptions): boolean {
  const options = readGenerateOptions(given, GENERATE_OPTIONS, FifteenError);
  const [size, goal] = sizeAndGoal(options);
  return options.moves !== undefined && isLongDeal(size, options.moves, goal);
}

/** The largest `moves` that `generate` takes for a size and goal. */
export function mostMoves(size: Size | BoardInput, goal?: GoalInput): number {
  const fitting = readSize(size);
  return mostMovesFor(fitting, fitGoal(fitting, readGoal(goal)));
}
