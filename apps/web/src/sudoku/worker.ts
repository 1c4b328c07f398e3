import type { Share } from "@puzzlestack/stack/puzzle";
import * as sudoku from "@puzzlestack/sudoku";
import { expose } from "comlink";
import type { Printable } from "../shared/dialogs/print.js";
import { faultOf, type Opened } from "../shared/workers/fault.js";
import { makeMany, sendProgress } from "../shared/workers/progress.js";
import type { Order } from "./settings.js";
import { nameOfRules } from "./variants.js";

type Saved = ReturnType<sudoku.Game["toJSON"]>;

/** Most puzzles come long before the last try allowed, so a bar would stay empty. */
const countTries = ({ done }: Share): void => sendProgress({ count: `${done.toLocaleString("en")} tried` });

const api = {
  solve: sudoku.solve,
  rate: sudoku.rate,
  explain: sudoku.explain,
  generate: (options: Order): string => sudoku.format(sudoku.generate({ ...options, onProgress: countTries })),
  hint: (saved: Saved, options: { smart: boolean }): sudoku.Hint => sudoku.hint(sudoku.Game.fromJSON(saved), options),
  check: (saved: Saved): sudoku.Mistake[] | undefined =>
    sudoku.solve(saved.puzzle).status === "none" ? undefined : sudoku.findMistakes(sudoku.Game.fromJSON(saved)),
  open(text: string, index: number): Opened<string> {
    const entries = [...sudoku.parseAll(text)];
    const entry = entries[index];
    if (entry.status === "invalid") return { ...faultOf(entry.error), count: entries.length };
    return { found: entry.text, count: entries.length, notes: [] };
  },
  print: (options: Order, count: number): Printable[] =>
    makeMany(count, () => {
      const puzzle = sudoku.generate(options);
      const outcome = sudoku.solve(puzzle);
      const solution = outcome.status === "none" ? undefined : outcome.solution;
      return {
        caption: `${nameOfRules(options.rules) || "Sudoku"}, ${options.level}`,
        puzzle: sudoku.toSvg(puzzle),
        answer: sudoku.toSvg(puzzle, { solution }),
      };
    }),
};

export type Api = typeof api;
expose(api);
