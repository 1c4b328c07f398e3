// What a verb is given for one puzzle, and what it gives back.
import type { ProgressOptions } from "@puzzlestack/stack/puzzle";
import type { createProgress } from "../shared/progress.js";
import type { BatchArguments } from "./options.js";

export interface Settings extends BatchArguments {
  /** Whether the input holds one puzzle, which gets a fuller answer than a line. */
  readonly isAlone: boolean;
  readonly onProgress?: ReturnType<typeof createProgress>;
}

export interface Answer {
  readonly json: object;
  readonly text: () => string;
  readonly hasNoSolution?: boolean;
}

export const NOT_UNIQUE = { none: "no solution", multiple: "several solutions" } as const;

/** Shows how far the work is and, since one step can be long, the time taken. Ctrl-C ends the process itself. */
export function progressOptions(settings: Settings): ProgressOptions {
  const started = Date.now();
  let latest = { done: 0 };
  return {
    onProgress(progress) {
      latest = progress;
    },
    shouldStop() {
      settings.onProgress?.(latest, `${Math.floor((Date.now() - started) / 1000)} s`);
      return false;
    },
  };
}
