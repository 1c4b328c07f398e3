// What a verb is given for one puzzle, and what it gives back.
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

/** A `shouldStop` that shows the time taken, for work whose length is unknown. Ctrl-C ends the process itself. */
export function heartbeat({ onProgress }: Settings): () => boolean {
  const started = Date.now();
  return () => {
    onProgress?.({ done: 0 }, `${Math.floor((Date.now() - started) / 1000)} s`);
    return false;
  };
}
