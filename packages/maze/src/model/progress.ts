import { checkIn, type ProgressOptions } from "@puzzlestack/stack/puzzle";
import { MazeError } from "./error.js";

export type Report = (done: number) => void;

/** Hot loops report when `(done & REPORT_MASK) === 0`. */
export const REPORT_MASK = (1 << 18) - 1;

/** Progress is counted in squares. */
export function createReport(options: ProgressOptions, total: number): Report {
  return (done) => checkIn(options, MazeError, { done, total });
}
