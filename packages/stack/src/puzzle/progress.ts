import type { ErrorClass } from "./error.js";

/** How much is done, out of the most that the work can take. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** Lets a caller follow long work and end it. */
export interface ProgressOptions<Report = Progress> {
  /** Called now and then with how far the work has come. */
  readonly onProgress?: (progress: Report) => void;
  /** Asked as often. Once it is true, the work gives the best that it has, or else throws an error with the code "stopped". */
  readonly shouldStop?: () => boolean;
}

/** Tells of any `progress`, and throws "stopped" if the caller has had enough. */
export function checkIn<Report>(options: ProgressOptions<Report>, OwnError: ErrorClass, progress?: Report): void {
  if (progress !== undefined) options.onProgress?.(progress);
  if (options.shouldStop?.()) throw new OwnError("stopped", "stopped before the end.");
}
