import { check as checkAnswer, toText } from "@puzzlestack/maze";
import { listedRows, markAll } from "../shared/check/mark.js";
import type { Input } from "../shared/input.js";
import { noteOnce } from "../shared/report.js";
import { puzzleIn } from "../shared/rows/row.js";
import { DRAWN_WAY, type Loaded, loadAll, mazeIn } from "./load.js";
import type { CheckArguments } from "./options.js";

function onNote(text: string): void {
  if (text !== DRAWN_WAY) noteOnce(text);
}

export function check(args: CheckArguments): Promise<void> {
  let input: Input;
  /** The input's only maze, which may come from a picture, and so is not read again from its row. */
  let only: Loaded | undefined;
  return markAll(args, {
    columns: ["move", "moves", "fewest", "cost", "leastCost"],
    async open() {
      let text: string | undefined;
      const all = await loadAll(args, onNote, (whole) => {
        text = whole;
      });
      input = all.input;
      if (!("maze" in all)) return all;
      only = all;
      return listedRows(input, text ?? toText(all.maze), [{ line: 1 }]);
    },
    read(row) {
      const { maze, answer } = only ?? mazeIn(input, puzzleIn(row), args, onNote);
      return { mark: (given) => checkAnswer(maze, given, { diagonals: args.diagonals }), ownAnswer: () => answer };
    },
  });
}
