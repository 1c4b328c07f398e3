import type { Progress as Counts } from "@puzzlestack/stack/puzzle";

/** How far a worker has come: a share fills the bar, and a count stands beside it. */
export interface Progress extends Partial<Counts> {
  readonly count?: string;
  /** For a search that is shown as it goes: what it has found for each square. */
  readonly candidates?: readonly (readonly number[])[];
}

export type OnProgress = (progress: Progress) => void;

const PAUSE_MS = 100;
let lastSent = Number.NEGATIVE_INFINITY;

/** Tells the page, from within a worker. Comlink passes over a message that has no id. */
export function sendProgress(progress: Progress): void {
  if (performance.now() - lastSent < PAUSE_MS) return;
  lastSent = performance.now();
  postMessage({ progress });
}
