// What both workers do: the first for classic puzzles, and the second for those with rules.
import type { Share } from "@puzzlestack/stack/puzzle";
import { format, generate, solve, toSvg } from "@puzzlestack/sudoku";
import type { Printable } from "../shared/dialogs/print.js";
import { makeMany, sendProgress } from "../shared/workers/progress.js";
import type { Order } from "./settings.js";
import { nameOfRules } from "./variants.js";

/** Most puzzles come long before the last try allowed, so a bar would stay empty. */
const countTries = ({ done }: Share): void => sendProgress({ count: `${done.toLocaleString("en")} tried` });

export const dealing = {
  generate: (options: Order): string => format(generate({ ...options, onProgress: countTries })),
  print: (options: Order, count: number): Printable[] =>
    makeMany(count, () => {
      const puzzle = generate(options);
      const outcome = solve(puzzle);
      const solution = outcome.status === "none" ? undefined : outcome.solution;
      return {
        caption: `${nameOfRules(options.rules) || "Sudoku"}, ${options.level}`,
        puzzle: toSvg(puzzle),
        answer: toSvg(puzzle, { solution }),
      };
    }),
};
