// What `solve` and `count` answer, in the main entry and in the classic one.
import { checkIn, type OptionTable, type ProgressOptions, readOptions } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../model/error.js";
import type { Tally } from "./plain.js";

/** How many solutions there are, and one of them, written on a line. */
export type Outcome =
  { readonly status: "unique" | "multiple"; readonly solution: string } | { readonly status: "none" };

/** Choices for counting. Its progress is the count so far, out of the limit. */
export interface CountOptions extends ProgressOptions {
  /** Where to stop counting; 1,000,000 unless given. */
  readonly limit?: number;
}

/** The number of solutions. Unless it is `exact`, there are more. */
export interface Count {
  readonly count: number;
  readonly exact: boolean;
}

/** Lets a caller end work that has no progress to tell. */
export type Stoppable = Pick<ProgressOptions, "shouldStop">;

/** Hears now and then of the solutions so far, and may throw to stop the search. */
export type OnWork = (count: number) => void;

export const stopping = (options: Stoppable | undefined): OnWork | undefined =>
  options?.shouldStop && (() => checkIn(options, SudokuError));

export const outcomeOf = ({ count, solution }: Tally): Outcome =>
  solution === undefined ? { status: "none" } : { status: count === 1 ? "unique" : "multiple", solution };

const COUNT_OPTIONS: OptionTable<CountOptions> = {
  limit: { type: "whole", least: 1 },
  onProgress: { type: "function" },
  shouldStop: { type: "function" },
};

export function countBy(search: (limit: number, onWork: OnWork) => Tally, given: CountOptions | undefined): Count {
  const options = readOptions(given, COUNT_OPTIONS, SudokuError);
  const { limit = 1_000_000 } = options;
  const found = search(limit + 1, (done) => checkIn(options, SudokuError, { done, total: limit })).count;
  return { count: Math.min(found, limit), exact: found <= limit };
}
