// The light entry: a 9x9 on one line, with none of the readers, rules or techniques.
import { nameValue, PROGRESS_OPTIONS, readOptions } from "@puzzlestack/stack/puzzle";
import { bitOf } from "./model/digits.js";
import { SudokuError } from "./model/error.js";
import { gridOf, squareAt, squareName, unitName } from "./model/grid.js";
import { searchLine } from "./solve/kernel.js";
import {
  type Count,
  type CountOptions,
  countBy,
  type OnWork,
  type Outcome,
  outcomeOf,
  type Stoppable,
  stopping,
} from "./solve/outcome.js";
import { searchPlainly, type Tally } from "./solve/plain.js";

export { type ErrorCode, SudokuError } from "./model/error.js";
export type { Count, CountOptions, Outcome, Stoppable } from "./solve/outcome.js";

const ADVICE = 'Write 81 squares, each 1 to 9, or "." or 0 for a blank. "@puzzlestack/sudoku" reads other forms.';

/** The digits that each square may take. Throws at the first fault. */
function readLine(text: string): number[] {
  const [line, grid] = [text.trim(), gridOf(9)];
  const placeOf = (square: number): { line: number; column: number } => {
    const before = text.slice(0, text.indexOf(line) + square).split("\n");
    return { line: before.length, column: before[before.length - 1].length + 1 };
  };
  const wrong = /[^.0-9]/u.exec(line);
  if (wrong) throw new SudokuError("bad-text", `${nameValue(wrong[0])} is no square. ${ADVICE}`, placeOf(wrong.index));
  if (line.length !== grid.area)
    throw new SudokuError(
      "bad-text",
      `this line has ${line.length} squares. ${ADVICE}`,
      placeOf(Math.min(line.length, grid.area)),
    );
  return Array.from(line, (symbol, square) => {
    if (symbol === "." || symbol === "0") return grid.allDigits;
    for (const index of grid.unitsOf[square].toReversed()) {
      const unit = grid.units[index];
      const first = unit.squares.find((other) => other < square && line[other] === symbol);
      if (first === undefined) continue;
      const names = [first, square].map((at) => squareName(squareAt(grid, at))).join(" and ");
      throw new SudokuError(
        "clash",
        `${names} both hold ${symbol}, in ${unitName(unit)}. Correct one of them.`,
        placeOf(square),
      );
    }
    return bitOf(Number(symbol));
  });
}

function search(line: string, limit: number, onWork?: OnWork): Tally {
  if (typeof line !== "string")
    throw new SudokuError("bad-text", `a puzzle is text, not ${nameValue(line)}. ${ADVICE}`);
  const quick = searchLine(line.trim(), limit, onWork);
  // A line that has a solution is well formed, so only the others are read.
  if (quick?.count) return quick;
  const masks = readLine(line);
  return quick ?? searchPlainly(masks, limit, onWork);
}

/**
 * Solves a 9x9 of 81 characters, with "." or 0 for a blank, and tells whether the solution is the only one.
 * Throws {@link SudokuError} with the code "bad-text" for other text, and "clash" if a unit has a digit twice.
 */
export function solve(line: string, options?: Stoppable): Outcome {
  return outcomeOf(search(line, 2, stopping(options && readOptions(options, PROGRESS_OPTIONS, SudokuError))));
}

/** Counts the solutions of a line such as {@link solve} takes. */
export function count(line: string, options?: CountOptions): Count {
  return countBy((limit, onWork) => search(line, limit, onWork), options);
}
