import { mostMoves as mostMovesFor } from "../generate/deal-at-distance.js";
import { dealMany, type GenerateOptions } from "../generate/generate.js";
import type { Board, BoardInput, Size } from "../model/board.js";
import { fitGoal, type GoalInput } from "../model/goals.js";
import { readDeal, readGoal, readSize } from "./input.js";

/** An endless run of deals from one seed. */
export function generateMany(options?: GenerateOptions): Generator<Board, never> {
  return dealMany(...readDeal(options));
}

/** Deals a board, uniformly among those that can be won and are not won already, or else `moves` from its goal. */
export function generate(options?: GenerateOptions): Board {
  return generateMany(options).next().value;
}

/** The largest `moves` that `generate` takes for a size and goal. */
export function mostMoves(size: Size | BoardInput, goal?: GoalInput): number {
  const fitting = readSize(size);
  return mostMovesFor(fitting, fitGoal(fitting, readGoal(goal)));
}
