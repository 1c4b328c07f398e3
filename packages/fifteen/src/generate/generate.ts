import { createRandom, type Seeded } from "@puzzlestack/stack/puzzle";
import { type Board, checkSize } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import type { GoalChoice } from "../model/goals.js";
import { deal } from "./deal.js";
import { dealAtDistance } from "./deal-at-distance.js";

/** Choices for dealing. */
export interface GenerateOptions {
  /** 4 unless given. */
  readonly rows?: number;
  /** The same as `rows` unless given. */
  readonly columns?: number;
  /** The goal that the board must be able to reach; "either" unless given. */
  readonly goal?: GoalChoice;
  /** The fewest moves that the board must take, from 1 to {@link mostMoves}. */
  readonly moves?: number;
  /** From `buildTables`, for a long `moves`. Without them, tables are built when they are needed. */
  readonly tables?: Uint8Array;
  /** The same seed gives the same boards everywhere. */
  readonly seed?: number;
}

export function* dealMany(options: Seeded<GenerateOptions>): Generator<Board, never> {
  const { rows = 4, columns = rows, goal = "either", moves, tables, seed } = options;
  checkSize({ rows, columns });
  const random = createRandom(seed, FifteenError);
  const size = { rows, columns };
  for (;;) yield moves === undefined ? deal(size, goal, random) : dealAtDistance(size, moves, { goal, tables }, random);
}
