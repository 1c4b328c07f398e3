import { createRandom, type Random } from "@puzzlestack/stack/puzzle";
import type { Board } from "../../model/board.js";
import { SudokuError } from "../../model/error.js";
import { gridOf } from "../../model/grid.js";
import type { Variant } from "../../model/variant.js";
import { solve } from "../../solve/solve.js";
import { randomSolution } from "../dig.js";
import type { GenerateOptions } from "../generate.js";
import { generateVariants } from "../rules/generate.js";
import { Budget } from "./budget.js";
import { Evaluator } from "./evaluator.js";
import { type Order, orderOf } from "./order.js";
import { startFrom } from "./start.js";
import { digitsIn, walk } from "./walk.js";

/** Full grids without end, each with the regions and rules that it obeys. */
function* fullGrids(
  { size, rules }: Order,
  { shouldStop }: GenerateOptions,
  random: Random,
): Generator<{ solution: number[]; variant?: Variant }, never> {
  while (rules.length === 0) yield { solution: randomSolution(gridOf(size), random) };
  const puzzles = generateVariants({ rules, size, shouldStop, seed: random(2 ** 31) });
  for (;;) {
    const puzzle = puzzles.next().value;
    const outcome = solve(puzzle, { shouldStop });
    if (outcome.status === "unique") yield { solution: digitsIn(outcome.solution), variant: puzzle.variant };
  }
}

/** Each puzzle comes from a new full grid, so no two are near relations. */
export function* generateToOrder(options: GenerateOptions): Generator<Board, never> {
  const order = orderOf(options);
  const random = createRandom(options.seed, SudokuError);
  const grids = fullGrids(order, options, random);
  for (let budget = new Budget(order, options); ; ) {
    const { solution, variant } = grids.next().value;
    const evaluator = new Evaluator(order, variant, budget);
    evaluator.charge("fill");
    const start = startFrom(evaluator, solution, random);
    const values = start && walk(evaluator, start, random);
    if (!values) continue;
    yield evaluator.boardOf(values);
    budget = new Budget(order, options);
  }
}
