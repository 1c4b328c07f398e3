import type { ErrorClass } from "./error.js";

/** How much is done, out of the most that the work can take. */
export interface Share {
  readonly done: number;
  readonly total: number;
}

/** Lets a caller follow long work and end it. */
export interface Watch<Progress = Share> {
  /** Called now and then with how far the work has come. */
  readonly onProgress?: (progress: Progress) => void;
  /** Asked as often. Once it is true, the work gives the best that it has, or else throws an error with the code "stopped". */
  readonly shouldStop?: () => boolean;
}

/** Tells of any `progress`, and throws "stopped" if the caller has had enough. */
export function checkIn<Progress>(watch: Watch<Progress>, OwnError: ErrorClass, progress?: Progress): void {
  if (progress !== undefined) watch.onProgress?.(progress);
  if (watch.shouldStop?.()) throw new OwnError("stopped", "stopped before the end.");
}
