import { check as checkAnswer, format, parse, Reader, symbolOf } from "@puzzlestack/sudoku";
import { type Listed, listedRows, markAll } from "../shared/check/mark.js";
import { openRows, type Rows } from "../shared/rows/open.js";
import { puzzleIn } from "../shared/rows/row.js";
import { openPuzzles, textOf } from "./load.js";
import type { CheckArguments } from "./options.js";
import { sudokuIn } from "./rows.js";

/** The reader takes a grid below a puzzle for a second puzzle, unless it is a solution. */
function withGridBelow(listed: readonly Listed[], text: string): readonly Listed[] {
  const [first, second] = listed;
  if (listed.length !== 2 || first.answer || !first.puzzle?.includes(".")) return listed;
  const isFilled = second.fault ? second.fault.code === "clash" : !second.puzzle?.includes(".");
  // A fault's line is that of its square, so the grid is taken to begin after an empty line, if there is one.
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const gap = lines.findLastIndex((line, at) => at < second.line && line.trim() === "");
  const answer = lines.slice(gap >= first.line ? gap + 1 : second.line - 1).join("\n");
  return isFilled && checkAnswer(first.puzzle, answer).verdict !== "unreadable" ? [{ ...first, answer }] : listed;
}

async function open(args: CheckArguments): Promise<Rows> {
  const input = openPuzzles(args.input);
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
  return listedRows(input, text, args.run ? listed : withGridBelow(listed, text));
}

/** A game in progress, as a save or a photo gives it, answers its own givens. */
function entriesIn(puzzle: string): string | undefined {
  const board = parse(puzzle);
  return board.givens && board.values.map(symbolOf).join("");
}

export const check = (args: CheckArguments): Promise<void> =>
  markAll(args, {
    columns: ["squares"],
    open: () => open(args),
    read(row) {
      const puzzle = sudokuIn(row);
      const text = args.run && puzzle !== format(puzzleIn(row)) ? puzzle : undefined;
      return { text, mark: (answer) => checkAnswer(puzzle, answer), ownAnswer: () => entriesIn(puzzle) };
    },
  });
