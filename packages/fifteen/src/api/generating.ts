import { checkOptions, type Seeded } from "@puzzlestack/stack/puzzle";
import { mostMoves as mostMovesFor } from "../generate/deal-at-distance.js";
import { dealMany, type GenerateOptions } from "../generate/generate.js";
import type { Board, Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { fitGoal } from "../model/goals.js";
import { type BoardInput, type GoalInput, readDeal, readGoal, readSize, type WithGoal } from "./input.js";

/** An endless run of deals from one seed. */
export function generateMany(options?: WithGoal<Seeded<GenerateOptions>>): Generator<Board, never> {
  return dealMany(...readDeal(checkOptions(options, FifteenError)));
}

/** Deals a board, uniformly among those that can be won and are not won already, or else `moves` from its goal. */
export function generate(options?: WithGoal<Seeded<GenerateOptions>>): Board {
  return generateMany(options).next().value;
}

/** The largest `moves` that `generate` takes for a size and goal. */
export function mostMoves(size: Size | BoardInput, goal?: GoalInput): number {
  const fitting = readSize(size);
  return mostMovesFor(fitting, fitGoal(fitting, readGoal(goal)));
}
