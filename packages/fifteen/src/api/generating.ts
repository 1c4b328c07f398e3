import { checkOptions, type Seeded } from "@puzzlestack/stack/puzzle";
import { mostMoves as mostMovesFor } from "../generate/deal-at-distance.js";
import { dealMany, type GenerateOptions } from "../generate/generate.js";
import type { Board, Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import type { GoalChoice } from "../model/goals.js";
import { type BoardInput, readSize } from "./input.js";
import { readOptions } from "./options.js";

/** An endless run of deals from one seed. */
export function generateMany(options?: Seeded<GenerateOptions>): Generator<Board, never> {
  return dealMany(readOptions(checkOptions(options, FifteenError)));
}

/** Deals a board, uniformly among those that can be won and are not won already, or else `moves` from its goal. */
export function generate(options?: Seeded<GenerateOptions>): Board {
  return generateMany(options).next().value;
}

/** The largest `moves` that `generate` takes for a size and goal. */
export function mostMoves(size: Size | BoardInput, goal?: GoalChoice): number {
  return mostMovesFor(readSize(size), readOptions({ goal }).goal);
}
