import { createRandom, type Seed } from "@puzzlestack/stack/puzzle";
import type { Board, Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import type { GoalChoice } from "../model/goals.js";
import { deal } from "./deal.js";
import { dealAtDistance } from "./deal-at-distance.js";

interface DealOptions {
  readonly moves?: number;
  readonly tables?: Uint8Array;
  readonly seed?: Seed;
}

export function* dealMany(size: Size, goal: GoalChoice, options: DealOptions): Generator<Board, never> {
  const { moves, tables, seed } = options;
  const random = createRandom(seed, FifteenError);
  for (;;) yield moves === undefined ? deal(size, goal, random) : dealAtDistance(size, moves, goal, { tables }, random);
}
