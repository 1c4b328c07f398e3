import { generate, solve, toSvg } from "@puzzlestack/sudoku";
import type { Printable } from "../shared/dialogs/print.js";
import { makeMany } from "../shared/workers/progress.js";
import type { Order } from "./settings.js";
import { nameOfRules } from "./variants.js";

export const print = (options: Order, count: number): Printable[] =>
  makeMany(count, () => {
    const puzzle = generate(options);
    const outcome = solve(puzzle);
    const solution = outcome.status === "none" ? undefined : outcome.solution;
    return {
      caption: `${nameOfRules(options.rules) || "Sudoku"}, ${options.level}`,
      puzzle: toSvg(puzzle),
      answer: toSvg(puzzle, { solution }),
    };
  });
