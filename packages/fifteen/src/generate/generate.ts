import { createRandom, type Seed } from "@puzzlestack/stack/puzzle";
import type { Board, Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import type { GoalChoice, GoalInput } from "../model/goals.js";
import { deal } from "./deal.js";
import { dealAtDistance } from "./deal-at-distance.js";

/** Choices for dealing. */
export interface GenerateOptions {
  /** 4 unless given, or that of a goal board. */
  readonly rows?: number;
  /** The same as `rows` unless given. */
  readonly columns?: number;
  /** The goal that the board must be able to reach; "either" unless given. */
  readonly goal?: GoalInput;
  /** The fewest moves that the board must take, from 1 to {@link mostMoves}. */
  readonly moves?: number;
  /** From `buildTables`, for a long `moves`. Without them, tables are built when they are needed. */
  readonly tables?: Uint8Array;
  /** The same seed gives the same boards everywhere. */
  readonly seed?: Seed;
}

export function* dealMany(size: Size, goal: GoalChoice, options: GenerateOptions): Generator<Board, never> {
  const { moves, tables, seed } = options;
  const random = createRandom(seed, FifteenError);
  for (;;) yield moves === undefined ? deal(size, goal, random) : dealAtDistance(size, moves, goal, { tables }, random);
}
