import type { Board } from "@puzzlestack/sudoku";

/** A variant may hold no more than its setter's name or words. */
export const hasRules = ({ variant }: Board): boolean =>
  variant !== undefined && (variant.regions !== undefined || variant.rules.length + variant.clues.length > 0);
