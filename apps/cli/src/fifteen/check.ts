import { check as checkAnswer, format, parse, parseAll, reachableGoals } from "@puzzlestack/fifteen";
import { type Listed, listedRows, markAll } from "../shared/check/mark.js";
import { openInput, readText } from "../shared/input.js";
import { atInput, noteOnce } from "../shared/report.js";
import { openRows, type Rows } from "../shared/rows/open.js";
import { puzzleIn } from "../shared/rows/row.js";
import type { CheckArguments } from "./options.js";
import { goalFor, LOOKS_LIKE_BOARD, parseOptions } from "./reading.js";

export function check(args: CheckArguments): Promise<void> {
  const options = parseOptions(args, noteOnce);
  // A goal line in a file of boards holds for them all.
  let { goal } = args;

  async function open(): Promise<Rows> {
    const input = openInput(args.input, LOOKS_LIKE_BOARD);
    const rows = await openRows(input, parse);
    if (rows) return rows;
    const text = await readText(input);
    goal = atInput(input, () => goalFor(args, text));
    const listed = Array.from(
      parseAll(text, options),
      (entry): Listed =>
        entry.status === "read"
          ? { line: entry.line, puzzle: format(entry.board, { goal: args.goal ? undefined : goal }) }
          : { line: entry.line, fault: entry.error },
    );
    return listedRows(input, text, listed);
  }

  return markAll(args, {
    columns: ["move", "moves", "fewest"],
    open,
    read(row) {
      const text = puzzleIn(row);
      const board = parse(text, options);
      const own = goal ?? goalFor(args, text);
      // It throws for a goal of another size, before any program is run.
      reachableGoals(board, own);
      return { mark: (answer) => checkAnswer(board, answer, { goal: own, notation: args.notation }) };
    },
  });
}
