import { MazeError } from "./error.js";

/** Lets a caller follow long work and end it. */
export interface Watch {
  /** Called now and then with the work done so far, in squares, out of the most that it can take. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
  /** Asked now and then. Once it returns true, the work ends by throwing an error with the code "stopped". */
  readonly shouldStop?: () => boolean;
}

export type Report = (done: number) => void;

/** Hot loops report when `(done & REPORT_MASK) === 0`. */
export const REPORT_MASK = (1 << 18) - 1;

export function createReport({ onProgress, shouldStop }: Watch, total: number): Report {
  return (done) => {
    onProgress?.({ done, total });
    if (shouldStop?.()) throw new MazeError("stopped", "stopped before the end.");
  };
}
