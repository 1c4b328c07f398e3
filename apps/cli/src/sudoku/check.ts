import { check as checkAnswer, parse, Reader, symbolOf } from "@puzzlestack/sudoku";
import { type Listed, listedRows, markAll } from "../shared/check/mark.js";
import { openRows, type Rows } from "../shared/rows/open.js";
import { openPuzzles, textOf } from "./load.js";
import type { CheckArguments } from "./options.js";
import { sudokuIn } from "./rows.js";

async function open(argument: string | undefined): Promise<Rows> {
  const input = openPuzzles(argument);
  const rows = await openRows(input, parse);
  if (rows) return rows;
  const text = await textOf(input);
  const answers = new Map<number, string>();
  const reader = new Reader({ onAnswer: (answer, line) => answers.set(line, answer) });
  const listed = reader
    .read(text)
    .concat(reader.end())
    .map(
      (entry): Listed =>
        entry.status === "read"
          ? { line: entry.line, puzzle: entry.text, answer: answers.get(entry.line) }
          : { line: entry.line, fault: entry.error },
    );
  return listedRows(input, text, listed);
}

/** A game in progress, as a save or a photo gives it, answers its own givens. */
function entriesIn(puzzle: string): string | undefined {
  const board = parse(puzzle);
  return board.givens && board.values.map(symbolOf).join("");
}

export const check = (args: CheckArguments): Promise<void> =>
  markAll(args, {
    columns: ["squares"],
    open: () => open(args.input),
    read(row) {
      const puzzle = sudokuIn(row);
      return { mark: (answer) => checkAnswer(puzzle, answer), ownAnswer: () => entriesIn(puzzle) };
    },
  });
