import { PuzzleError } from "@puzzlestack/stack/puzzle";
import type { Found } from "./kind.js";

/** Starts a generator and stops it at once, by when it has checked its options. */
export function tryStarting(start: (shouldStop: () => boolean) => unknown): void {
  try {
    start(() => true);
  } catch (error) {
    if (!(error instanceof PuzzleError && error.code === "stopped")) throw error;
  }
}

/** A puzzle, or the refusal that reading it meets. */
export function found<Puzzle>(line: number | undefined, read: () => Puzzle): Found<Puzzle> {
  try {
    return { line, puzzle: read() };
  } catch (error) {
    if (error instanceof PuzzleError && error.code !== "stopped") return { line: error.line ?? line, error };
    throw error;
  }
}
