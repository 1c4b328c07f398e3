import { SudokuError } from "./error.js";

/** Lets a caller end long work. */
export interface Stoppable {
  /** Asked now and then. Once it returns true, the work ends by throwing an error with the code "stopped". */
  readonly shouldStop?: () => boolean;
}

export function checkStop({ shouldStop }: Stoppable): void {
  if (shouldStop?.()) throw new SudokuError("stopped", "stopped before the end.");
}
